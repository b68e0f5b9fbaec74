import type { World } from "../physics/world";
import { startRunner, type Runner } from "./runner";
import { step } from "./step";

/** Plays one attempt with a press on each of the ticks in `presses`, until it ends or `ticks` have passed. */
export function replay(world: World, presses: Iterable<number>, ticks: number): Runner {
  const pressed = new Set(presses);
  const runner = startRunner(world.level);
  while (runner.outcome === "running" && runner.tick < ticks) {
    step(world, runner, pressed.has(runner.tick + 1) ? "pressed" : "up");
  }
  return runner;
}
