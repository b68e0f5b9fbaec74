// What the picture of the level is painted from, from back to front.
import { blue, type Bounds, boundsOverlap, green, red, rgba, shift, TICKS_PER_SECOND } from "../../engine/base";
import { type DrawList, drawLayers, drawThing, planesOf } from "../../engine/draw";
import { thingsOf, withoutTiles } from "../../engine/edit";
import { gameOf } from "../../engine/games";
import type { Layer, Thing } from "../../engine/level";
import type { Frame } from "./frame";
import { crowdedLayers } from "./tile-raster";

export type Coat =
  | { readonly type: "list"; readonly list: DrawList; readonly opacity?: number }
  | { readonly type: "raster"; readonly layer: Layer }
  | { readonly type: "grid" };

/** Of what is being moved or erased, and of what is not there at the start. */
const FADED = 0.25;

export function coatsOf({ level, shown, layers, view, preview, tick }: Frame, area: Bounds): Coat[] {
  const lifted = new Set(thingsOf(level, withoutTiles(preview.moving?.targets ?? [])));
  const faded: Thing[] = [];
  const hides = (thing: Thing): boolean =>
    (lifted.has(thing) || thing.kind.when !== undefined || preview.fades?.(thing) === true) && faded.push(thing) > 0;
  const seconds = tick / TICKS_PER_SECOND;
  const dress = seeThrough;
  const [{ backdrop, middle, front }, crowded] = [planesOf({ layers }), crowdedLayers(layers, view)];
  const coatOf = (layer: Layer): Coat =>
    crowded.includes(layer)
      ? { type: "raster", layer }
      : { type: "list", list: drawLayers([layer], shown, area, { seconds, hides, dress }) };
  // A game sorts its tiles in among its objects, which it can do only with those that it lists.
  const isListed = !middle.some((layer) => crowded.includes(layer));
  const list = gameOf(shown).draw(shown, area, { tick, guards: [], hides, dress, layers: isListed ? middle : [] });
  if (!hides(level.player)) list.push(...drawIn(area, [level.player], seconds));
  const coats: Coat[] = [
    ...backdrop.map(coatOf),
    { type: "grid" },
    ...(isListed ? [] : middle.map(coatOf)),
    { type: "list", list },
    ...front.map(coatOf),
  ];
  return [...coats, { type: "list", list: drawIn(area, faded), opacity: FADED }];
}

/** So that what swims or lies in a liquid stands out. A picture is as clear as it was drawn. */
export function seeThrough(thing: Thing): DrawList | undefined {
  const { liquid, color, look } = thing.kind;
  if (!liquid || look.type === "tile" || look.type === "auto" || look.type === "image") return undefined;
  return drawThing({ ...thing, kind: { ...thing.kind, color: rgba(red(color), green(color), blue(color), 90) } });
}

export function drawIn(area: Bounds, things: readonly Thing[], seconds = 0): DrawList {
  return things
    .filter(({ kind, x, y }) => boundsOverlap(area, shift(kind.reach, x, y)))
    .flatMap((thing) => drawThing(thing, seconds, undefined, area));
}
