import { expect, test } from "vitest";
import { applyEdits } from "../../src/engine/json/edit/edit-text";
import { describe } from "../../src/engine/language/hover";
import { findNames } from "../../src/engine/language/names";
import { definitionAt, pointedAt } from "../../src/engine/language/pointing";
import { rename } from "../../src/engine/language/rename";
import { builtInFile } from "../../src/engine/language/scope";

/** Files by name, where ‸ marks the cursor and ' stands for ". Those named "…level" are levels. */
function project(texts) {
  const files = Object.entries(texts).map(([name, text]) =>
    findNames(name, name, text.replace("‸", "").replaceAll("'", '"')),
  );
  const scopeOf = (file) => [builtInFile(), ...file.use.map((id) => files.find((other) => other.id === id)), file];
  const marked = files.find(({ id }) => texts[id].includes("‸"));
  const [scope, offset] = [scopeOf(marked), texts[marked.id].indexOf("‸")];
  return { scope, offset, scopes: files.map(scopeOf), pointed: pointedAt(scope, offset) };
}

function hover(texts) {
  const { scope, pointed } = project(texts);
  return pointed && describe(scope, pointed).replaceAll("&emsp;", "").split(/\n+/);
}

function renamed(texts, name) {
  const { scopes, pointed } = project(texts);
  const { refusal, edits } = rename(scopes, pointed.definition, name);
  const apply = ([file, list]) => [file.id, applyEdits(file.json.text, list).replaceAll('"', "'")];
  return refusal ?? Object.fromEntries([...edits].map(apply));
}

const shared = "{ 'prefabs': { 'saw': { 'prefab': 'rock', 'spin': 90, 'size': [2, 2] } } }";

test("a hover says where each merged value comes from", () => {
  const level = `{ 'use': ['shared'], 'prefabs': { 'saw': { 'prefab': 'saw', 'spin': null, 'description': 'Big' } },
    'objects': [{ 'prefab': 's‸aw', 'at': [1, 0], 'color': 'red' }] }`;
  expect(hover({ shared, level })).toEqual([
    "**saw** ← saw *(shared)* ← rock *(built\\-in)*",
    "Big",
    "| Field | Value | From |",
    "| :-- | :-- | :-- |",
    "| size | \\[2\\, 2\\] | saw *(shared)* |",
    "| shape | box | *default* |",
    "| color | red | **this object** |",
    "| spin | *taken away* | saw |",
    "| solid | true | rock *(built\\-in)* |",
  ]);
});

test("an object's brace has a hover, with a prefab or without", () => {
  expect(hover({ level: "{ 'objects': [‸{ 'spin': 3 }] }" })).toContain("| spin | 3 | **this object** |");
  expect(hover({ level: "{ 'objects': [{}, ‸{ 'prefab': 'rock' }] }" })[0]).toBe("**rock** *(built\\-in)*");
  expect(hover({ level: "{ 'name': 'ro‸ck' }" })).toBeUndefined();
});

test("users' text stays text in a hover, and a cycle ends", () => {
  const level =
    "{ 'prefabs': { '‸a|*': { 'prefab': 'b', 'description': '![x](y)\\n# <b>' }, 'b': { 'prefab': 'a|*' } } }";
  expect(hover({ level }).slice(0, 2)).toEqual(["**a\\|\\*** ← b", "\\!\\[x\\]\\(y\\) \\# \\<b\\>"]);
});

test.each([
  ["'objects': [{ 'prefab': '‸saw' }]", "shared", '"saw": { "prefab": "rock"'],
  ["'prefabs': { 'saw': {} }, 'objects': [{ 'prefab': '‸saw' }]", "level", '"saw": {}'],
  ["'prefabs': { 'saw': { 'prefab': '‸saw' } }", "shared", '"saw"'],
  ["'layers': [{ 'legend': { '‸s': 'saw' } }]", "shared", '"saw"'],
  ["'layers': [{ 'legend': { 's': { 'prefab': '‸saw' } } }]", "shared", '"saw"'],
  ["'layers': [{ 'legend': { '\\\\': 'saw' }, 'rows': ['😀#‸\\\\'] }]", "level", '"\\\\": "saw"'],
  ["'layers': [{ 'rows': ['#‸^'] }]", "built-in", '"spike"'],
  ["'mode': 'explorer', 'layers': [{ 'legend': {}, 'rows': ['‸#'] }]", "built-in", '"rock"'],
])("the definition at %s is in %s", (fields, label, start) => {
  const { scope, offset } = project({ shared, level: `{ 'use': ['shared'], ${fields} }` });
  const { file, offset: target } = definitionAt(scope, offset).to;
  expect([file.label, file.json.text.slice(target, target + start.length)]).toEqual([label, start]);
});

test("a rename reaches the roles of maps and of a sheet's palette, but not the roles that are no prefabs", () => {
  const fields = (name) =>
    `'roles': { 'saw': '${name}', 'Big': { 'prefab': '${name}' }, 'Hero': 'start' },
     'tilesets': { 'saw': { 'palette': { 'roles': { '${name}': [1], 'solid': [2] }, 'brushes': [{ 'role': '${name}' }] } } }`;
  expect(renamed({ game: `{ 'prefabs': { '‸saw': {} }, ${fields("saw")} }` }, "blade")).toEqual({
    game: `{ 'prefabs': { 'blade': {} }, ${fields("blade")} }`,
  });
  expect(renamed({ game: `{ 'prefabs': { '‸start': {} }, ${fields("saw")} }` }, "line")).toEqual({
    game: `{ 'prefabs': { 'line': {} }, ${fields("saw")} }`,
  });
});

test("a rename reaches the levels that use the file, but not what hides the prefab", () => {
  const texts = {
    shared: "{ 'prefabs': { '‸saw': {} } }",
    user: "{ 'use': ['shared'], 'layers': [{ 'legend': { 's': 'saw' } }], 'name': 'saw' }",
    heir: "{ 'use': ['shared'], 'prefabs': { 'saw': { 'prefab': 'saw' } }, 'objects': [{ 'prefab': 'saw' }] }",
    stranger: "{ 'prefabs': { 'saw': {}, 'blade': {} }, 'objects': [{ 'prefab': 'saw' }] }",
  };
  expect(renamed(texts, "blade")).toEqual({
    shared: "{ 'prefabs': { 'blade': {} } }",
    user: texts.user.replace("'saw'", "'blade'"),
    heir: texts.heir.replace("'prefab': 'saw'", "'prefab': 'blade'"),
  });
});

test("a renamed prefab still extends the one that it hid", () => {
  const level = "{ 'prefabs': { 'bat': { 'prefab': 'bat' } }, 'objects': [{ 'prefab': '‸bat' }] }";
  expect(renamed({ level }, "owl").level).toBe(
    "{ 'prefabs': { 'owl': { 'prefab': 'bat' } }, 'objects': [{ 'prefab': 'owl' }] }",
  );
});

const own = "{ 'prefabs': { '‸a': {}, 'b': { 'prefab': 'a' } } }";

test.each([
  [{ level: "{ 'objects': [{ 'prefab': '‸spike' }] }" }, "x", '"spike" is built in'],
  [{ own }, "spike", '"spike" is already built in'],
  [{ own }, "b", '"b" is already declared in own'],
  [{ own }, " ", "needs a name"],
  [{ own, level: "{ 'use': ['own'], 'prefabs': { 'x': {} } }" }, "x", "already declared in level"],
  [{ own, level: "{ 'use': ['own'], 'objects': [{ " }, "x", "level has a syntax error"],
  [{ own, level: "{ 'use': ['own'], 'prefabs': { 'a': {} } }" }, "x", 'change what "b" of own inherits in level'],
  [{ level: "{ 'prefabs': { '‸block': {} }, 'layers': [{ 'rows': ['#'] }] }" }, "x", 'The "#" tiles of level'],
  [
    {
      own: "{ 'prefabs': { '‸bat': { 'prefab': 'bat' } } }",
      level: "{ 'use': ['own'], 'prefabs': { 'bat': { 'prefab': 'bat' } } }",
    },
    "x",
    'change what "bat" of own inherits',
  ],
])("a rename in %j to %j is refused", (texts, name, reason) => {
  expect(renamed(texts, name)).toContain(reason);
});
