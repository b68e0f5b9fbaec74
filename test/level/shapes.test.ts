import { expect, test } from "vitest";
import { signedArea } from "../../src/engine/base/geometry";
import { kindOf, problemsOf, withObject } from "./support";

const pointsOf = (text) => text.split(" ").map((point) => point.split(",").map(Number));
const bounds = (left, bottom, right, top) => ({ left, bottom, right, top });

test.each([
  [{ shape: "triangle" }, "0,0 4,0 2,2"],
  [{ shape: "ramp" }, "0,0 4,0 4,2"],
  [{ shape: "ramp", flip: "x" }, "0,0 4,0 0,2"],
  [{ shape: "ramp", flip: "y" }, "0,2 4,0 4,2"],
  [{ shape: "ramp", flip: "xy" }, "0,0 0,2 4,2"],
  [{ shape: "triangle", angle: 90 }, "3,-1 3,3 1,1"],
  [{ shape: "triangle", angle: -450 }, "1,-1 1,3 3,1"],
  [{ shape: "ramp", flip: "x", angle: 90 }, "3,-1 3,3 1,-1"],
  [{ shape: pointsOf("0,0 0,1 0.5,0") }, "0,0 0,2 2,0"],
  [{ shape: pointsOf("0,0 1,0 1,1 0,0") }, "0,0 4,0 4,2"],
  [{ shape: pointsOf("0,0 1,0 1,1 0,0 1,0 1,1") }, "0,0 4,0 4,2"],
  [{ hitbox: { at: [0.5, 0], size: [0.5, 0.5], shape: "ramp" }, flip: "x" }, "0,0 2,0 0,1"],
])("%j in a box of 4 by 2 collides as %s, counter-clockwise", (fields, corners) => {
  const { points } = kindOf({ size: [4, 2], ...fields }).collider;
  expect(points.map(String).sort()).toEqual(corners.split(" ").sort());
  expect(signedArea(points)).toBeGreaterThan(0);
});

test.each([
  [{ shape: "circle" }, { type: "circle", centre: [2, 1], radius: 1 }],
  [{ angle: 90 }, { type: "box", bounds: bounds(1, -1, 3, 3) }],
  [{ spin: 45 }, { type: "box", bounds: bounds(0, 0, 4, 2) }],
  [
    { shape: "triangle", hitbox: {} },
    { type: "box", bounds: bounds(0, 0, 4, 2) },
  ],
  [{ hitbox: { at: [-0.5, 0], size: [2, 3] } }, { type: "box", bounds: bounds(-2, 0, 6, 6) }],
  [
    { hitbox: { size: [0.25, 0.5] }, flip: "xy" },
    { type: "box", bounds: bounds(3, 1, 4, 2) },
  ],
  [
    { hitbox: { size: [0.25, 0.5] }, angle: 90 },
    { type: "box", bounds: bounds(2, -1, 3, 0) },
  ],
  [
    { hitbox: { size: [0.25, 1], shape: "circle" }, angle: 180 },
    { type: "circle", centre: [3.5, 1], radius: 0.5 },
  ],
])("%j in a box of 4 by 2 collides as %j", (fields, collider) => {
  expect(kindOf({ size: [4, 2], ...fields }).collider).toMatchObject(collider);
});

test("a hitbox leaves the drawn shape alone", () => {
  expect(kindOf({ shape: "circle", hitbox: { size: [0.5, 0.5] } }).outline).toEqual(
    kindOf({ shape: "circle" }).outline,
  );
});

const CONCAVE = ["concave-polygon", "this polygon is concave or crosses itself: split it into convex objects"];
const FLAT = ["flat-polygon", "this polygon encloses no area: list its corners in order, and not all in one line"];

test.each([
  ["a dent", "0,0 1,0 0.5,0.2 0.5,1", CONCAVE],
  ["a star", "0.5,1 0.2,0 1,0.6 0,0.6 0.8,0", CONCAVE],
  ["a bow tie", "0,0 1,1 1,0 0,1", FLAT],
  ["a line", "0,0 0.5,0.5 1,1", FLAT],
])("%s is refused as a shape and as a hitbox", (_, corners, [code, message]) => {
  const shape = pointsOf(corners);
  for (const fields of [{ shape }, { hitbox: { shape } }]) {
    expect(problemsOf(withObject(fields))).toEqual([[code, JSON.stringify(shape), message]]);
  }
});

test("a point in the middle of a side is no dent", () => {
  expect(problemsOf(withObject({ shape: pointsOf("0,0 0.1,0.3 0.3,0.9 1,0") }))).toEqual([]);
});
