import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { boundsAt, grow, overlaps, shift, union } from "../../src/engine/base/geometry";
import { colliderBounds } from "../../src/engine/level/things";
import { GRAZE, SKIN } from "../../src/engine/physics/contact";
import { blocks, DOWN, LEFT, RIGHT, UP } from "../../src/engine/physics/world";
import { rapier, worldOf } from "../support/play";
import { anyShape, roundOf } from "../support/shapes";

const NOW = { tick: 0, guards: [], flags: [] };

const between = (min, max) => fc.integer({ min: 0, max: 100_000 }).map((n) => min + ((max - min) * n) / 100_000);

const side = fc.oneof(between(0.05, 4), between(0.001, 0.05), between(4, 200));

const solids = fc.record({
  shape: anyShape,
  size: fc.tuple(side, side),
  angle: fc.oneof(fc.constant(0), between(0, 360)),
  at: fc.constantFrom([0, 0], [9_000_000, -9_000_000]),
});

const worldWith = (solid) => worldOf({ player: { at: [-9_999_000, 9_999_000] }, objects: [{ ...solid, solid: true }] });

/** By halving, with plain overlap tests in doubles. */
function trueDistance({ kind, x, y }, box, direction, length) {
  const narrow = grow(box, direction.x ? 0 : -GRAZE, direction.y ? 0 : -GRAZE);
  const meets = (by) => overlaps(union(narrow, shift(narrow, direction.x * by, direction.y * by)), kind.collider, x, y);
  if (meets(0) || !meets(length)) return undefined;
  let [clear, met] = [0, length];
  while (met - clear > 1e-8)
    [clear, met] = meets((clear + met) / 2) ? [clear, (clear + met) / 2] : [(clear + met) / 2, met];
  return met;
}

test("a cast finds a solid at its true distance, however small the gap and however far from the origin", () => {
  const gaps = fc.constantFrom(0, 1e-7, 1e-5, SKIN, 0.05, 3);
  const directions = fc.constantFrom(LEFT, RIGHT, UP, DOWN);
  fc.assert(
    fc.property(
      solids,
      directions,
      between(-0.1, 1.1),
      between(0.01, 2),
      gaps,
      (solid, direction, across, side, gap) => {
        const world = worldWith(solid);
        const [thing] = world.level.objects;
        const { left, bottom, right, top } = colliderBounds(thing);
        const [x, y] = [left + across * (right - left) - side / 2, bottom + across * (top - bottom) - side / 2];
        const far = shift(boundsAt(x, y, side, side), -400 * direction.x, -400 * direction.y);
        const distance = trueDistance(thing, far, direction, 800);
        if (distance === undefined) return void expect(world.cast(far, direction, 800, NOW)).toBeUndefined();
        const box = shift(far, direction.x * (distance - gap), direction.y * (distance - gap));
        const contact = world.cast(box, direction, gap + 0.01, NOW);
        expect(contact.distance).toBeLessThanOrEqual(gap + 0.01);
        // A glancing contact is uncertain along the travel, but not toward the surface.
        const facing = Math.abs(contact.normalX * direction.x + contact.normalY * direction.y);
        expect(Math.abs(contact.distance - gap) * facing).toBeLessThan(SKIN / 4);
        if (gap > 1e-3) expect(world.cast(box, direction, gap - 1e-4, NOW)).toBeUndefined();
      },
    ),
    { numRuns: 3000 },
  );
});

test("the face of a box always blocks, at its exact distance, also when only a sliver of it is in the way", () => {
  const world = worldWith({ at: [0, 0], size: [3, 2] });
  const slivers = fc.oneof(between(2 * GRAZE, 0.002), between(0.002, 1));
  fc.assert(
    fc.property(slivers, between(0, 0.09), between(0.1, 2), (sliver, gap, side) => {
      for (const [box, direction] of [
        [boundsAt(-side - gap, 2 - sliver, side, side), RIGHT],
        [boundsAt(3 - sliver, 2 + gap, side, side), DOWN],
        [boundsAt(sliver - side, -side - gap, side, side), UP],
      ]) {
        const contact = world.cast(box, direction, 0.1, NOW);
        expect(blocks(contact, direction)).toBe(true);
        expect(contact.distance).toBeCloseTo(gap, 12);
      }
    }),
    { numRuns: 5000 },
  );
});

test.each([
  ["ramp", { shape: "ramp", at: [-1e6, -1e6], size: [2e6, 2e6] }, 1],
  ["circle", { shape: "circle", at: [-1e6, -2e6], size: [2e6, 2e6] }, 0],
  ["box", { at: [-1e6, -2e6], size: [2e6, 2e6] }, 0],
])("a %s two million units wide is met as exactly as a small one", (_, solid, surface) => {
  const contact = worldWith(solid).cast(boundsAt(0, surface + 0.25, 1, 1), DOWN, 0.5, NOW);
  expect(contact.distance).toBeCloseTo(0.25, 3);
});

test("a polygon that is closed by its first corner, but for rounding, is met from every side", () => {
  for (const [x, y] of [
    [1e-12, 0],
    [-1e-12, 0],
    [0, 1e-12],
    [-1e-12, 1e-13],
    [1e-13, -1e-12],
  ]) {
    const world = worldWith({ at: [0, 0], size: [2, 2], shape: [...roundOf(8), [1 + x, 0.5 + y]] });
    for (const direction of [LEFT, RIGHT, UP, DOWN]) {
      const box = boundsAt(0.5 - 2 * direction.x, 0.5 - 2 * direction.y, 1, 1);
      expect(world.cast(box, direction, 0.6, NOW).distance).toBeCloseTo(0.5, 9);
    }
  }
});

test("sliding along a floor of tiles meets nothing", () => {
  const world = worldOf({ layers: [{ at: [0, -1], rows: ["########"] }] });
  for (const gap of [0, 1e-6, SKIN]) expect(world.cast(boundsAt(0.5, gap, 1, 1), RIGHT, 5, NOW)).toBeUndefined();
});

test("in a crowd, a cast finds the nearest of what each solid alone would give, and asks Rapier about few", () => {
  const objects = Array.from({ length: 400 }, (_, index) => ({
    solid: true,
    shape: ["ramp", "triangle", "circle"][index % 3],
    at: [1 + ((index * 37) % 400) / 200, 1 + (index % 2) / 4],
  }));
  const player = { at: [-99, 99] };
  const [world, alone] = [worldOf({ player, objects }), objects.map(worldWith)];
  const asked = vi.spyOn(rapier.Cuboid.prototype, "castShape");
  for (const [x, y, direction] of [
    [-1, 1, RIGHT],
    [5, 1.5, LEFT],
    [1.5, 3, DOWN],
    [2, -0.5, UP],
  ]) {
    const box = boundsAt(x, y, 1, 1);
    const nearest = Math.min(...alone.map((each) => each.cast(box, direction, 3, NOW)?.distance ?? Infinity));
    asked.mockClear();
    expect(world.cast(box, direction, 3, NOW).distance).toBeCloseTo(nearest, 4);
    expect(asked.mock.calls.length).toBeLessThan(2);
  }
  asked.mockRestore();
});
