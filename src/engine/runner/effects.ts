// What effects do to the runner.
import type { Effect } from "../level/schema";
import { boxOf } from "../physics/body";
import type { World } from "../physics/world";
import { leaveFloor } from "../rules/actor";
import { boundedFactor, type Runner } from "./runner";

export function applyEffect(world: World, runner: Runner, effect: Effect): void {
  switch (effect.type) {
    case "finish":
    case "collect":
      return;
    case "kill":
      runner.outcome = "died";
      return;
    case "launch":
      runner.velocity = -runner.gravity * Math.max(-runner.gravity * runner.velocity, effect.speed);
      leaveFloor(runner);
      return;
    case "gravity":
      if (effect.to === (runner.gravity < 0 ? "down" : "up")) return;
      runner.gravity = runner.gravity < 0 ? 1 : -1;
      leaveFloor(runner);
      return;
    case "speed":
      runner.factor = boundedFactor(world.level, effect.to ?? runner.factor * (effect.times ?? 1));
      return;
    case "scale":
      resize(world, runner, effect.to);
  }
}

function resize(world: World, runner: Runner, scale: number): void {
  const [fullWidth, fullHeight] = world.level.player.kind.size;
  const growth = fullHeight * scale - runner.height;
  if (runner.gravity > 0) runner.bottom -= growth;
  runner.width = fullWidth * scale;
  runner.height = fullHeight * scale;
  if (growth > 0 && world.isInsideSolid(boxOf(runner))) runner.outcome = "died";
}
