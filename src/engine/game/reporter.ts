import { viewOf, type Size } from "../draw/camera";
import { centreOf, type Bounds, type Point } from "../geometry";
import { boxOf } from "../physics/body";
import type { World } from "../physics/world";
import { Attempt } from "../runner/attempt";
import { ghostAt, jumpFrom } from "../runner/ghost";
import type { Play } from "./play";
import { pictureRegion } from "./play-screen";
import type { Arc, RunReport } from "./report";

function viewIn(attempt: Attempt, screen: Size): Bounds {
  const region = pictureRegion(attempt.world.level, screen);
  return viewOf(attempt.cameraIn(region), region);
}

let trailsSoFar = 0;

/** Tells one listener what has happened in a play since it was last told. */
export class Reporter {
  private told = { points: [] as readonly Point[], count: 0, id: 0, view: "" };

  news(play: Play, screen: Size): RunReport | undefined {
    const { attempt, trail, preview } = play;
    const view = viewIn(preview ?? attempt, screen);
    const { id, count } = trail === this.told.points ? this.told : { id: ++trailsSoFar, count: 0 };
    const told = { points: trail, count: trail.length, id, view: JSON.stringify(view) };
    if (id === this.told.id && count === told.count && this.told.view === told.view) return undefined;
    this.told = told;
    const { runner, angle } = attempt;
    return { trail: { id, points: trail.slice(count), outcome: runner.outcome }, box: boxOf(runner), angle, view };
  }
}

export function arcAt(world: World, point: Point, screen: Size): Arc {
  const states = jumpFrom(world, point);
  const boxes = states.map(boxOf);
  return {
    points: boxes.map(centreOf),
    outcome: states.at(-1)?.outcome ?? "running",
    boxes: boxes.filter((_, index) => index === 0 || index === boxes.length - 1),
    view: viewIn(new Attempt(world, states[0] ?? ghostAt(world, point)), screen),
  };
}
