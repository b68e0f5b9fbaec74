import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { guessGrid } from "../../src/engine/edit/index.ts";
import { decodePicture, type Picture } from "../../src/engine/level/index.ts";

function pictureOf(width, height, colorAt): Picture {
  const pixels = Array.from({ length: width * height }, (_, at) => colorAt(at % width, Math.floor(at / width)));
  return { width, height, rgba: Uint8ClampedArray.from(pixels.flat()) };
}

const CLEAR = [0, 0, 0, 0];

test.each([
  ["land", 16],
  ["things", 16],
  ["props", 32],
  ["spark", 24],
])("the sample game's %s has tiles of %i", (name, side) => {
  const picture = decodePicture(new Uint8Array(readFileSync(`levels/lighthouse/art/${name}.png`))) as Picture;
  expect(guessGrid(picture, "a.png")).toEqual({ tile: [side, side], margin: 0, spacing: 0 });
});

test("the grid of textured tiles is found, with its margin and its spacing", () => {
  const gaps = fc.constantFrom([0, 0], [0, 1], [1, 1], [1, 2], [2, 2]);
  const count = fc.integer({ min: 4, max: 7 });
  const gutter = fc.constantFrom(CLEAR, [255, 0, 255, 255]);
  fc.assert(
    fc.property(
      fc.constantFrom(8, 16, 18, 24, 32),
      gaps,
      count,
      count,
      gutter,
      (side, [margin, spacing], columns, rows, between) => {
        const lengthOf = (tiles) => 2 * margin + tiles * (side + spacing) - spacing;
        const stepOf = (pixel, tiles) => {
          const step = Math.floor((pixel - margin) / (side + spacing));
          return step >= 0 && step < tiles && (pixel - margin) % (side + spacing) < side ? step : NaN;
        };
        const picture = pictureOf(lengthOf(columns), lengthOf(rows), (x, y) => {
          const tile = stepOf(x, columns) + columns * stepOf(y, rows);
          const grain = (x * x * 7 + y * y * 13 + x * y) % 23;
          return Number.isNaN(tile) ? between : [((tile * 67) % 200) + grain, ((tile * 131) % 200) + grain, 90, 255];
        });
        expect(guessGrid(picture, "a.png")).toEqual({ tile: [side, side], margin, spacing });
      },
    ),
    { numRuns: 40 },
  );
});

test("a size in the file's name counts, unless it is that of the whole picture", () => {
  const plain = pictureOf(96, 48, () => [9, 9, 9, 255]);
  const tiles = ["Run (32x48).png", "cave_12px.png", "cave-96x48.png"].map((name) => guessGrid(plain, name).tile);
  expect(tiles).toEqual([
    [32, 48],
    [12, 12],
    [16, 16],
  ]);
  expect(
    guessGrid(
      pictureOf(3, 2, () => CLEAR),
      "dot.png",
    ).tile,
  ).toEqual([3, 2]);
});
