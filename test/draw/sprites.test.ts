import fc from "fast-check";
import { expect, test } from "vitest";
import { blue, red, rgba } from "../../src/engine/base/color";
import { boundsAt } from "../../src/engine/base/geometry";
import { drawScene } from "../../src/engine/draw/scene";
import { png, read } from "../level/support";
import { cellsOf, pixelsOf } from "./support";

const [RED, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 255, 0, 0],
];

const rowsOf = (side, colorAt) =>
  Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => colorAt(x, y)).flat());

const pictureOf = (side, colorAt) => ({
  width: side,
  height: side,
  rgba: Uint8ClampedArray.from(rowsOf(side, colorAt).flat()),
});

const posed = (picture, bounds, angle) => [{ type: "image", picture, bounds, angle, flipX: false, flipY: false }];

const [place, angles] = [fc.integer({ min: 200, max: 400 }).map((n) => n / 100), fc.integer({ min: 0, max: 359 })];

function sceneOf(fields, files, seconds = 0) {
  const objects = [
    { at: [0, 0], size: [8, 8], color: "white" },
    { at: [2, 2], size: [4, 4], ...fields },
  ];
  const { level, problems } = read({ objects }, files);
  return { problems, list: drawScene(level, boundsAt(0, 0, 8, 8), { seconds }) };
}

const look = { type: "image", path: "a.png" };

test("a PNG is stretched over its box, shows what is behind it, and spins", () => {
  const files = {
    "a.png": png({
      width: 2,
      height: 2,
      rows: [
        [...RED, ...CLEAR],
        [...CLEAR, ...CLEAR],
      ],
    }),
  };
  const redCorners = (seconds) => {
    const { data } = pixelsOf(sceneOf({ look, spin: 90 }, files, seconds).list, 1);
    expect(new Set(data)).toEqual(new Set([0xff0000ff, 0xffffffff]));
    return [...data.keys()].filter((at) => data[at] === 0xff0000ff).map((at) => `${at % 8},${at >> 3}`);
  };
  expect(redCorners(0)).toEqual(["2,2", "3,2", "2,3", "3,3"]);
  expect(redCorners(1)).toEqual(["2,4", "3,4", "2,5", "3,5"]);
});

test.each([
  ["missing", {}],
  ["broken", { "a.png": png({}).slice(0, 45) }],
])("a %s picture is a warning at its path, and is drawn as its shape", (_, files) => {
  const { problems, list } = sceneOf({ look, shape: "triangle" }, files);
  expect(problems).toMatchObject([
    { code: "missing-picture", severity: "warning", path: ["objects", 1, "look", "path"] },
  ]);
  expect(list).toEqual(sceneOf({ shape: "triangle" }, {}).list);
});

test("a shrunk picture has its mean colour wherever it lies, without that of its clear pixels", () => {
  const picture = pictureOf(240, (x, y) => (y % 3 === 0 ? CLEAR : x % 2 ? RED : BLUE));
  fc.assert(
    fc.property(place, place, angles, (x, y, angle) => {
      const painted = pixelsOf(posed(picture, boundsAt(x, y, 1, 1), angle), 4).data.filter(Boolean);
      expect(painted.length).toBeGreaterThanOrEqual(12);
      expect(new Set(painted)).toEqual(new Set([rgba(127, 0, 127)]));
    }),
  );
});

test("a picture that is shrunk one way keeps its detail the other way", () => {
  const picture = pictureOf(8, (x) => (x % 2 ? RED : BLUE));
  const painted = [...pixelsOf(posed(picture, boundsAt(0, 3, 8, 1), 0), 1).data.filter(Boolean)];
  expect(painted.map((color) => red(color) > blue(color))).toEqual([0, 1, 0, 1, 0, 1, 0, 1].map(Boolean));
});

test.each([
  ["one pixel", (x, y) => (x === 3 && y === 190 ? RED : CLEAR)],
  ["a thin frame", (x, y) => (x % 199 === 0 || y % 199 === 0 ? RED : CLEAR)],
  ["black", () => [0, 0, 0, 255]],
  ["a faint wash", () => [255, 255, 255, 20]],
])("a picture of %s never vanishes", (_, colorAt) => {
  const picture = pictureOf(200, colorAt);
  fc.assert(
    fc.property(place, place, angles, fc.constantFrom(0.01, 0.3, 1, 2), (x, y, angle, side) => {
      expect(
        cellsOf(posed(picture, boundsAt(x, y, side, side), angle), 4)
          .glyphs.join("")
          .trim(),
      ).not.toBe("");
    }),
  );
});

test("a clear picture draws nothing", () => {
  const list = posed(
    pictureOf(4, () => CLEAR),
    boundsAt(2, 2, 2, 2),
    0,
  );
  expect(pixelsOf(list, 4).data.some(Boolean)).toBe(false);
});
