import fc from "fast-check";
import { expect, test } from "vitest";
import { gridOf } from "../../src/engine/edit/snap";
import { ghostAt, jumpFrom } from "../../src/engine/runner/ghost";
import { beatsOf, Pace } from "../../src/engine/runner/pace";
import { levelOf, pressing, trace, worldOf } from "../support/play";

const gate = (x, effect) => ({ at: [x, -1], size: [1, 9], trigger: { on: "touch", do: [effect] } });
const portals = {
  player: { at: [0.05, 0] },
  music: { path: "none.ogg", bpm: 120 },
  ground: [{ from: -4, to: 90 }],
  objects: [
    { prefab: "block", at: [0, 5], size: [90, 1] },
    gate(10, { type: "speed", times: 1.5 }),
    gate(20, { type: "gravity", to: "up" }),
    gate(35, { type: "scale", to: 0.6 }),
    gate(50, { type: "speed", to: 0.7 }),
    gate(60, { type: "gravity", to: "flip" }),
  ],
};

test("a ghost has the gravity, speed, size, time and floor of a run from the start", () => {
  const world = worldOf(portals);
  const states = trace(world).filter((state, tick, all) => state.grounded && state.gravity === all[tick - 1].gravity);
  fc.assert(
    fc.property(fc.constantFrom(...states), ({ centre, bottom, tick, gravity, factor, width }) => {
      const place = { centre: expect.closeTo(centre, 6), bottom: expect.closeTo(bottom, 1) };
      expect(ghostAt(world, [centre + 0.02, 2.5])).toMatchObject({ tick, gravity, factor, width, ...place });
    }),
    { numRuns: 300 },
  );
});

test.each([
  ["a spike", { ground: [{ from: -4, to: 30 }], objects: [{ prefab: "spike", at: [8, 0] }] }, 35, 69],
  [
    "a ledge",
    {
      ground: [
        { from: -4, to: 6 },
        { from: 12, to: 30 },
      ],
    },
    55,
    65,
  ],
])("the arc is real play, for take-offs one tick apart at %s", (_, level, first, last) => {
  const world = worldOf({ player: { at: [0.05, 0] }, ...level });
  const outcomes = new Set();
  for (let tick = first; tick <= last; tick++) {
    const played = trace(world, pressing(tick)).slice(tick - 1);
    const arc = jumpFrom(world, [played[0].centre, 1]);
    const near = ({ centre, bottom, outcome }) => ({
      centre: expect.closeTo(centre, 6),
      bottom: expect.closeTo(bottom, 6),
      outcome,
    });
    expect(arc).toMatchObject(played.slice(0, arc.length).map(near));
    expect(arc.at(-1).outcome === "died").toBe(played.at(-1).outcome === "died");
    outcomes.add(arc.at(-1).outcome);
  }
  expect(outcomes.size).toBe(2);
});

test("there is no arc over a pit, and one from an orb", () => {
  const world = worldOf({ ground: [{ from: -4, to: 6 }], objects: [{ prefab: "orb-strong", at: [3, 3] }] });
  expect(jumpFrom(world, [9, 1])).toEqual([]);
  expect(jumpFrom(world, [3.5, 3.5])[1].velocity).toBeGreaterThan(11.25);
});

test("the ruler's seconds are those of a run, through the speed portals", () => {
  const pace = Pace.of(levelOf(portals));
  for (const { centre, tick } of trace(portals)) {
    expect(Math.abs(pace.secondsAt(centre - 0.5) * 60 - tick)).toBeLessThan(3);
    expect(pace.xAt(pace.secondsAt(centre))).toBeCloseTo(centre);
  }
});

test("objects snap to beats, which a speed portal spreads", () => {
  const level = levelOf(portals);
  const grid = gridOf(1, beatsOf(level));
  expect([4, 7, 15, 17].map((x) => grid.nearest(0, x))).toEqual([3.05, 6.05, 13.58, 18.08]);
  expect(grid.nearest(1, 2.4)).toBe(2);
});
