import { centreOf } from "../geometry";
import { boxOf } from "../physics/body";
import type { Game } from "../rules/attempt";
import { RunnerAttempt } from "./attempt";
import { ghostAt, jumpFrom } from "./ghost";
import { Pace } from "./pace";
import { routeAt, startAt } from "./route";

/** A place that is being edited is shown as it is this many seconds before the player gets there. */
const LOOK_AHEAD = 0.75;

export const RUNNER: Game = {
  attemptAt: (world, from, route) => new RunnerAttempt(world, from && startAt(world, from, route)),
  rejoin: ({ world, actor }, route) => new RunnerAttempt(world, routeAt(world, route, actor.centre)),
  previewOf(world, [x, y]) {
    const pace = Pace.of(world.level);
    const before = Math.max(pace.xAt(pace.secondsAt(x) - LOOK_AHEAD), Math.min(x, world.level.player.x));
    const ghost = ghostAt(world, [before, y]);
    // A floor far below would put the place itself out of view.
    const isNear = Math.abs(ghost.bottom - y) < 5;
    return new RunnerAttempt(world, isNear ? ghost : { ...ghost, bottom: y + ghost.gravity * 3 });
  },
  reachFrom(world, point) {
    const states = jumpFrom(world, point);
    const boxes = states.map(boxOf);
    const ends = boxes.filter((_, index) => index === 0 || index === boxes.length - 1);
    return [{ points: boxes.map(centreOf), outcome: states.at(-1)?.outcome ?? "running", boxes: ends }];
  },
};
