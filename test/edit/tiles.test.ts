import fc from "fast-check";
import { expect, test } from "vitest";
import { MOST_CELLS } from "../../src/engine/edit/cells.ts";
import { copyTiles, pasteTiles, readTileClip } from "../../src/engine/edit/tile-clip.ts";
import { cellsIn, flipTiles, moveTiles, removeTiles, rimOf, tileAt } from "../../src/engine/edit/tile-selection.ts";
import { EVERYWHERE } from "../../src/engine/level/things.ts";
import { dataAfter, draftOf } from "./support.ts";

const levelOf = (rows, layer = {}, rest = {}) => ({
  ground: [{ from: -50, to: 50, top: -20 }],
  ...rest,
  layers: [{ ...layer, rows }],
});
const all = ({ level }) => ({ layer: 0, cells: cellsIn(level.layers[0], EVERYWHERE) });
const thingsOf = (data) => {
  const [layer] = draftOf(data).level.layers;
  const tiles = cellsIn(layer, EVERYWHERE).map((cell) => tileAt(layer, cell));
  return tiles.map(({ kind, x, y }) => `${kind.prefab} ${x} ${y}`).sort();
};
const pasted = (data, text, point) =>
  dataAfter(data, (draft) => pasteTiles(draft, 0, readTileClip(text, ".", draft), point));

test("a box takes the filled cells that it meets, and no more than can be edited", () => {
  const [layer] = draftOf(levelOf(["# ^", "###"], { at: [10, 0], cell: [1, 2] })).level.layers;
  expect(cellsIn(layer, { left: 11.5, bottom: 1.9, right: 40, top: 2.1 }).join(" ")).toBe("1,0 2,0 2,1");
  const [large] = draftOf(levelOf(Array(300).fill("#".repeat(300)), { at: [5, 5] })).level.layers;
  expect(cellsIn(large, EVERYWHERE)).toHaveLength(MOST_CELLS + 1);
});

test("the rim of some tiles leaves out the sides between them", () => {
  const draft = draftOf(levelOf(["##"], { at: [4, 0] }));
  const sides = rimOf(draft.level.layers[0], all(draft).cells).map(
    ({ left, bottom, right, top }) => `${left},${bottom} ${right},${top}`,
  );
  expect(sides.sort()).toEqual(["4,0 4,1", "4,0 5,0", "4,1 5,1", "5,0 6,0", "5,1 6,1", "6,0 6,1"]);
});

test("moved tiles replace what they land on, and a copy leaves the originals", () => {
  const level = levelOf(["^^ ", "###"]);
  const spikes = {
    layer: 0,
    cells: [
      [0, 1],
      [1, 1],
    ],
  };
  expect(dataAfter(level, (draft) => moveTiles(draft, spikes, [1, -1])).layers[0].rows).toEqual(["   ", "#^^"]);
  expect(dataAfter(level, (draft) => moveTiles(draft, spikes, [1, 0], true)).layers[0].rows).toEqual(["^^^", "###"]);
  expect(dataAfter(level, (draft) => removeTiles(draft, spikes)).layers[0].rows).toEqual(["   ", "###"]);
});

test("a tile keeps its character, though another in the legend looks the same", () => {
  const legend = { a: { prefab: "block", description: "first" }, b: { prefab: "block", description: "second" } };
  const { layers } = dataAfter(levelOf(["ab"], { legend }), (draft) => moveTiles(draft, all(draft), [1, 0]));
  expect(layers).toEqual([{ legend, rows: [" ab"] }]);
});

test("a flip mirrors places and looks, and a second one takes it back", () => {
  const level = levelOf(["^", "##"]);
  const flipped = dataAfter(level, (draft) => flipTiles(draft, all(draft), "y"));
  expect(flipped.layers).toEqual([{ rows: ["##", "v"], legend: { v: { prefab: "spike", flip: "y" } } }]);
  expect(dataAfter(flipped, (draft) => flipTiles(draft, all(draft), "y")).layers[0].rows).toEqual(["^", "##"]);
  expect(dataAfter(level, (draft) => flipTiles(draft, all(draft), "x")).layers).toEqual([{ rows: [" ^", "##"] }]);
});

test("a flip makes a new legend entry only for a glyph that it changes", () => {
  const glyph = (text) => ({ look: { type: "glyphs", frames: [[text]] } });
  const legend = { a: glyph("."), b: glyph("/") };
  const [layer] = dataAfter(levelOf(["ab"], { legend }), (draft) => flipTiles(draft, all(draft), "x")).layers;
  expect(layer).toEqual({ legend: { ...legend, "*": { ...glyph("/"), flip: "x" } }, rows: ["*a"] });
});

test("a move shifts each tile by as much, in any direction, and so does a copy and paste", () => {
  const rows = fc.array(fc.stringMatching(/^[ #^]{0,5}$/), { maxLength: 4 }).map((lines) => [...lines, "#"]);
  const step = fc.integer({ min: -6, max: 6 });
  fc.assert(
    fc.property(rows, step, step, (lines, x, y) => {
      const [level, expected] = [levelOf(lines), thingsOf(levelOf(lines, { at: [x, y] }))];
      expect(thingsOf(dataAfter(level, (draft) => moveTiles(draft, all(draft), [x, y])))).toEqual(expected);
      const { cells } = all(draftOf(level));
      const middle = (axis) => Math.floor(Math.max(...cells.map((cell) => cell[axis])) / 2);
      const text = copyTiles(draftOf(level), { layer: 0, cells }, ".");
      expect(thingsOf(pasted(levelOf([]), text, [x + middle(0), y + middle(1)]))).toEqual(expected);
    }),
  );
});

test("pasted tiles bring their prefabs, and keep their meaning where a name or a character is taken", () => {
  const trap = (color) => ({ prefabs: { trap: { prefab: "spike", color } } });
  const source = draftOf(levelOf(["t#"], { legend: { t: "trap" } }, trap("orange")));
  const text = copyTiles(source, all(source), ".");
  expect(JSON.parse(text)).toEqual({
    ...trap("orange"),
    layers: [{ legend: { t: "trap", "#": "block" }, rows: ["t#"] }],
  });
  const { prefabs, layers } = pasted(levelOf(["t"], { legend: { t: "trap" } }, trap("red")), text, [2.5, 0.5]);
  expect(prefabs).toEqual({ trap: trap("red").prefabs.trap, "trap-2": trap("orange").prefabs.trap });
  expect(layers).toEqual([{ legend: { t: "trap", T: "trap-2" }, rows: ["t T#"] }]);
});

test.each([
  ['{ "objects": [], "layers": [] }', undefined],
  ['{ "layers": [] }', '"layers" must hold one layer, with its "legend" and "rows"'],
  ['{ "layers": [{ "rows": ["  "] }] }', "it holds no tiles"],
  ['{ "layers": [{ "rows": ["#q"] }] }', '"q" is not in its legend'],
  ['{ "layers": [{ "legend": { "q": "spik" }, "rows": ["q"] }] }', 'unknown prefab "spik": did you mean "spike"?'],
  [`{ "layers": [{ "rows": ["${"#".repeat(MOST_CELLS + 1)}"] }] }`, "it has more than 50000 tiles"],
])("a clipboard that is not good tiles is told apart (%#)", (text, answer) => {
  expect(readTileClip(text, ".", draftOf(levelOf([])))).toBe(answer);
});
