import fc from "fast-check";
import { expect, test } from "vitest";
import { drawLayers } from "../../src/engine/draw/scene.ts";
import { duplicate, move } from "../../src/engine/edit/move.ts";
import { layersAfterMove } from "../../src/engine/edit/tiles/move-outcome.ts";
import { tilesIn } from "../../src/engine/edit/tiles/tile-selection.ts";
import { applyOperations } from "../../src/engine/json/edit/operations.ts";
import { changesInLayers } from "../../src/webview/canvas/changes.ts";
import { png, read } from "../level/support.ts";

const FILES = {
  "a.png": png({
    width: 12,
    height: 4,
    rows: [0, 1, 2, 3].map((y) => Array.from({ length: 12 }, (_, x) => [12 * y + x, 0, 0, 255]).flat()),
  }),
};
const legend = {
  "#": { look: { type: "auto", tileset: "a", layout: "blob" } },
  f: { look: { type: "tile", tileset: "a", frames: [22] } },
};
const AREA = { left: -20, bottom: -20, right: 20, top: 20 };
const drawn = (layers, level) =>
  drawLayers(layers, level, AREA, { seconds: 0 }).map(
    ({ bounds, picture }) => `${bounds.left} ${bounds.bottom} ${picture.rgba[0]}`,
  );

const anyRows = fc.array(fc.string({ unit: fc.constantFrom(..."###f "), minLength: 1, maxLength: 5 }), {
  minLength: 1,
  maxLength: 4,
});
const anyShift = fc.tuple(fc.integer({ min: -4, max: 4 }), fc.integer({ min: -4, max: 4 }));

test("a drag of tiles looks as it will once it is made, and all that differs is painted again", () => {
  const law = (rows, by, every, copies) => {
    const draft = read({ tilesets: { a: { path: "a.png", tile: [1, 1] } }, layers: [{ legend, rows }] }, FILES);
    const selection = tilesIn(draft.level).filter((_, index) => index % every === 0);
    const edit = (copies ? duplicate : move)(draft, selection, by);
    fc.pre(edit !== undefined && selection.length > 0);
    const { level } = read(applyOperations(draft.data, edit.operations), FILES);
    const layers = layersAfterMove(draft.level, selection, by, copies);
    const [before, after] = [drawn(draft.level.layers, draft.level), drawn(layers, draft.level)];
    expect(after).toEqual(drawn(level.layers, level));

    const changes = changesInLayers(draft.level.layers, layers) ?? [AREA];
    const isRepainted = ([x, y]) =>
      changes.some(({ left, bottom, right, top }) => left <= x && x < right && bottom <= y && y < top);
    const differing = [...before, ...after].filter((item) => !before.includes(item) || !after.includes(item));
    expect(differing.filter((item) => !isRepainted(item.split(" ").map(Number)))).toEqual([]);
  };
  fc.assert(fc.property(anyRows, anyShift, fc.integer({ min: 1, max: 3 }), fc.boolean(), law));
});
