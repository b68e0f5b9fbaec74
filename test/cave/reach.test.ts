// The laws that a cave's "impossible" rests on.
import fc from "fast-check";
import { expect, test } from "vitest";
import { boundsOf, grow } from "../../src/engine/base/geometry";
import { middleOf } from "../../src/engine/games/platformer/explorer";
import { flyHook } from "../../src/engine/games/platformer/moves/throw";
import { KEY } from "../../src/engine/games/shared/keys";
import { boxOf } from "../../src/engine/physics/body";
import { Throws } from "../../src/engine/solve/platformer/reach/hook/throws";
import { PRECISIONS } from "../../src/engine/solve/platformer/reach/setting";
import { wildLevel } from "../platformer/any-level";
import { coverOf, graphOf, holds } from "../platformer/cover";
import { tickCoverOf } from "../platformer/cover-tick";
import { copy, randomPlay } from "../platformer/oracles";
import { LONG, RUNS, seeds } from "../platformer/support";
import { finish } from "../solve/support";
import { worldOf } from "../support/play";
import { anyCave } from "./any-cave";
import { tiledCave } from "./tiled-cave";

const KINDS = [
  tiledCave,
  (seed) => wildLevel(seed, "explorer"),
  (seed) => fc.sample(anyCave, { seed, numRuns: 1, unbiased: true })[0],
];

const caveOf = (seed) => worldOf(KINDS[seed % KINDS.length](seed));

const inWords = (seed, { lack, states }) =>
  `seed ${seed} lacks ${lack} at ${states.slice(-2).map(({ centre, bottom }) => `[${centre}, ${bottom}]`)}`;

test("the step for boxes allows each tick of random play in a cave", LONG, () => {
  const results = seeds(12).map((seed) => [seed, tickCoverOf(caveOf(seed), PRECISIONS[seed % 2], 2000)]);
  expect(results.filter(([, { lack }]) => lack).map(([seed, result]) => inWords(seed, result))).toEqual([]);
  expect(results.reduce((sum, [, { ticks }]) => sum + ticks, 0)).toBeGreaterThan(5000 * RUNS);
});

test("a complete graph holds each state of random play, until the hook holds", LONG, () => {
  const budget = RUNS > 1 ? 300_000 : 30_000;
  const results = seeds(12).map((seed) => [seed, coverOf(caveOf(seed), PRECISIONS[0], { budget, steps: 5000 })]);
  expect(results.filter(([, result]) => result?.lack).map(([seed, result]) => inWords(seed, result))).toEqual([]);
  expect(results.filter(([, result]) => result).length).toBeGreaterThan(2 * RUNS);
});

/** Where the hook holds, with the player sunk far below meanwhile, so that its chain would hang down. */
function holdOf(world, terrain, from, side) {
  const state = Object.assign(copy(from), { hook: { state: "carried" }, drift: 0 });
  flyHook(world, terrain, state, side, KEY.hook);
  for (state.bottom -= 100; state.hook.state === "outbound"; state.tick++) flyHook(world, terrain, state, 0, 0);
  return state.hook.state === "hooked" ? state.hook : undefined;
}

test("whatever the hook holds on is found from where it was thrown", LONG, () => {
  const counts = { held: 0, free: 0 };
  const lacks = [];
  for (const seed of seeds(40)) {
    const world = seed % 4 === 3 ? worldOf(wildLevel(seed)) : caveOf(seed);
    const { survey, places } = graphOf(world, PRECISIONS[seed % PRECISIONS.length], 0);
    const throws = new Throws(survey);
    const watch = (state) => {
      if (state.tick % 16 > 0 || state.gravity > 0 || state.hook.state === "hooked") return;
      if (state.outcome !== "running" || world.isInsideSolid(boxOf(state), state)) return;
      const catches = finish(throws.catchesOf({ origins: [boundsOf([middleOf(state)])] }, places[0].condition));
      if (catches.length === 0) counts.free++;
      for (const side of [0, KEY.left, KEY.right]) {
        const hold = holdOf(world, survey.terrain, state, side);
        if (!hold) continue;
        counts.held++;
        // Narrow solids share a hold, which their ends may lie beside.
        if (!catches.some(({ foothold }) => holds(grow(foothold.extent, 1, 0), hold.x, hold.y)))
          lacks.push(`seed ${seed}: [${hold.x}, ${hold.y}] from [${middleOf(state)}]`);
      }
    };
    randomPlay(world, { steps: 1500, watch });
  }
  expect(lacks).toEqual([]);
  expect(Math.min(counts.held, counts.free)).toBeGreaterThan(200 * RUNS);
});
