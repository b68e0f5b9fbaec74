import fc from "fast-check";
import { expect, test } from "vitest";
import { thingsThat } from "../../src/engine/level/effects";
import { cornerOf, startRunner } from "../../src/engine/runner/runner";
import { GRID } from "../../src/engine/rules/actor";
import { heightAt } from "../../src/engine/solve/bundle";
import { BundleStepper } from "../../src/engine/solve/bundle-stepper";
import { copyOf, Course } from "../../src/engine/solve/course";
import { bandOf } from "../../src/engine/solve/furthest";
import { Experience } from "../../src/engine/solve/experience";
import { Solver } from "../../src/engine/solve/solver";
import { pressing, run, trace, worldOf } from "../support/play";
import { anyLevel, anyObject, canWin, explore, finish, solved, spentIds, stepped } from "./support";

const RUNS = Number(process.env.RUNS ?? 1);

test("verdict, furthest point and lost coins are those of a plain search", { timeout: 300_000 * RUNS }, () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(anyLevel, (level) => {
      const world = worldOf(level);
      const band = bandOf(world.level);
      const taken = new Set();
      let [isWon, furthest] = [false, 0];
      explore(world, (state) => {
        const [x, y] = cornerOf(state);
        if (y >= band.bottom && y <= band.top) furthest = Math.max(furthest, x);
        if (state.outcome === "won") for (const id of spentIds(state.spent)) taken.add(String(level.objects[id].at));
        isWon ||= state.outcome === "won";
      });
      const { proof } = solved(level);
      verdicts.add(proof.verdict);
      expect(proof.verdict).toBe(isWon ? "beatable" : "impossible");
      if (!isWon) return void expect(proof.furthest).toBeCloseTo(furthest, 6);
      expect(run(level, proof.presses).outcome).toBe("won");
      const coins = thingsThat(world.level, "collect").map(({ x, y }) => `${x},${y}`);
      const named = proof.lostCoins.map(({ x, y }) => `${x},${y}`);
      const isAlone = (place) => level.objects.filter(({ at }) => String(at) === place).length === 1;
      for (const coin of coins.filter(isAlone)) expect(named.includes(coin)).toBe(!taken.has(coin));
    }),
    { numRuns: 40 * RUNS },
  );
  expect(verdicts).toEqual(new Set(["beatable", "impossible"]));
});

test(
  "a window's edges win, the ticks beyond them don't, and the press is in its middle",
  { timeout: 300_000 * RUNS },
  () => {
    let checked = 0;
    fc.assert(
      fc.property(anyLevel, (level) => {
        const { proof, course } = solved(level);
        if (proof.verdict !== "beatable") return;
        expect(proof.windows.map(({ tick }) => tick)).toEqual(proof.presses);
        proof.windows.forEach(({ tick, first, last, isProven }, index) => {
          const states = trace(course.world, pressing(...proof.presses.slice(0, index)));
          const works = (at) => {
            if (states[at - 1]?.outcome !== "running" || states[at - 1].buffer > 0) return false;
            let state = stepped(course.world, states[at - 1], "pressed");
            while (state.buffer > 1 && state.outcome === "running") state = stepped(course.world, state, "up");
            return state.buffer === 0 && canWin(course.world, state);
          };
          expect([first - 1, first, last, last + 1].map(works)).toEqual([false, true, true, false]);
          expect([isProven, tick]).toEqual([true, Math.ceil((first + last) / 2)]);
          checked++;
        });
      }),
      { numRuns: 25 * RUNS },
    );
    expect(checked).toBeGreaterThan(5);
  },
);

test("a bundle moves as each of its members would", { timeout: 300_000 * RUNS }, () => {
  const start = fc.record({
    centre: fc.integer({ min: 20, max: 100 }).map((tenths) => tenths / 10),
    velocity: fc.integer({ min: -30, max: 15 }),
    grace: fc.constantFrom(0, 3),
    gravity: fc.constantFrom(-1, 1),
  });
  fc.assert(
    fc.property(anyLevel, start, (level, fields) => {
      const course = new Course(worldOf(level));
      const run = { ...startRunner(course.level), presses: undefined, ...fields };
      const isClear = (height) => {
        const bottom = height / GRID;
        return !course.world.isInsideSolid({
          left: run.centre - 0.5,
          right: run.centre + 0.5,
          bottom,
          top: bottom + 1,
        });
      };
      const heights = Array.from({ length: 320 }, (_, index) => (index / 40 - 3 + 1 / 640) * GRID)
        .map(Math.round)
        .filter(isClear);
      const describe = ({ spent, ...state }) =>
        JSON.stringify({ ...state, bottom: Math.round(state.bottom * GRID), presses: 0, spent: spentIds(spent) });
      const together = new Set();
      new BundleStepper(course, bandOf(course.level), (bundle) => {
        for (let index = bundle.first; index <= bundle.last; index++) {
          together.add(describe(copyOf(bundle.run, heightAt(bundle, index) / GRID)));
        }
      }).step({ run, heights, pasts: heights.map(() => undefined), lift: 0, first: 0, last: heights.length - 1 });
      const apart = heights.flatMap((height) => {
        const waited = course.next(copyOf(run, height / GRID), false);
        return waited.heeded ? [waited, course.next(copyOf(run, height / GRID), true)] : [waited];
      });
      expect([...together].sort()).toEqual([...new Set(apart.map(describe))].sort());
    }),
    { numRuns: 400 * RUNS },
  );
});

test("what earlier versions left behind changes no verdict", { timeout: 300_000 * RUNS }, () => {
  const edit = fc.tuple(fc.nat(20), fc.option(anyObject), fc.constantFrom(0, 10, 20, 30));
  const frame = [{ at: [0, 9] }];
  let reused = 0;
  fc.assert(
    fc.property(fc.array(edit, { minLength: 6, maxLength: 10 }), (edits) => {
      const experience = new Experience();
      const objects = [];
      for (const [index, object, shift] of edits) {
        objects.splice(
          index % (objects.length + 1),
          index % 2,
          ...(object ? [{ ...object, at: [object.at[0] + shift, object.at[1]] }] : []),
        );
        const wall = { prefab: "block", at: [38, 0], size: [1, index % 5 || 1] };
        const level = { player: { speed: 12 }, ground: [{ from: -1, to: 42 }], objects: [...frame, wall, ...objects] };
        const solver = new Solver(worldOf(level), experience);
        reused += Number(experience.fronts.before(Infinity)?.x > 8);
        finish(solver.solve());
        finish(solver.prepareForEdits());
        const facts = ({ verdict, furthest, lostCoins }) => [verdict, furthest, lostCoins.map(({ x, y }) => [x, y])];
        expect(facts(solver.proof)).toEqual(facts(solved(level).proof));
      }
    }),
    { numRuns: 12 * RUNS },
  );
  expect(reused).toBeGreaterThan(10);
});
