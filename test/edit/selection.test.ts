import { expect, test } from "vitest";
import { boundsAt } from "../../src/engine/base/geometry.ts";
import { pickAt, pickIn } from "../../src/engine/edit/pick.ts";
import { clampSelection, followSelection, START } from "../../src/engine/edit/selection.ts";
import { draftOf, object, strip } from "./support.ts";

const { level } = draftOf({
  ground: [{ from: -4, to: 30 }],
  objects: [
    { prefab: "block", at: [5, 0] },
    "faulty",
    { prefab: "spike", at: [5, 0] },
    { prefab: "spike", at: [8, 0] },
  ],
});

const row = (...xs: number[]) => draftOf({ objects: xs.map((x) => ({ at: [x, 0] })) }).level;

test("a click takes the topmost thing that shows there", () => {
  expect(pickAt(level, [5.5, 0.3], 0.1)).toEqual(object(2));
  expect(pickAt(level, [5.05, 0.95], 0.1)).toEqual(object(0));
  expect(pickAt(level, [8.5, -0.05], 0.1)).toEqual(strip(0));
  expect(pickAt(level, [0.5, 0.5], 0.1)).toEqual(START);
});

test("a near miss counts, and a far one doesn't", () => {
  expect(pickAt(level, [7.95, 0.9], 0.1)).toEqual(object(3));
  expect(pickAt(level, [7.8, 0.9], 0.1)).toBeUndefined();
});

test("a marquee takes what it overlaps, but not what it only touches", () => {
  expect(pickIn(level, boundsAt(1, 0, 7.1, 3))).toEqual([object(0), object(2), object(3)]);
  expect(pickIn(level, boundsAt(0.5, -0.5, 1, 1))).toEqual([strip(0), START]);
});

test("clamping drops what is gone or faulty", () => {
  expect(clampSelection(level, [object(1), object(3), object(4), strip(1), START])).toEqual([object(3), START]);
});

test("a selection follows its things through an edit of the text", () => {
  expect(followSelection(row(1, 2, 3), row(1, 9, 2, 3), [object(0), object(2)])).toEqual([object(0), object(3)]);
  expect(followSelection(row(1, 2, 3), row(1, 3), [object(1)])).toEqual([]);
  expect(followSelection(row(1, 2, 3), row(1, 3), [object(2)])).toEqual([object(1)]);
  expect(followSelection(row(1, 2, 3), row(1, 7, 3), [object(1)])).toEqual([object(1)]);
});
