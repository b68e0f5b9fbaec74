// The draw list of a platformer or a cave, for the canvas and the terminal alike.
import { blue, type Color, green, red, rgba } from "../../../base/color";
import { type Bounds, boundsOf, boundsOverlap, grow } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { type DrawList, stretched } from "../../../draw/draw-list";
import { drawThing } from "../../../draw/scene";
import { withLook } from "../../../level/kind";
import type { Level, Thing } from "../../../level/level";
import { DEFAULTS } from "../../../level/schema/defaults";
import { boundsOfThing, forEachIn } from "../../../level/things";
import { poseOf } from "../../../physics/creature";
import { Creatures } from "../../../physics/creatures";
import type { Still } from "../../shared/game";
import { type Explorer, middleOf } from "../explorer";
import { COLUMN, type Fall, ROW, Terrain } from "../terrain";
import { drawingOf, drawRepeated } from "./kit-drawing";
import { LOOKS } from "./looks";

const [CHAIN, HOOK] = [rgba(150, 150, 165), rgba(255, 255, 255)];

/** A waterfall has a highlight in one of this many rows. */
const HIGHLIGHT_EVERY = 4;

/** A walker's steps to a unit. */
const STRIDES = 3;

/** From back to front: falls, terrain and scenery in the file's order, what has a trigger, and creatures. */
export function drawCave(level: Level, view: Bounds, moment: Still): DrawList {
  const { hides, dress, tick } = moment;
  const terrain = Terrain.of(level);
  const [seconds, list, front]: [number, DrawList, DrawList] = [tick / TICKS_PER_SECOND, [], []];
  const draw = (thing: Thing): DrawList => dress?.(thing) ?? drawRepeated(thing, view) ?? drawThing(thing, seconds);
  for (const fall of terrain.falls) if (boundsOverlap(fall.bounds, view)) list.push(...drawFall(fall, view, seconds));
  for (const water of Creatures.of(level).backwater)
    if (boundsOverlap(boundsOfThing(water), view)) list.push(...draw(water));
  forEachIn(level, view, (thing) => {
    if (!thing.kind.motion && !hides?.(thing)) (thing.kind.trigger ? front : list).push(...draw(thing));
  });
  for (const creature of Creatures.of(level).all) {
    if (!boundsOverlap(creature.range, view) || hides?.(creature.thing, creature.id)) continue;
    const { x, y, isHeadingLeft } = poseOf(creature, moment);
    const { kind } = creature.thing;
    const isTurned = tick > 0 && kind.motion?.type !== "guard" && kind.flipX !== isHeadingLeft;
    const isStriding = drawingOf(kind) === LOOKS.walker && Math.floor(x * STRIDES) % 2 !== 0;
    const thing = { kind: isStriding ? withLook(kind, LOOKS.walkerStriding) : kind, x, y };
    // A lift's shapes are what is stood on, and that doesn't turn.
    const isMirrored = isTurned && !(kind.solid && kind.look.type === "shapes");
    front.push(
      ...(isMirrored
        ? drawMirrored(thing, seconds, true, false)
        : (drawRepeated(thing, view) ?? drawThing(thing, seconds))),
    );
  }
  return list.concat(front);
}

/** A picture faces right, and is mirrored on the way back. */
export function drawMirrored({ kind, x, y }: Thing, seconds: number, across: boolean, up: boolean): DrawList {
  const list = drawThing({ kind: { ...kind, flipX: kind.flipX !== across, flipY: kind.flipY !== up }, x, y }, seconds);
  if (kind.look.type !== "shapes") return list;
  return stretched(list, [across ? -1 : 1, up ? -1 : 1], [x + kind.size[0] / 2, y + kind.size[1] / 2]);
}

function drawFall({ emitter: { kind }, bounds }: Fall, view: Bounds, seconds: number): DrawList {
  const list: DrawList = [];
  const fallen = Math.floor((seconds * (kind.emitter?.speed ?? DEFAULTS.emitter.speed)) / ROW);
  // Falls side by side are out of step.
  const phase = Math.abs(Math.round(bounds.left * 3)) + fallen;
  for (let row = Math.max(0, Math.floor((bounds.top - view.top) / ROW)); ; row++) {
    const top = bounds.top - row * ROW;
    if (top <= Math.max(bounds.bottom, view.bottom)) return list;
    const isLit = row % HIGHLIGHT_EVERY === phase % HIGHLIGHT_EVERY;
    const bottom = Math.max(bounds.bottom, top - (isLit ? ROW / 2 : ROW));
    list.push({ type: "box", bounds: { ...bounds, top, bottom }, color: isLit ? lighter(kind.color) : kind.color });
  }
}

function lighter(color: Color): Color {
  const lift = (channel: number): number => Math.round(channel + (255 - channel) * 0.7);
  return rgba(lift(red(color)), lift(green(color)), lift(blue(color)));
}

export function drawHook(explorer: Explorer): DrawList {
  const { hook } = explorer;
  if (hook.state === "carried") return [];
  return [
    { type: "line", from: middleOf(explorer), to: [hook.x, hook.y], color: CHAIN },
    { type: "glyphs", rows: ["+"], bounds: grow(boundsOf([[hook.x, hook.y]]), COLUMN / 2), color: HOOK },
  ];
}
