import { readFileSync } from "node:fs";
import { RUNNER } from "../../src/engine/games/runner/game";
import { cornerOf, startRunner } from "../../src/engine/games/runner/runner";
import { step } from "../../src/engine/games/runner/step";
import { replay } from "../../src/engine/games/shared/game";
import { inputsOf, routeOf, TAP } from "../../src/engine/games/shared/keys";
import { NO_FILES } from "../../src/engine/level/files";
import { loadRapier } from "../../src/engine/physics/rapier";
import { World } from "../../src/engine/physics/world";
import { playable, readLevel } from "../../src/engine/read/read";

export const rapier = await loadRapier();

/** `source` is a level's text or its value. */
export function levelOf(source, files = NO_FILES) {
  const text = typeof source === "string" ? source : JSON.stringify(source);
  const reading = readLevel(text, { fileName: "test.level.json", files });
  const level = playable(reading);
  if (!level) throw new Error(reading.problems.map(({ message }) => message).join("\n"));
  return level;
}

/** The text of a level in test/faults. */
export const faultOf = (name) => readFileSync(new URL(`../faults/${name}.level.json`, import.meta.url), "utf8");

export const worldOf = (source) => new World(levelOf(source), rapier);

export function run(source, presses = [], ticks = 10_000) {
  const runner = replay(RUNNER, worldOf(source), routeOf(inputsOf(presses)), ticks);
  return { ...runner, at: cornerOf(runner) };
}

/** The state after each tick, with that of tick N at index N. */
export function trace(source, keysAt = () => 0, ticks = 2000) {
  const world = source instanceof World ? source : worldOf(source);
  const runner = startRunner(world.level);
  const states = [{ ...runner }];
  while (runner.outcome === "running" && runner.tick < ticks) {
    step(world, runner, keysAt(runner.tick + 1));
    states.push({ ...runner });
  }
  return states;
}

export const pressing =
  (...ticks) =>
  (tick) =>
    ticks.includes(tick) ? TAP : 0;
