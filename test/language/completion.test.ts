import { expect, test } from "vitest";
import { isColor } from "../../src/engine/base/color";
import { offeredColors, offeredPrefabs, skimLevel, wantedAt } from "../../src/engine/language/offers";
import { typingAt } from "../../src/engine/language/typing";
import { COLOR_NAMES } from "../../src/engine/level/schema/color-names";
import { filesOf } from "../level/support";

const at = (marked) => typingAt(marked.replace("‸", ""), marked.indexOf("‸"));

// prettier-ignore
test.each([
  ['{ "prefab": "sp‸ike", "at": [1, 0] }', '"spike"'],
  ['{ "prefab": ‸"spike", "at": [1, 0] }', '"spike"'],
  ['{ "prefab": "big ‸saw" }', '"big saw"'],
  ['{ "color": "rgb(1,‸ 2, 3)" }', '"rgb(1, 2, 3)"'],
  ['{ "prefab": "sp‸ike, "at": [1, 0] }', '"spike'],
  ['{ "prefab": "‸, "at": [1, 0] }', '"'],
  ['{ "prefab": "sp‸ }, // mine\r\n', '"sp'],
  ['{ "prefab": "sp‸ }, { "prefab": "saw" }', '"sp'],
  ['{ "use": ["a‸, "../b"] }', '"a'],
  ['{ "legend": { "x": "sp‸, "/": "ramp" } }', '"sp'],
  ['{ "legend": { "x": "sp‸, ",": "grass" } }', '"sp'],
  ['{ "pre‸ "at": [1, 0] }', '"pre'],
  ['{ "prefab": sp‸ike", "at": [1, 0] }', 'spike"'],
  ['{ "prefab": spike‸", "at": [1, 0] }', 'spike"'],
  ['{ "prefab": sp‸ike, "at": [1, 0] }', "spike"],
  ["{ \"prefab\": 'sp‸ike' }", "'spike'"],
  ['{ "path": art/s‸aw.png }', "art/saw.png"],
  ['{ "name": "lost,\n"prefab": "s‸" }', '"s"'],
])("in %j a completion replaces %j", (marked, replaced) => {
  const { offset, length } = at(marked).range;
  expect(marked.replace("‸", "").slice(offset, offset + length)).toBe(replaced);
});

test.each([
  '{ "prefab": // sp‸\n}',
  '{ "prefab": /*\n‸ */ }',
  '{ "prefab": "spike"‸ }',
  '{ "prefab": "spike, ‸"at": [1, 0] }',
  '{ "prefab": "spike, "color": "‸", "at": [1, 0] }',
  '{ "prefab": spike", "color": "‸", "at": [1, 0] }',
])("in %j nothing is completed", (marked) => expect(at(marked)).toBeUndefined());

test.each([
  ['{ "objects": [{ "prefab": "‸, "at": [1, 0] }] }', "prefab"],
  ['{ "objects": [{ "look": { "parts": [{ "color": ‸ }] } }] }', "color"],
  ['{ "use": [‸] }', "prefab-file"],
  ['{ "use": ["a", "‸"] }', "prefab-file"],
  ['{ "prefabs": { "a": { "look": { "path": "‸" } } } }', "picture"],
  ['{ "music": { "path": tu‸ } }', "tune"],
  ['{ "background": "‸" }', "color"],
  ['{ "tilesets": { "land": { "path": "‸" } } }', "picture"],
  ['{ "player": { "looks": { "run": { "path": "‸" } } } }', "picture"],
  ['{ "player": { "looks": { "run": { "tileset": "‸" } } } }', "tileset"],
  ['{ "player": { "look": { "tileset": ‸ } } }', "tileset"],
  ['{ "layers": [{ "legend": { "#": { "look": { "tileset": "‸" } } } }] }', "tileset"],
  ['{ "ground": [{ "look": { "tileset": "l‸, "first": 0 } }] }', "tileset"],
  ['{ "objects": [{ "properties": { "tileset": "‸" } }] }', undefined],
  ['{ "objects": [{ "path": ‸ }] }', undefined],
  ['{ "objects": [{ "col‸or": "red" }] }', undefined],
  ['{ "prefabs": { "color": ‸ } }', undefined],
])("%j wants a %s", (marked, wanted) => expect(wantedAt(at(marked))).toBe(wanted));

test.each([
  ["runner", ["spin", "spire", "spike", "spike-hanging", "spike-small", "spider"]],
  ["explorer", ["spin", "spire", "spider", "spike", "spike-hanging", "spike-small"]],
])("the mode %s has the other game's prefabs last", (mode, names) => {
  const text = `{ "mode": "${mode}", "use": ["a"], "prefabs": { "spin": {} }, "objects": [{ "prefab": `;
  const level = skimLevel(text, filesOf({ a: { prefabs: { spire: {} } } }));
  const offered = offeredPrefabs(level, level.mode).map(({ name }) => name);
  expect(offered.filter((name) => name.startsWith("spi"))).toEqual(names);
});

test("the file's other colours come first, and then every name of CSS", () => {
  const offered = offeredColors(
    at('{ "player": { "color": "#123" }, "ground": [{ "color": "#45‸6" }, { "color": "red" }] }'),
  );
  expect(offered.slice(0, 3).map(({ css }) => css)).toEqual(["#123", "red", "aliceblue"]);
  expect(offered).toHaveLength(150);
  expect(COLOR_NAMES.filter((name) => !isColor(name))).toEqual([]);
});
