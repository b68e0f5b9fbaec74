// How the kit's drawings follow the size and the state of their things.
import { type Bounds, boundsAt, centreOf } from "../../../base/geometry";
import { DOTS_ACROSS, DOTS_DOWN } from "../../../draw/camera";
import { type DrawList, stretched } from "../../../draw/draw-list";
import { drawThing } from "../../../draw/scene";
import { withLook } from "../../../level/kind";
import type { Kind, Level, Thing } from "../../../level/level";
import type { Flags } from "../../../level/mechanics/player";
import type { AuthoredLook } from "../../../level/schema/schema";
import { forEachCell, entriesIn, isThere } from "../../../level/things";
import { effectsOf } from "../../../level/triggers";
import { LOOKS, REPEATED, SIGNS } from "./looks";

/** More of one thing than this are too small to be seen. */
const MOST_UNITS = 2000;

export const drawingOf = ({ look }: Kind): AuthoredLook | undefined =>
  look.type === "shapes" ? look.drawing : undefined;

/** A switch shows its flag, and the checkpoint that holds is raised. */
export function inState(thing: Thing, flags: Flags, checkpoint: Thing | undefined): Thing {
  const { kind, x, y } = thing;
  const [{ look }, drawing] = [kind, drawingOf(kind)];
  const frames = look.type === "tile" && look.on;
  if (!frames && drawing !== LOOKS.switch && drawing !== LOOKS.checkpoint) return thing;
  const isOn = effectsOf(kind).some(
    (effect) => effect.type === "set" && flags.includes(effect.flag) === (effect.to !== false),
  );
  const isRaised = checkpoint?.x === x && checkpoint.y === y;
  if (frames) return isOn || isRaised ? { x, y, kind: { ...kind, look: { ...look, frames } } } : thing;
  if (drawing === LOOKS.switch) return isOn ? { x, y, kind: withLook(kind, LOOKS.switchOn) } : thing;
  return isRaised ? { x, y, kind: withLook(kind, LOOKS.checkpointRaised) } : thing;
}

/** Those that a flag has taken away or has yet to bring. An open door is just gone. */
export function absentSolidsIn({ layers, objects }: Level, view: Bounds, flags: Flags): Thing[] {
  const isAbsent = ({ kind }: Thing): boolean =>
    kind.solid && !kind.motion && !isThere(kind, flags) && kind.prefab !== "door" && drawingOf(kind) !== LOOKS.door;
  const tiles: Thing[] = [];
  for (const layer of layers) {
    if (!layer.parallax && [...layer.tiles.values()].some(isAbsent))
      forEachCell(layer, (tile) => isAbsent(tile) && tiles.push(tile), view);
  }
  return [...tiles, ...entriesIn(objects, view).filter(isAbsent)];
}

/** A long ladder has more rungs, and not longer ones. */
export function drawRepeated(thing: Thing, view: Bounds): DrawList | undefined {
  const { kind, x, y } = thing;
  const drawing = drawingOf(kind);
  if (!drawing || !REPEATED.has(drawing) || kind.angle !== 0 || kind.spin !== 0) return undefined;
  const whole = drawThing(thing);
  return unitsOf(thing, view, drawing !== LOOKS.ledge).flatMap(({ left, bottom, right, top }) =>
    stretched(whole, [(right - left) / kind.size[0], (top - bottom) / kind.size[1]], [x, y], [left, bottom]),
  );
}

/** The parts of its box, each about a unit large, that are in view. */
function unitsOf({ kind: { size }, x, y }: Thing, view: Bounds, isStacked: boolean): Bounds[] {
  const inView = (length: number, from: number, to: number): number => Math.max(1, Math.min(length, to - from));
  if (inView(size[0], view.left, view.right) * inView(size[1], view.bottom, view.top) > MOST_UNITS)
    return [boundsAt(x, y, ...size)];
  const cut = (from: number, length: number, count: number, least: number, most: number): [number, number][] => {
    const step = length / count;
    const first = Math.max(0, Math.floor((least - from) / step));
    const end = Math.min(count, Math.ceil((most - from) / step));
    return Array.from({ length: end - first }, (_, index) => [from + (first + index) * step, step]);
  };
  const countOf = (length: number): number => Math.max(1, Math.round(length));
  const rows = cut(y, size[1], isStacked ? countOf(size[1]) : 1, view.bottom, view.top);
  return cut(x, size[0], countOf(size[0]), view.left, view.right).flatMap(([left, width]) =>
    rows.map(([bottom, height]) => boundsAt(left, bottom, width, height)),
  );
}

/** Where a unit is at most one row high, characters tell things apart better than dots. */
export function drawSign(thing: Thing, view: Bounds, zoom: number): DrawList | undefined {
  const { kind, x, y } = thing;
  const drawing = drawingOf(kind);
  const signs = drawing && SIGNS.get(drawing);
  if (!signs) return undefined;
  const boxes = REPEATED.has(drawing) ? unitsOf(thing, view, true) : [boundsAt(x, y, ...kind.size)];
  const side = REPEATED.has(drawing) ? 1 : Math.min(...kind.size);
  if (side * zoom > DOTS_DOWN) return undefined;
  const rows = [signs[side * zoom > DOTS_ACROSS ? 1 : 0]];
  return boxes.map((box) => ({ type: "glyphs", rows, bounds: boundsAt(...centreOf(box), 0, 0), color: kind.color }));
}
