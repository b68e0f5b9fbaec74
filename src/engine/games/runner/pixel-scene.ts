// What a run looks like in pixels.
import { type Bounds, centreOf, type Point } from "../../base/geometry";
import { TICKS_PER_SECOND } from "../../base/time";
import { type DrawItem, type DrawList, scaled } from "../../draw/draw-list";
import { drawBackdrop, drawFront, drawScene, drawThing } from "../../draw/scene";
import type { Level, Thing } from "../../level/level";
import { boxOf } from "../../physics/body";
import { plainDresser } from "../pixels/dress";
import { inPixels, withFace } from "../pixels/looks";
import { drawDeath, drawFinish, drawWin } from "../pixels/marks";
import { drawNearSigns } from "../pixels/signs";
import type { Actor } from "../shared/actor";
import type { Extras } from "../shared/attempt";
import { Taken } from "../shared/taken";
import type { Runner } from "./runner";
import { posedRunner } from "./scene";

export function pixelListOf(level: Level, runner: Runner, angle: number, view: Bounds, extras: Extras): DrawList {
  const { afterwards, checkpoints, markColor } = extras;
  const [now, taken, dressPlain] = [
    runner.tick + afterwards,
    new Taken(runner, view),
    plainDresser(level, view, runner.flags),
  ];
  const seconds = now / TICKS_PER_SECOND;
  const dress = (thing: Thing): DrawList | undefined => {
    const kind = inPixels(thing.kind, now);
    return kind === thing.kind ? dressPlain(thing) : drawThing({ ...thing, kind }, seconds);
  };
  const options = { seconds, hides: taken.hides, dress, hasParallax: true };
  const [box, { kind, spun }] = [boxOf(runner), posedRunner(level, runner, angle)];
  const player = scaled(
    drawThing({ kind: withFace(kind), x: box.left, y: box.bottom }, runner.tick / TICKS_PER_SECOND, spun),
    runner.width / kind.size[0],
    [box.left, box.bottom],
  );
  const mark = (checkpoint: Actor): DrawItem => {
    const [x, y] = centreOf(boxOf(checkpoint));
    // prettier-ignore
    const points: Point[] = [[x, y - 0.4], [x + 0.28, y], [x, y + 0.4], [x - 0.28, y]];
    return { type: "polygon", points, color: markColor };
  };
  return drawBackdrop(level, view, options).concat(
    level.end ? drawFinish("right", level.end.x, view, markColor) : [],
    drawScene(level, view, options),
    drawNearSigns(level, view, options),
    checkpoints.map(mark),
    taken.splashes(now, 1),
    runner.outcome === "won" ? drawWin(centreOf(box), runner.width, afterwards) : [],
    runner.outcome === "died" ? drawDeath(centreOf(box), runner.width, kind.color, afterwards) : player,
    drawFront(level, view, options),
  );
}
