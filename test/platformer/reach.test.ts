import { expect, test } from "vitest";
import { PRECISIONS } from "../../src/engine/solve/platformer/reach/setting";
import { worldOf } from "../support/play";
import { coursedLevel, wildLevel } from "./any-level";
import { coverOf } from "./cover";
import { tickCoverOf } from "./cover-tick";
import { LONG, RUNS, seeds } from "./support";

function levelOf(seed) {
  const level = seed % 2 ? wildLevel(seed) : coursedLevel(seed, [40, 16]);
  return { ...level, player: { ...level.player, hook: false } };
}

const inWords = (seed, { lack, states }) =>
  `seed ${seed} lacks ${lack} at ${states.slice(-2).map(({ centre, bottom }) => `[${centre}, ${bottom}]`)}`;

test("the step for boxes allows each tick of random play", LONG, () => {
  const lacks = [];
  let ticks = 0;
  for (const seed of seeds(40)) {
    const result = tickCoverOf(worldOf(levelOf(seed)), PRECISIONS[seed % PRECISIONS.length], 3000);
    if (result.lack) lacks.push(inWords(seed, result));
    ticks += result.ticks;
  }
  expect(lacks).toEqual([]);
  expect(ticks).toBeGreaterThan(5000 * RUNS);
});

test("a complete graph holds each state of random play", LONG, () => {
  const results = seeds(14).map((seed) => {
    const precision = PRECISIONS[RUNS > 1 ? seed % PRECISIONS.length : 0];
    return [seed, coverOf(worldOf(levelOf(seed)), precision, { budget: RUNS > 1 ? 500_000 : 40_000, steps: 6000 })];
  });
  expect(results.filter(([, result]) => result?.lack).map(([seed, result]) => inWords(seed, result))).toEqual([]);
  expect(results.filter(([, result]) => result).length).toBeGreaterThan(4 * RUNS);
});
