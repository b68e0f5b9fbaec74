import fc from "fast-check";
import { expect, test } from "vitest";
import * as edit from "../../src/engine/edit/index.ts";
import { withNeighbours } from "../../src/engine/draw/layers.ts";
import { forEachCell } from "../../src/engine/level/index.ts";
import { Bench, BLANK, BOX, COLUMNS, tile, TILESETS } from "./support.ts";

const benchOf = (fields = {}) => new Bench({ mode: "platformer", tilesets: TILESETS, layers: [{}], ...fields });
const { level } = benchOf().project;
const land = level.tilesets.get("land")!;
const PIECE = edit.pieceOf(land, edit.tilesBetween(COLUMNS, 66, 0));

test("a rectangle repeats the piece from its top-left corner", () => {
  expect(
    benchOf()
      .paint(PIECE, edit.rectangleOfCells([4, -1], [1, 1]))
      .framesOn(),
  ).toEqual(["0 1 2 0", "64 65 66 64", "0 1 2 0"]);
});

test("a stroke lays the piece side by side, around the pointer, and a gap leaves its cell", () => {
  const bench = benchOf().paint(tile(9), edit.rectangleOfCells([0, 0], [3, 1]));
  const pattern = edit.patternOf(edit.pieceOf(land, [0, 1, 65]), bench.swatches);
  bench.write((project) => {
    const surface = edit.patternOnLayer(project.level, project.level.layers[0], pattern, "whole", [1, 1]);
    return surface.paint([edit.cellAt(surface, [1, 1]), edit.cellAt(surface, [2.5, 1])]).gesture(project);
  });
  expect(bench.framesOn()).toEqual(["0 1 0 1", "9 65 9 65"]);
  expect([BLANK - 1, BLANK].map((each) => edit.isBlank(land, each))).toEqual([false, true]);
});

test("a piece flips and turns as one picture", () => {
  const painted = (piece) => {
    const bench = benchOf().paint(
      piece,
      edit.rectangleOfCells([0, 0], [piece.looks[0].length - 1, piece.looks.length - 1]),
    );
    const { flip, angle } = bench.project.data.layers[0].legend["*"];
    return [bench.framesOn(), flip, angle];
  };
  expect(painted(edit.flipPiece(level, PIECE, "x"))).toEqual([["2 1 0", "66 65 64"], "x", undefined]);
  expect(painted(edit.flipPiece(level, PIECE, "y"))).toEqual([["64 65 66", "0 1 2"], "y", undefined]);
  expect(painted(edit.turnPiece(level, PIECE, -90))).toEqual([["64 0", "65 1", "66 2"], undefined, 270]);
  expect(edit.turnPiece(level, PIECE, 15)).toBe(PIECE);
});

test("as objects, each tile is one, of the tile's own size and role", () => {
  const bench = new Bench({
    mode: "explorer",
    tilesets: { land: { ...TILESETS.land, palette: { roles: { ledge: [1] } } } },
  });
  bench.write((project, tileset) => {
    const [pattern, size] = [
      edit.patternOf(edit.pieceOf(land, [0, 1]), bench.swatches),
      edit.sizeOfTile(project.level, tileset),
    ];
    const surface = edit.patternOfObjects(project.level, edit.gridIn(project.level, 1), size, pattern, "whole", [5, 5]);
    return surface.paint([edit.cellAt(surface, [5, 5])]).gesture(project);
  });
  expect(bench.project.data.objects).toEqual([
    { at: [4, 4], size: [2, 2], look: tile(0) },
    { prefab: "ledge", at: [6, 4], size: [2, 2], look: tile(1) },
  ]);
});

test("with no layer chosen, what plays goes to the terrain and scenery beside it, and no tile is stretched", () => {
  const layerFor = (fields, brush) => edit.layerFor(benchOf(fields).project, land, [brush]);
  const scenery = { legend: { a: { look: tile(0) } }, rows: ["a"] };
  const layers = [{ ...scenery, parallax: [0, 0] }, { rows: ["#"] }, scenery];
  expect([layerFor({ layers }, { solid: true }), layerFor({ layers }, {})]).toEqual([1, 2]);
  expect(layerFor({ layers: layers.slice(0, 2) }, {})).toBe(1);
  expect(layerFor({ layers: layers.slice(0, 1) }, { solid: true })).toEqual({ name: "tiles", cell: [1, 1] });
  expect(layerFor({ mode: "explorer", layers: [{ rows: ["#"] }] }, {})).toEqual({ name: "tiles", cell: [2, 2] });
});

test("during a drag, a layer of auto-tiles shows what the stroke will leave", () => {
  const seen = (layer) => {
    const tiles: string[] = [];
    forEachCell(layer, (thing, row, column) =>
      tiles.push(`${thing.x} ${thing.y} ${withNeighbours(layer, thing, row, column).neighbours}`),
    );
    return tiles.sort();
  };
  const cell = fc.tuple(fc.integer({ min: -2, max: 4 }), fc.integer({ min: -2, max: 3 }));
  fc.assert(
    fc.property(
      fc.array(cell, { minLength: 1 }),
      fc.boolean(),
      fc.constantFrom(["# #", "###"], []),
      (cells, erases, rows) => {
        fc.pre(!erases || rows.length > 0);
        const bench = benchOf({ layers: [{ legend: { "#": { solid: true, look: BOX } }, rows }] });
        const { level: shown } = bench.project;
        const pattern = edit.patternOf({ looks: [[BOX]], pose: {} }, bench.swatches);
        const surface = erases
          ? edit.tileEraser(shown, shown.layers[0]!)
          : edit.patternOnLayer(shown, shown.layers[0]!, pattern, "repeating", [0, 0]);
        const { outcome, gesture } = surface.paint(cells);
        const before = seen(shown.layers[0]);
        expect(seen(outcome!())).toEqual(
          seen(bench.write((project) => gesture(project) ?? {}).project.level.layers[0]),
        );
        expect(seen(shown.layers[0])).toEqual(before);
        expect(bench.project.data.layers[0].rows.join("")).toMatch(/^[# ]*$/);
      },
    ),
  );
});

test("a layer in front, or one that is seen through, gets only more of what it has", () => {
  const prefabs = { tuft: { look: tile(1) } };
  for (const veil of [{ front: true }, { opacity: 0.8 }]) {
    const { project } = benchOf({ prefabs, layers: [{ ...veil, rows: ["~"] }] });
    const places = (prefab) => [
      edit.destinationOf(project.level, { prefab }, "objects"),
      edit.layerFor(project, land, [{ prefab }]),
    ];
    expect(places("water")).toEqual([0, 0]);
    expect(places("block")).toMatchObject([{ name: "terrain" }, { name: "tiles" }]);
    expect(places("tuft")).toMatchObject([{ name: "accents" }, { name: "tiles" }]);
  }
});
