import fc from "fast-check";
import { expect, test } from "vitest";
import { boundsOverlap } from "../../src/engine/base/geometry";
import { boundsOfThing, forEachCell } from "../../src/engine/level/things";
import { clean, problemsOf, read } from "./support";

const player = { at: [-3, 0] };

function cellsOf(layer, rest = {}) {
  const cells = [];
  const level = clean({ player, layers: [layer], ...rest });
  forEachCell(level.layers[0], ({ kind, x, y }) => cells.push(`${kind.prefab} ${x},${y} ${kind.size.join("×")}`));
  return cells;
}

test("rows run from top to bottom, may differ in length, and rest on `at`", () => {
  expect(cellsOf({ rows: ["  #", "", "^"] })).toEqual(["block 2,2 1×1", "spike 0,0 1×1"]);
  expect(cellsOf({ at: [10, 1], cell: [2, 3], rows: [" #", "^", ""] })).toEqual(["block 12,7 2×3", "spike 10,4 2×3"]);
});

test("a cave has its own legend and cell", () => {
  const cave = { mode: "explorer", objects: [{ prefab: "diamond", at: [9, 0] }] };
  expect(cellsOf({ rows: ["#", "~|"] }, cave)).toEqual(["rock 0,2 1×2", "water 0,0 1×2", "web 1,0 1×2"]);
  expect(problemsOf({ ...cave, layers: [{ rows: ["^"] }] })[0][0]).toBe("not-in-legend");
});

test("a legend adds to the mode's own, and a code point is one cell", () => {
  const cells = cellsOf({ legend: { "😀": "rock", "^": "moss" }, rows: ["😀^#"] });
  expect(cells).toEqual(["rock 0,0 1×1", "moss 1,0 1×1", "block 2,0 1×1"]);
});

test.each([
  [undefined, "0,0"],
  ["x", "3,0"],
  ["y", "0,1.5"],
  ["xy", "3,1.5"],
])("a tile with a size and the flip %s sits at %s", (flip, at) => {
  const prefabs = { small: { size: [1, 0.5] } };
  const layer = { cell: [4, 2], legend: { a: { prefab: "small", flip } }, rows: ["a"] };
  expect(cellsOf(layer, { prefabs })).toEqual([`small ${at} 1×0.5`]);
});

test("a tile whose size is taken away fills its cell", () => {
  const layer = { cell: [4, 2], legend: { a: { prefab: "saw", size: null, flip: "xy" } }, rows: ["a"] };
  expect(cellsOf({ ...layer, cell: [3, 5] })).toEqual(["saw 0,0 3×5"]);
});

test("the mode's legend follows a prefab that the level hides", () => {
  expect(cellsOf({ rows: ["^"] }, { prefabs: { spike: { size: [2, 2] } } })).toEqual(["spike 0,0 2×2"]);
});

test("a character that the legend lacks is underlined by itself, once a row", () => {
  const text = String.raw`{ "ground": [{ "from": -4, "to": 9 }], "layers": [{ "legend": { "😀": "web", "\\": "web" },
    "rows": ["😀\\\ud83d\ude00x x", "\u00a0\"🙂"] }] }`;
  const lacks = (name) => `${name} is not in the legend: add it to "legend", or use a space for an empty cell`;
  expect(problemsOf(text)).toEqual([
    ["not-in-legend", "x", lacks('"x"')],
    ["not-in-legend", "\\u00a0", lacks("the invisible character U+00A0")],
    ["not-in-legend", '\\"', lacks('"\\""')],
    ["not-in-legend", "🙂", lacks('"🙂"')],
  ]);
  expect(read(text).problems[0].place).toEqual({ left: 3, bottom: 1, right: 4, top: 2 });
});

test.each([
  [" ", "a space is always empty"],
  ["ab", '"ab" is not one code point'],
  ["", '"" is not one code point'],
])("%j can't be in a legend", (key, cause) => {
  expect(problemsOf({ layers: [{ legend: { [key]: "block" } }] })).toEqual([
    ["invalid-value", `"${key}"`, `${cause}: choose another character`],
  ]);
});

test("a faulty legend entry isn't blamed on the rows", () => {
  expect(problemsOf({ layers: [{ legend: { a: 3 }, rows: ["a"] }] })).toEqual([
    ["invalid-value", "3", '"a" must be a prefab\'s name, or fields in braces, not 3'],
  ]);
});

test("a visit to an area misses no tile that reaches into it", () => {
  const legend = { a: { size: [5, 3], flip: "x" }, b: { size: [4, 1], angle: 90 } };
  const [layer] = clean({ layers: [{ at: [2, 1], cell: [1, 2], legend, rows: ["a  b^", "", " ^ab  a"] }] }).layers;
  const edge = fc.integer({ min: -12, max: 24 }).map((halves) => halves / 2);
  fc.assert(
    fc.property(edge, edge, (left, bottom) => {
      const area = { left, bottom, right: left + 1.5, top: bottom + 1 };
      const inArea = (visited) => {
        const found = [];
        forEachCell(layer, (thing) => boundsOverlap(boundsOfThing(thing), area) && found.push(thing), visited);
        return found;
      };
      expect(inArea(area)).toEqual(inArea(undefined));
    }),
  );
});
