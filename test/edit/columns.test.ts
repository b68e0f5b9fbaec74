import fc from "fast-check";
import { expect, test } from "vitest";
import { changeColumns, misfitLayer } from "../../src/engine/edit/columns.ts";
import { dataAfter, draftOf } from "./support.ts";

const LEVEL = {
  player: { at: [9, 0] },
  ground: [
    { from: -4, to: 4 },
    { from: 4, to: 6 },
    { from: 5, to: 20 },
    { from: 0, to: 30, top: 9 },
  ],
  layers: [
    { rows: ["#  #^^^#", "#   ^", "##"] },
    { at: [5, 3], rows: ["^^^#"] },
    { at: [12, 0], cell: [2, 2], rows: ["#"] },
  ],
  objects: [
    {
      at: [3, 0],
      path: [
        [1, 0],
        [8, 0],
      ],
    },
    { at: [4, 0], size: [5, 1] },
    { at: [7.1, 0] },
  ],
};
const after = (data, change, from, to) => dataAfter(data, (draft) => changeColumns(draft, change, { from, to }));

test("deleting columns takes what begins in them, and pulls in all that follows", () => {
  expect(after(LEVEL, "delete", 4, 7)).toEqual({
    player: { at: [6, 0] },
    ground: [
      { from: -4, to: 4 },
      { from: 4, to: 17 },
      { from: 0, to: 27, top: 9 },
    ],
    layers: [{ rows: ["#  ##", "#", "##"] }, { at: [4, 3], rows: ["^#"] }, { at: [9, 0], cell: [2, 2], rows: ["#"] }],
    objects: [
      {
        at: [3, 0],
        path: [
          [1, 0],
          [5, 0],
        ],
      },
      { at: [4.1, 0] },
    ],
  });
});

test("inserting columns stretches the ground that they cut, and opens the rows", () => {
  const { ground, layers, objects } = after(LEVEL, "insert", 4, 6);
  expect(ground.map(({ from, to }) => [from, to])).toEqual([
    [-4, 4],
    [6, 8],
    [7, 22],
    [0, 32],
  ]);
  expect(layers[0].rows).toEqual(["#  #  ^^^#", "#     ^", "##"]);
  expect(objects.map(({ at }) => at[0])).toEqual([3, 6, 9.1]);
});

test("deleting the columns that were inserted gives the level back", () => {
  fc.assert(
    fc.property(fc.integer({ min: -6, max: 32 }), fc.integer({ min: 1, max: 9 }), (from, width) => {
      expect(after(after(LEVEL, "insert", from, from + width), "delete", from, from + width)).toEqual(LEVEL);
    }),
  );
});

test("a start inside the deleted columns stays at their edge", () => {
  expect(after(LEVEL, "delete", 7, 11).player).toEqual({ at: [7, 0] });
});

test("a span that would split a layer's cells is refused", () => {
  const draft = draftOf({ layers: [{ cell: [2, 2], rows: ["####"] }], objects: [{ at: [9, 0] }] });
  expect(misfitLayer(draft.level, { from: 2, to: 5 })?.index).toBe(0);
  expect(changeColumns(draft, "insert", { from: 2, to: 5 })).toBeUndefined();
  expect(after(draft.data, "insert", 2, 6).layers[0].rows).toEqual(["######"]);
});

test("inserted columns leave a cave's floor, roof and pools whole, and widen no web", () => {
  const cave = (rows) => ({ mode: "explorer", player: { at: [-5, 0] }, layers: [{ rows }] });
  const rows = ["##", "  ##", "#||#", "#  #", "##~#", "####"];
  expect(after(cave(rows), "insert", 2, 4)).toEqual(cave(["####", "    ##", "#|  |#", "#    #", "##~~~#", "######"]));
  expect(after(after(cave(rows), "insert", 2, 4), "delete", 2, 4)).toEqual(cave(rows));
});

test("a block that the columns cut is stretched and shortened, and a tile's waypoints move", () => {
  const level = (width, x) => ({
    layers: [{ legend: { b: { prefab: "bat", path: [[x, 5]] } }, rows: ["b"] }],
    objects: [{ prefab: "block", at: [1, 0], size: [width, 1] }],
  });
  expect(after(level(6, 9), "insert", 4, 6)).toEqual(level(8, 11));
  expect(after(level(6, 12), "delete", 5, 9)).toEqual(level(4, 8));
});

test.each(["insert", "delete"])("to %s columns leaves a layer with parallax as it is", (change) => {
  const backdrop = { parallax: [0.5, 1], cell: [3, 3], rows: ["#^#^#"] };
  const after = dataAfter({ ...LEVEL, layers: [backdrop] }, (draft) =>
    changeColumns(draft, change, { from: 4, to: 6 }),
  );
  expect([after.layers, after.ground.at(-1).to]).toEqual([[backdrop], change === "insert" ? 32 : 28]);
});
