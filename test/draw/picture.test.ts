import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseColor, rgba } from "../../src/engine/base/color";
import { boundsAt, cornersOf, turn } from "../../src/engine/base/geometry";
import { encodeBraille } from "../../src/engine/draw/braille";
import { Cells } from "../../src/engine/draw/cells";
import { toLines } from "../../src/engine/draw/escapes";
import { Painter } from "../../src/engine/draw/painter";
import { Pixels } from "../../src/engine/draw/pixels";
import { dotsOf } from "../support/terminal";

const color = parseColor("white");

function cellOf(...painted) {
  const [pixels, cells] = [new Pixels(2, 4), new Cells(1, 1)];
  for (const [x, y, paint = color] of painted) pixels.paint(y, x, x, paint);
  encodeBraille(pixels, cells, { column: 0, row: 0, columns: 1, rows: 1 });
  return { glyph: cells.glyphs[0], color: cells.colors[0] };
}

/** At one pixel to a unit, with the origin at the bottom left. */
function lines(list, columns = 4, rows = 2) {
  const cells = new Cells(columns, rows);
  new Painter().paint(list, { left: 0, top: rows * 4, zoom: 1 }, cells, { column: 0, row: 0, columns, rows });
  return toLines(cells, "none");
}

describe("a Braille cell", () => {
  test.each([
    [0, 0, 0x01 | 0x02 | 0x08],
    [1, 1, 0x10 | 0x08 | 0x20 | 0x02],
    [0, 2, 0x04 | 0x02 | 0x40 | 0x20],
    [0, 3, 0x40 | 0x04 | 0x80],
    [1, 3, 0x80 | 0x20 | 0x40],
  ])("the pixel at %d, %d lights its dot and its neighbours", (x, y, dots) => {
    expect(cellOf([x, y]).glyph).toBe(String.fromCharCode(0x2800 + dots));
  });

  test.each([
    [rgba(30, 30, 30), false],
    [rgba(30, 30, 31), true],
    [rgba(0, 0, 35), false],
    [rgba(0, 0, 36), true],
    [rgba(255, 255, 255, 0), false],
    [rgba(255, 255, 255, 100), false],
  ])("colour %d is lit: %s", (paint, isLit) => {
    expect(cellOf([0, 0, paint]).glyph !== " ").toBe(isLit);
  });

  test("has the mean colour of its lit pixels, through the curve", () => {
    const cell = cellOf([0, 0, rgba(200, 20, 100)], [1, 3, rgba(250, 40, 156)], [0, 1, rgba(5, 5, 5)]);
    expect(cell.color).toBe(rgba(255, 0, 160));
  });
});

describe("the rasteriser", () => {
  test("a box is as high on the screen as it is, though dots are thickened", () => {
    for (const height of [3, 4, 6, 7, 8]) {
      const dots = dotsOf(lines([{ type: "box", bounds: boundsAt(2, 0, 4, height), color }]));
      expect(dots.filter((row) => row === "..####..")).toHaveLength(height);
    }
  });

  test("stacked boxes leave no seam", () => {
    for (let split = 1; split < 8; split++) {
      const boxes = [boundsAt(0, 0, 8, split), boundsAt(0, split, 8, 8 - split)];
      expect(lines(boxes.map((bounds) => ({ type: "box", bounds, color })))).toEqual(["⣿⣿⣿⣿", "⣿⣿⣿⣿"]);
    }
  });

  test("a spike of four pixels is still a triangle", () => {
    // prettier-ignore
    expect(lines([{ type: "polygon", points: [[2, 0], [6, 0], [4, 4]], color }], 4, 1)).toEqual([" ⣴⣦ "]);
  });

  test("a spike of two pixels is no slab", () => {
    // prettier-ignore
    expect(lines([{ type: "polygon", points: [[2, 0], [6, 0], [4, 2]], color }], 4, 1)).toEqual([" ⣠⣄ "]);
  });

  test("a sliver shows along all of its length, at any angle", () => {
    const offset = fc.integer({ min: 0, max: 399 }).map((n) => n / 100);
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 359 }), offset, offset, (angle, x, y) => {
        const centre = [18 + x, 18 + y];
        const points = turn(cornersOf(boundsAt(centre[0] - 15, centre[1], 30, 0.001)), angle, centre);
        const dots = dotsOf(lines([{ type: "polygon", points, color }], 20, 10));
        for (let along = -14; along <= 14; along++) {
          const [[u, v]] = turn([[centre[0] + along, centre[1]]], angle, centre);
          const around = [-1, 0, 1].map((down) => dots[Math.floor(40 - v) + down].slice(u - 1, u + 2));
          expect(around.join("")).toContain("#");
        }
      }),
    );
  });

  test("a speck gets a dot wherever it lies", () => {
    const place = fc.integer({ min: 1, max: 790 }).map((n) => n / 100);
    fc.assert(
      fc.property(place, place, (x, y) => {
        const bounds = boundsAt(x, y, 0.01, 0.01);
        for (const speck of [
          { type: "box", bounds },
          { type: "circle", centre: [x, y], radius: 0.005 },
          { type: "polygon", points: cornersOf(bounds).slice(1) },
        ]) {
          expect(
            lines([{ ...speck, color }])
              .join("")
              .trim(),
          ).not.toBe("");
        }
      }),
    );
  });

  test("shapes far larger than the screen fill it", () => {
    const bounds = boundsAt(-1e7, -1e7, 2e7, 2e7);
    for (const huge of [
      { type: "box", bounds },
      { type: "circle", centre: [0, 0], radius: 1e7 },
      { type: "polygon", points: turn(cornersOf(bounds), 30, [0, 0]) },
    ]) {
      expect(lines([{ ...huge, color }])).toEqual(["⣿⣿⣿⣿", "⣿⣿⣿⣿"]);
    }
  });

  test.each([
    [{}, ["⣿⣿  ", "    "]],
    [{ flipX: true }, ["  ⣿⣿", "    "]],
    [{ flipY: true }, ["    ", "⣿⣿  "]],
    [{ angle: 90 }, ["    ", "⣿⣿  "]],
    [{ angle: 90, flipY: true }, ["    ", "  ⣿⣿"]],
  ])("a picture that is opaque at its top left, posed as %o", (pose, expected) => {
    const picture = { width: 2, height: 2, rgba: new Uint8ClampedArray(16).fill(255, 0, 7) };
    const image = { type: "image", picture, bounds: boundsAt(0, 0, 8, 8), flipX: false, flipY: false, angle: 0 };
    expect(lines([{ ...image, ...pose }])).toEqual(expected);
  });

  test("glyphs stand over the Braille, which shows through their spaces", () => {
    const bounds = boundsAt(0, 0, 8, 8);
    const glyphs = { type: "glyphs", rows: ["a b", "\x1b猫"], bounds, color };
    expect(lines([glyphs, { type: "box", bounds, color }])).toEqual(["a⣿b⣿", "\ufffd猫⣿"]);
  });
});
