// The draw list of a platformer or a cave, for the canvas and the terminal alike.
import { mixed, rgba, WHITE } from "../../../base/color";
import { type Bounds, boundsOf, boundsOverlap, grow } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { type DrawList, stretched } from "../../../draw/draw-list";
import { asInLayer, forEachShown, planesWith } from "../../../draw/layers";
import { drawBackdrop, drawFront, drawShown, drawThing, type SceneOptions } from "../../../draw/scene";
import { withLook } from "../../../level/kind";
import type { Kind, Layer, Level, Thing } from "../../../level/level";
import { DEFAULTS } from "../../../level/schema/defaults";
import { entriesIn } from "../../../level/things";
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

function optionsOf(view: Bounds, { tick, hides, dress, hasParallax, layers }: Still): SceneOptions {
  const seconds = tick / TICKS_PER_SECOND;
  return { seconds, hasParallax, layers, hides, dress: (thing) => dress?.(thing) ?? drawRepeated(thing, view) };
}

export const drawCaveBackdrop = (level: Level, view: Bounds, moment: Still): DrawList =>
  drawBackdrop(level, view, optionsOf(view, moment));

export const drawCaveFront = (level: Level, view: Bounds, moment: Still): DrawList =>
  drawFront(level, view, optionsOf(view, moment));

/** From back to front: falls, terrain and scenery in the file's order, what has a trigger, and creatures. */
export function drawCave(level: Level, view: Bounds, moment: Still): DrawList {
  const [{ middle }, options, { hides }] = [planesWith(level, moment.layers), optionsOf(view, moment), moment];
  const { seconds } = options;
  const [list, front]: [DrawList, DrawList] = [[], []];
  const draw = (thing: Thing, layer?: Layer): void => {
    if (thing.kind.motion) return;
    const drawn = drawShown(thing, view, options);
    (thing.kind.trigger ? front : list).push(...(layer ? asInLayer(layer, drawn) : drawn));
  };
  for (const fall of Terrain.of(level).falls)
    if (boundsOverlap(fall.bounds, view))
      list.push(...(moment.dressFall?.(fall.emitter, fall.bounds) ?? drawFall(fall, view, seconds)));
  for (const strip of entriesIn(level.ground, view)) draw(strip);
  for (const layer of middle)
    forEachShown(layer, { level, view, hasParallax: moment.hasParallax }, (thing) => draw(thing, layer));
  for (const object of entriesIn(level.objects, view)) draw(object);
  for (const creature of Creatures.of(level).all) {
    if (
      !boundsOverlap(grow(creature.range, overhangOf(creature.thing.kind)), view) ||
      hides?.(creature.thing, creature.id)
    )
      continue;
    const { x, y, isHeadingLeft } = poseOf(creature, moment);
    const kind = moment.recast?.(creature.thing.kind) ?? creature.thing.kind;
    const isTurned = moment.tick > 0 && kind.motion?.type !== "guard" && kind.flipX !== isHeadingLeft;
    const isStriding = drawingOf(kind) === LOOKS.walker && Math.floor(x * STRIDES) % 2 !== 0;
    const thing = { kind: isStriding ? withLook(kind, LOOKS.walkerStriding) : kind, x, y };
    // A lift's shapes are what is stood on, and that doesn't turn.
    const isMirrored = isTurned && !(kind.solid && (kind.look.type === "shapes" || kind.look.type === "auto"));
    front.push(
      ...(isMirrored
        ? drawMirrored(thing, seconds, true, false)
        : (drawRepeated(thing, view) ?? drawThing(thing, seconds))),
    );
  }
  return list.concat(front);
}

const overhangOf = ({ bounds, reach }: Kind): number =>
  Math.max(bounds.left - reach.left, bounds.bottom - reach.bottom, reach.right - bounds.right, reach.top - bounds.top);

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
    list.push({
      type: "box",
      bounds: { ...bounds, top, bottom },
      color: isLit ? mixed(kind.color, WHITE, 0.7) : kind.color,
    });
  }
}

export function drawHook(explorer: Explorer): DrawList {
  const { hook } = explorer;
  if (hook.state === "carried") return [];
  return [
    { type: "line", from: middleOf(explorer), to: [hook.x, hook.y], color: CHAIN },
    { type: "glyphs", rows: ["+"], bounds: grow(boundsOf([[hook.x, hook.y]]), COLUMN / 2), color: HOOK },
  ];
}
