import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { createScanner } from "jsonc-parser";
import { expect, test } from "vitest";
import { applyEdits } from "../../src/engine/json/edit/edit-text";
import { parse } from "../../src/engine/json/document";
import { fixesFor } from "../../src/engine/language/fixes";
import { read } from "../level/support";

function fixesOf(text) {
  const reading = read(text);
  return reading.problems.flatMap((problem) =>
    fixesFor(text, reading, problem).map(({ title, edits }) => ({ title, problem, text: applyEdits(text, edits) })),
  );
}

const r = String.raw;

// prettier-ignore
test.each([
  ['"at": [08, 0]', '"at": [8, 0]'],
  ['"at": [-007.50, 00]', '"at": [-7.50, 0]'],
  ['"at": [.5, -.5], "size": [+1, 2.]', '"at": [0.5, -0.5], "size": [1, 2.0]'],
  ['"at": [−4, - 4]', '"at": [-4, -4]'],
  ['"at": [1 -2]', '"at": [1, -2]'],
  ['"speed": 6,5, "a": 1', '"speed": 6.5, "a": 1'],
  ['"solid": True, "look": NULL', '"solid": true, "look": null'],
  ['"name": My level, "mode": "runner"', '"name": "My level", "mode": "runner"'],
  ['"name": Up, up and away!, "a": 1', '"name": "Up, up and away!", "a": 1'],
  ['"name": Bob\'s level // mine\n', '"name": "Bob\'s level" // mine\n'],
  ['"name": 3 spikes', '"name": "3 spikes"'],
  ['"name": 007', '"name": "007"'],
  ['"name": True story', '"name": "True story"'],
  ['"name": Level [2], "a": 1', '"name": "Level [2]", "a": 1'],
  ['"name": My level "a": 1', '"name": "My level", "a": 1'],
  ['"name": Über 🎲', '"name": "Über 🎲"'],
  ['"color": light blue', '"color": "light blue"'],
  ['"color": rgb(1, 2, 3), "a": 1', '"color": "rgb(1, 2, 3)", "a": 1'],
  ['"color": #f00 # red\n', '"color": "#f00" // red\n'],
  ['"color": #f00", "a": 1', '"color": "#f00", "a": 1'],
  ['"path": art/new saw.png', '"path": "art/new saw.png"'],
  [r`"path": "art\new\saw.png"`, r`"path": "art\\new\\saw.png"`],
  ['"use": [a.prefabs.json, ../b.prefabs.json]', '"use": ["a.prefabs.json", "../b.prefabs.json"]'],
  ['"prefab": spike", "at": [1, 0]', '"prefab": "spike", "at": [1, 0]'],
  ['"prefab": "spike, "at": [1, 0]', '"prefab": "spike", "at": [1, 0]'],
  ['"prefab": "spike, at: [1, 0]', '"prefab": "spike", "at": [1, 0]'],
  ['"prefab": "spike"", "a": ""b"', '"prefab": "spike", "a": "b"'],
  ['"prefab": "spike\', "a": \'b"', '"prefab": "spike", "a": "b"'],
  ['"objects": [{ "prefab": "spike }, { "prefab": "saw }]', '"objects": [{ "prefab": "spike" }, { "prefab": "saw" }]'],
  ['"name": "Mine, // a "remark"\r\n"a": 1', '"name": "Mine", // a "remark"\r\n"a": 1'],
  ['"name": "Hard, note: jump,\n"a": 1', '"name": "Hard, note: jump",\n"a": 1'],
  ['"name": "The "big" one"', r`"name": "The \"big\" one"`],
  ['"name": "a\tb"', r`"name": "a\tb"`],
  ['"at: [1, 0], "size": [1, 1], spin": 1', '"at": [1, 0], "size": [1, 1], "spin": 1'],
  ["'name': 'It's \"on\", or not'", r`"name": "It's \"on\", or not"`],
  [r`'name': 'It\'s\n'`, r`"name": "It's\n"`],
  ["“name”: “Bob’s”, „a“: ‘b’", '"name": "Bob’s", "a": "b"'],
  ["prefab: spike, color: red, spin = 1; my key: 2", '"prefab": "spike", "color": "red", "spin" : 1, "my key": 2'],
  ['"legend": { #: block, ^": "spike", \'"\': moss }', r`"legend": { "#": "block", "^": "spike", "\"": "moss" }`],
  ['"rows": ["##  , "  #"]', '"rows": ["##  ", "  #"]'],
  [`"rows": [' ,,', '  ' ', "it,]`, `"rows": [" ,,", "  ' ", "it,"]`],
  [r`"rows": ["/\", "[ ]]`, r`"rows": ["/\\", "[ ]"]`],
  ['"rows": [\n  "####",\n    # #",\n  "####" # floor\n]', '"rows": [\n  "####",\n  "  # #",\n  "####" // floor\n]'],
  ['# a "comment", it\'s: {\n"a": 1', '// a "comment", it\'s: {\n"a": 1'],
  ['"a": 1 #one\n"b": [ # list\n]', '"a": 1, //one\n"b": [ // list\n]'],
  ['"objects": [\n#first\n{}, #{ "at": [1, 0] }\n]', '"objects": [\n//first\n{}, //{ "at": [1, 0] }\n]'],
  ['"a": 1, / one\n', '"a": 1, // one\n'],
  ['"a": 1 /* one\n', '"a": 1 /* one */\n'],
  ['"a":\u00a01,,\u200b "b" 2', '"a": 1, "b": 2'],
])("%j is mended", (typed, meant) => {
  expect(fixesOf(`{ ${typed} }`).map(({ text }) => text)).toEqual([`{ ${meant} }`]);
});

test.each([
  '{ "a": 1 # closed in the comment }',
  '{ "a": 08, "b": [1 }',
  '{ "a":\n "b": 1 }',
  "{ name:\n mode: runner }",
  '{ "objects": [{} first spike\n] }',
  '{ "at": [1/2, 0] }',
  '{ "at": (1, 2) }',
  '{ "speed": Infinity }',
  '{ "speed": 1.2.3 }',
  '{ "prefab": "block" "spike" }',
  '{ "rows": [\n<<<<<<< HEAD\n"#",\n=======\n"^",\n>>>>>>> theirs\n] }',
  "name: Not JSON",
])("%j has no certain cure, and gets no fix", (text) => {
  expect(read(text).problems).toMatchObject([{ code: "syntax" }]);
  expect(fixesOf(text)).toEqual([]);
});

test("a level that is pasted with its Markdown fence loses only that", () => {
  expect(fixesOf('```jsonc\n{ "a": 1 }\n```').map(({ text }) => text)).toEqual(['\n{ "a": 1 }\n']);
});

test("a token of millions of characters is a problem like any other", () => {
  expect(read(`{${"\u0001".repeat(1e7)}`).problems).toMatchObject([{ code: "syntax" }]);
});

test("a fix says when it mends more than the slip that is underlined", () => {
  expect(fixesOf('{ "a": "b, "c": 01 }')[0].title).toBe("Add the closing quote, and mend 1 more slip");
});

const SMALL = `// A level.
{
  "name": "My level, the second", // kept
  "description": "It's hard: jump early.",
  "use": ["a.prefabs.json", "../b.prefabs.json"],
  "player": { "at": [0.5, -0.25], "color": "rgb(1, 2, 3)" },
  "prefabs": { "big saw": { "solid": false, "look": { "type": "glyphs", "frames": [["<>", "()"], ["><"]] } } },
  "layers": [{ "legend": { "#": "block", "v": { "prefab": "spike", "flip": "y" } }, "rows": [
    "  v #",
    "#####"
  ] }],
  "objects": [
    // The first one.
    { "prefab": "spike", "at": [12, 0], "color": "#ff8800" },
    { "at": [8, 0], "trigger": { "on": "touch", "do": [{ "type": "launch", "speed": 9 }, { "type": "kill" }] } }
  ]
}
`;
const folder = new URL("../../levels/", import.meta.url);
const SHIPPED = readdirSync(folder)
  .filter((name) => name.endsWith(".level.json"))
  .map((name) => readFileSync(new URL(name, folder), "utf8"));
const levels = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(SMALL, SMALL.replaceAll("\n", "\r\n")) },
  fc.constantFrom(...SHIPPED),
);

function tokensOf(text) {
  const [scanner, tokens] = [createScanner(text), []];
  for (scanner.scan(); scanner.getTokenLength() > 0; scanner.scan()) {
    const [offset, length] = [scanner.getTokenOffset(), scanner.getTokenLength()];
    tokens.push({ offset, length, text: text.slice(offset, offset + length) });
  }
  return tokens;
}

/** Which tokens a slip befalls, and what it makes of them. */
const SLIPS = [
  [/^"[^\\]*"$/, (token) => token.slice(0, -1)],
  [/^"[^\\]*[^\\\s][^\\]*"$/, (token) => token.slice(1)],
  [/^"[#.a-z][^\\]*[a-z\d)]"$/i, (token) => token.slice(1, -1)],
  [/^"/, (token) => `'${token.slice(1, -1)}'`],
  [/^"/, (token) => `“${token.slice(1, -1)}”`],
  [/^\d/, (token) => `0${token}`],
  [/^\d/, (token) => `+${token}`],
  [/^-?0\./, (token) => token.replace("0", "")],
  [/^(true|false|null)$/, (token) => token.toUpperCase()],
  [/^\/\/ /, (token) => token.replace("//", "#")],
  [/^,$/, () => ""],
  [/^:$/, () => ""],
  [/^ $/, () => "\u00a0"],
];

const slipped = (count) =>
  fc
    .tuple(
      levels,
      fc.array(fc.tuple(fc.constantFrom(...SLIPS), fc.noBias(fc.nat())), { minLength: count, maxLength: count }),
    )
    .map(([sound, picks]) => {
      const tokens = tokensOf(sound);
      const edits = picks.flatMap(([[pattern, slip], pick]) => {
        const prone = tokens.filter(({ text }) => pattern.test(text));
        const token = prone[pick % prone.length];
        return token ? [[token.offset, { ...token, text: slip(token.text) }]] : [];
      });
      return {
        sound,
        text: applyEdits(
          sound,
          [...new Map(edits).values()].sort((a, b) => a.offset - b.offset),
        ),
      };
    });

const RUNS = Number(process.env.RUNS ?? 1);

test.each([1, 2])("the fix for %i slips gives back the level that was meant", (count) => {
  let [broken, mended] = [0, 0];
  const law = fc.property(slipped(count), ({ sound, text }) => {
    fc.pre("problems" in parse(text));
    const fixes = fixesOf(text);
    for (const fix of fixes) expect(parse(fix.text)).toEqual(parse(sound));
    [broken, mended] = [broken + 1, mended + fixes.length];
  });
  fc.assert(law, { numRuns: 600 * RUNS, endOnFailure: true });
  expect(mended / broken).toBeGreaterThan(0.98);
});

/** Without the zeros that a number may gain or lose, and with a tab as its escape. */
const wordsOf = (text) =>
  text
    .replaceAll("\\t", " ")
    .toLowerCase()
    .replace(/(?<![\p{L}\d])0+(?!\p{L})|(?<!\d)0+(?=\d)/gu, "")
    .match(/[\p{L}\d]+/gu);

test("whatever is typed, a fix leaves a text that parses, and a fix of its syntax keeps every word", () => {
  const typed = fc.constantFrom("", ..."\"'“”,:;=#/\\{}[]0.-+ \n\t", "a b", "/*", "# a", '"at": 1,', "True");
  const change = fc.record({
    offset: fc.noBias(fc.nat(SMALL.length - 8)),
    length: fc.constantFrom(0, 0, 1, 1, 4),
    text: typed,
  });
  const law = fc.property(fc.array(change, { minLength: 1, maxLength: 2 }), (changes) => {
    const text = changes.reduce((before, edit) => applyEdits(before, [edit]), SMALL);
    for (const fix of fixesOf(text)) {
      expect(parse(fix.text).problems?.filter(({ code }) => code !== "duplicate-key") ?? []).toEqual([]);
      if (fix.problem.code === "syntax") expect(wordsOf(fix.text)).toEqual(wordsOf(text));
    }
  });
  fc.assert(law, { numRuns: 1000 * RUNS });
});
