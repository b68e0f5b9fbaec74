// How effects act on the runner.
import { applyEffect, type Effect } from "../../level/mechanics/effect-table";
import { boxOf } from "../../physics/body";
import type { World } from "../../physics/world";
import { boundedFactor, leaveFloor } from "../shared/actor";
import type { Runner } from "./runner";

export function applyToRunner(world: World, runner: Runner, effect: Effect): void {
  applyEffect(runner, effect, {
    die() {
      runner.outcome = "died";
    },
    leaveFloor() {
      leaveFloor(runner);
      return true;
    },
    resize(share) {
      const [fullWidth, fullHeight] = world.level.player.kind.size;
      const growth = fullHeight * share - runner.height;
      if (runner.gravity > 0) runner.bottom -= growth;
      [runner.width, runner.height] = [fullWidth * share, fullHeight * share];
      if (growth > 0 && world.isInsideSolid(boxOf(runner), runner)) runner.outcome = "died";
    },
  });
  runner.factor = boundedFactor(world.level, runner.factor);
}
