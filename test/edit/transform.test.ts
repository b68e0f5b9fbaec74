import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boxOf, gripOf } from "../../src/engine/edit/boxes.ts";
import { besideShift, duplicate, nudgeShift } from "../../src/engine/edit/move.ts";
import { reorder } from "../../src/engine/edit/objects/order.ts";
import { objectsOf, prefabsInUse, replacePrefab } from "../../src/engine/edit/objects/replace.ts";
import { draggedBox, handleAt, handlePoint, HANDLES, resize } from "../../src/engine/edit/objects/resize.ts";
import { pickByMarquee } from "../../src/engine/edit/pick.ts";
import { everything, START } from "../../src/engine/edit/selection.ts";
import { gridOf } from "../../src/engine/edit/snap.ts";
import { flip, rotate } from "../../src/engine/edit/transform.ts";
import { beatsOf } from "../../src/engine/games/beats.ts";
import { dataAfter, draftOf, object, strip } from "./support.ts";

const pair = (min, max) => fc.tuple(fc.integer({ min, max }), fc.integer({ min, max }));
const pieces = fc.array(
  fc.record(
    {
      prefab: fc.constantFrom("block", "spike"),
      at: pair(-20, 20),
      size: pair(1, 4).filter(([width, height]) => width * height > 1),
      flip: fc.constantFrom("x", "y", "xy"),
      angle: fc.constant(180),
      path: fc.array(pair(-20, 20), { maxLength: 2 }),
    },
    { requiredKeys: ["prefab", "at"], noNullPrototype: true },
  ),
  { minLength: 1, maxLength: 5 },
);
const all = ({ level }) => everything(level).filter(({ type }) => type !== "start");
const turned = (data, degrees) => dataAfter(data, (draft) => rotate(draft, all(draft), degrees, 1));
const flipped = (data, axis) => dataAfter(data, (draft) => flip(draft, all(draft), axis, 1));

describe("flip and rotate", () => {
  test("two flips, four turns, and a turn and its opposite are nothing; boxes stay on the grid", () => {
    fc.assert(
      fc.property(pieces, fc.constantFrom("x", "y"), (objects, axis) => {
        const level = { ground: [{ from: -3, to: 4 }], objects };
        expect(flipped(flipped(level, axis), axis)).toEqual(level);
        expect([90, 90, 90, 90].reduce(turned, level)).toEqual(level);
        expect([-90, 90].reduce(turned, level)).toEqual(level);
        const edges = draftOf(turned(level, 90)).level.objects.flatMap((thing) => Object.values(boxOf(thing)));
        expect(edges.filter((edge) => !Number.isInteger(edge))).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });

  test("a flip is a mirror image, with waypoints, and writes nothing that changes nothing", () => {
    const objects = [
      { prefab: "block", at: [0, 0] },
      { prefab: "spike", at: [1, 0], path: [[2, 5]] },
      { shape: "ramp", at: [3, 0], angle: 90 },
    ];
    expect(flipped({ objects }, "x").objects).toEqual([
      { prefab: "block", at: [3, 0] },
      { prefab: "spike", at: [2, 0], path: [[1, 5]] },
      { shape: "ramp", at: [0, 0], angle: -90, flip: "x" },
    ]);
  });

  test("an inherited flip is taken away with null, and a flat thing goes to its cell's other side", () => {
    const prefabs = { low: { shape: "triangle", size: [1, 0.25], flip: "y" } };
    const { objects } = flipped({ prefabs, objects: [{ prefab: "low", at: [2, 0.75] }] }, "y");
    expect(objects).toEqual([{ prefab: "low", at: [2, 0], flip: null }]);
  });

  test("a row turns into a column, and one object tilts in its place", () => {
    const objects = [0, 1, 2].map((x) => ({ prefab: "spike", at: [x, 0] }));
    expect(turned({ objects }, -90).objects).toEqual(
      [1, 0, -1].map((y) => ({ prefab: "spike", at: [1, y], angle: -90 })),
    );
    expect(turned({ objects: [{ at: [0.3333, 1] }] }, 15).objects).toEqual([{ at: [0.3333, 1], angle: 15 }]);
    expect(turned({ objects }, 15).objects[2]).toEqual({ prefab: "spike", at: [1.966, 0.259], angle: 15 });
  });

  test("a turned box is dragged by its own corner", () => {
    const [thing] = draftOf({ objects: [{ at: [0.5, 0.5], size: [2, 1], angle: 90 }] }).level.objects;
    expect(gripOf(thing, gridOf(1))).toEqual([1, 0]);
  });
});

describe("resize", () => {
  const dragged = (data, target, handle, wish) =>
    dataAfter(data, (draft) => resize(draft, target, draggedBox(draft.level[target.type][0], handle, wish, gridOf(1))));

  test("keeps the opposite handle still, at any angle", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: -24, max: 24 }),
        fc.constantFrom(...HANDLES),
        pair(-50, 50),
        (tilts, handle, [x, y]) => {
          const level = { objects: [{ at: [3, 4], size: [3, 1], angle: tilts * 15 }] };
          const opposite = (data) => handlePoint(draftOf(data).level.objects[0], [-handle[0], -handle[1]]);
          const after = dragged(level, object(0), handle, [x / 7, y / 7]);
          expect(opposite(after)).toEqual(opposite(level).map((value) => expect.closeTo(value, 2)));
          expect(JSON.stringify(after)).not.toMatch(/\.\d{4}/);
        },
      ),
    );
  });

  test("follows a turned side, stops at one step, and drops a size that is inherited", () => {
    const level = { objects: [{ at: [0, 0], angle: 90 }] };
    const longer = dragged(level, object(0), [1, 0], [0.2, 2.1]);
    expect(longer.objects).toEqual([{ at: [-1, 1], angle: 90, size: [3, 1] }]);
    expect(dragged(longer, object(0), [1, 0], [0, -9])).toEqual(level);
  });

  test("stretches a strip", () => {
    const { ground } = dragged({ ground: [{ from: 0, to: 5 }] }, strip(0), [1, 1], [2.2, 0.9]);
    expect(ground).toEqual([{ from: 0, to: 7, top: 1, depth: 2 }]);
  });

  test("leaves the middle of a thin thing for moving it", () => {
    const [thing] = draftOf({ objects: [{ at: [0, 0], size: [1, 0.2] }] }).level.objects;
    expect([handleAt(thing, [0.5, 0.1], 0.2), handleAt(thing, [1.05, 0.22], 0.2)]).toEqual([undefined, [1, 1]]);
  });
});

test.each([
  ["front", "acebd"],
  ["back", "bdace"],
  ["forward", "acebd"],
  ["backward", "bdace"],
])("%s passes what overlaps, and the same objects stay selected", (order, expected) => {
  const level = { objects: [..."abcde"].map((id) => ({ id, at: [id === "c" ? 9 : 0, 0] })) };
  const gesture = (draft) => reorder(draft, [object(3), object(1)], order);
  const ids = dataAfter(level, gesture).objects.map(({ id }) => id);
  expect(ids.join("")).toBe(expected);
  expect(
    gesture(draftOf(level))
      .selection.map(({ index }) => ids[index])
      .sort(),
  ).toEqual(["b", "d"]);
});

test("forward passes only the next overlapping object, and the front can't be passed", () => {
  const level = { objects: [..."abcd"].map((id) => ({ id, at: [id === "b" ? 9 : 0, 0] })) };
  expect(dataAfter(level, (draft) => reorder(draft, [object(0)], "forward")).objects.map(({ id }) => id)).toEqual([
    ..."bcad",
  ]);
  expect(reorder(draftOf(level), [object(3)], "front")).toBeUndefined();
});

test("a duplicate goes beside its original, with unknown keys and waypoints, and without the start", () => {
  const original = { at: [4, 0], size: [1.5, 1], mine: 1, path: [[4, 3]] };
  const selection = [START, object(0)];
  const after = dataAfter({ objects: [original] }, (draft) =>
    duplicate(draft, selection, besideShift(draft.level, selection, 1)),
  );
  expect(after).toEqual({ objects: [original, { ...original, at: [6, 0], path: [[6, 3]] }] });
});

test("a nudge along the beats ends on the next one", () => {
  const { level } = draftOf({ music: { path: "a.ogg", bpm: 120 }, objects: [{ at: [3, 0] }, { at: [5, 0] }] });
  const shift = (index, steps) => nudgeShift(level, [object(index)], [steps, 0], 1, beatsOf(level))[0];
  expect([shift(0, 1), shift(0, -10), shift(1, 1), shift(1, -1)]).toEqual([3, -30, 1, -2]);
});

test("a marquee around objects takes only the strips that it spans", () => {
  const { level } = draftOf({
    ground: [
      { from: 2, to: 50 },
      { from: 4, to: 6 },
    ],
    objects: [{ at: [5, 0] }],
  });
  expect(pickByMarquee(level, { left: 3, right: 7, bottom: -0.5, top: 2 }).selection).toEqual([strip(1), object(0)]);
  expect(pickByMarquee(level, { left: 8, right: 9, bottom: -0.5, top: 2 }).selection).toEqual([strip(0)]);
});

test("replacing a prefab reaches objects and legends, the mode's own too", () => {
  const level = {
    prefabs: { trap: { prefab: "spike", color: "red" } },
    layers: [{ legend: { v: { prefab: "spike", flip: "y" }, s: "spike" }, rows: ["^vs#"] }, { rows: ["#"] }],
    objects: [
      { prefab: "spike", at: [0, 0], color: "red" },
      { prefab: "block", at: [1, 0] },
    ],
  };
  expect([prefabsInUse(draftOf(level).level), objectsOf(draftOf(level).level, ["block"])]).toEqual([
    ["block", "spike"],
    [object(1)],
  ]);
  expect(dataAfter(level, (draft) => replacePrefab(draft, "spike", "trap"))).toEqual({
    ...level,
    layers: [{ legend: { v: { prefab: "trap", flip: "y" }, s: "trap", "^": "trap" }, rows: ["^vs#"] }, { rows: ["#"] }],
    objects: [{ prefab: "trap", at: [0, 0] }, level.objects[1]],
  });
});
