import fc from "fast-check";
import { expect, test } from "vitest";
import { boxOf } from "../../src/engine/physics/body";
import { pressing, run, trace, worldOf } from "../support/play";

const ramp = (at, size, more) => ({ shape: "ramp", solid: true, at, size, ...more });
const flat = [{ from: -4, to: 40 }];

test.each([1, 5, 10, 20, 30, 40, 44, 45])("the player rides up %d° and on to the block behind", (degrees) => {
  const height = 4 * Math.tan((degrees * Math.PI) / 180);
  const objects = [ramp([5, 0], [4, height]), { prefab: "block", at: [9, 0], size: [31, height] }];
  for (const speed of [1, 6, 6.37, 14, 45]) {
    for (const x of [0, 0.0016, 0.05]) {
      const result = run({ player: { at: [x, 0], speed }, ground: flat, objects });
      expect(result.outcome, `speed ${speed} from ${x}`).toBe("won");
      expect(result.at[1]).toBeCloseTo(height, 2);
      expect(result.tick).toBe(run({ player: { at: [x, 0], speed }, ground: flat }).tick);
    }
  }
});

test.each([46, 50, 59, 61, 80])("the player dies on %d°", (degrees) => {
  const result = run({ ground: flat, objects: [ramp([5, 0], [2, 2 * Math.tan((degrees * Math.PI) / 180)])] });
  expect(result.outcome).toBe("died");
  expect(result.at[0]).toBeCloseTo(4, 1);
});

test("a stair of ramp tiles is one slope, wherever the ticks fall", () => {
  const layer = {
    at: [5, 0],
    legend: { "/": { shape: "ramp", solid: true } },
    rows: ["   /####", "  /#####", " /######", "/#######"],
  };
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 2000 }), fc.integer({ min: 30, max: 150 }), (start, tenths) => {
      expect(
        run({ player: { at: [start / 10_000, 0], speed: tenths / 10 }, ground: flat, layers: [layer] }).outcome,
      ).toBe("won");
    }),
  );
});

test("the player stays on a ramp that leads down, and so can jump from it", () => {
  const level = {
    player: { at: [0, 4] },
    ground: [{ from: -4, to: 3, top: 4, depth: 5 }, ...flat],
    objects: [ramp([3, 0], [4, 4], { flip: "x" })],
  };
  expect(
    trace(level)
      .slice(1)
      .filter(({ grounded }) => !grounded),
  ).toEqual([]);
  expect(trace(level, pressing(50))[50].velocity).toBe(11.25);
});

test("under flipped gravity the player rides a ramp that hangs", () => {
  const result = run({
    ground: flat,
    objects: [
      { at: [1, 0], trigger: { on: "touch", do: [{ type: "gravity", to: "up" }] } },
      { prefab: "block", at: [0, 5], size: [40, 1] },
      ramp([10, 3], [2, 2], { flip: "y" }),
      { prefab: "block", at: [12, 3], size: [28, 2] },
    ],
  });
  expect(result.outcome).toBe("won");
  expect(result.at[1]).toBeCloseTo(2, 2);
});

test("a ramp that leads into a ceiling kills", () => {
  const objects = [ramp([5, 0], [4, 2]), { prefab: "block", at: [2, 2], size: [10, 1] }];
  expect(run({ ground: flat, objects }).outcome).toBe("died");
});

test("a fast player can't use a ramp to pass through the wall behind it", () => {
  const objects = [ramp([5, 0], [1, 0.5]), { prefab: "block", at: [6.5, 0], size: [0.2, 3] }];
  expect(run({ player: { speed: 600 }, ground: flat, objects }).outcome).toBe("died");
});

test("no tick ends inside a solid, whatever the shapes and the presses", () => {
  const hundredths = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
  const solid = fc.record({
    solid: fc.constant(true),
    shape: fc.constantFrom("box", "triangle", "ramp", "ramp", "circle"),
    at: fc.tuple(hundredths(7, 25), hundredths(-3, 2)),
    size: fc.tuple(hundredths(0.5, 8), hundredths(0.25, 3)),
    flip: fc.constantFrom(null, "x", "y"),
    angle: fc.oneof(fc.constant(0), hundredths(-30, 30)),
  });
  const presses = fc.array(fc.integer({ min: 1, max: 250 }), { maxLength: 8 });
  fc.assert(
    fc.property(
      fc.array(solid, { minLength: 1, maxLength: 5 }),
      presses,
      hundredths(3, 20),
      (objects, ticks, speed) => {
        const world = worldOf({ player: { speed }, ground: flat, objects });
        const inside = trace(world, pressing(...ticks)).find((state) => world.isInsideSolid(boxOf(state)));
        expect(inside).toBeUndefined();
      },
    ),
    { numRuns: 1500 },
  );
});
