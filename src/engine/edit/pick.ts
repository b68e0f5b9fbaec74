// Which things a click or a marquee means.
import { boundsOf, boundsOverlap, grow, overlaps, type Bounds, type Point } from "../base/geometry";
import type { Level, Thing } from "../level/level";
import { boundsOfThing, entriesIn } from "../level/things";
import { joined, START, targetsOf, thingOf, type Selection, type Target } from "./selection";
import { MOST_CELLS } from "./tiles/cells";
import { reachesInto, tilesIn, tilesOnly } from "./tiles/tile-selection";

const PINPOINT = 1e-6;

/** The topmost thing under `point`, or else one within `tolerance` of it. */
export function pickAt(level: Level, point: Point, tolerance: number): Target | undefined {
  const around = (reach: number): Bounds => grow(boundsOf([point]), reach);
  const entries = pickIn(level, around(Math.max(tolerance, PINPOINT)));
  const isStrip = ({ type }: Target): boolean => type === "ground";
  const tiles = tilesIn(level, around(PINPOINT)) ?? [];
  const near = [...entries.filter(isStrip), ...tiles, ...entries.filter((target) => !isStrip(target))];
  const topmost = (isHit: (thing: Thing) => boolean): Target | undefined =>
    near.findLast((target) => {
      const thing = thingOf(level, target);
      return thing && isHit(thing);
    });
  const hit = topmost((thing) => showsIn(around(PINPOINT), thing));
  // Tiles lie behind whole areas, where they would take every near miss of a small object.
  return (hit?.type === "tiles" ? entries.findLast((target) => !isStrip(target)) : undefined) ?? hit ?? near.at(-1);
}

/** The same, among what is painted: objects and tiles. */
export function pickContent(level: Level, point: Point): Exclude<Target, { type: "start" }> | undefined {
  const target = pickAt({ ...level, ground: [], player: { ...level.player, x: Infinity } }, point, 0);
  return target?.type === "start" ? undefined : target;
}

/** The objects, strips and start whose box meets `area`, from back to front. */
export function pickIn(level: Level, area: Bounds): Selection {
  const isInside = (thing: Thing): boolean => boundsOverlap(area, boundsOfThing(thing));
  return [
    ...targetsOf("ground", entriesIn(level.ground, area).filter(isInside)),
    ...targetsOf("objects", entriesIn(level.objects, area).filter(isInside)),
    ...(isInside(level.player) ? [START] : []),
  ];
}

export interface Catch {
  readonly selection: Selection;
  /** There are too many tiles for one gesture, so none is added. */
  readonly hasTooManyTiles: boolean;
}

/**
 * A box drawn around things is bound to graze what they stand on. So it takes only tiles that it reaches well into,
 * and once it has objects or tiles, only strips that it spans. It adds to what is `kept`.
 */
export function pickByMarquee(level: Level, area: Bounds, kept: Selection = []): Catch {
  const tiles = tilesIn(
    level,
    area,
    (tile, layer) => reachesInto(area, tile, layer),
    MOST_CELLS - tilesOnly(kept).length,
  );
  const caught = [...(tiles ?? []), ...pickIn(level, area)];
  const hasMore = caught.some(({ type }) => type === "objects" || type === "tiles");
  const selection = caught.filter((target) => {
    const strip = hasMore && target.type === "ground" && thingOf(level, target);
    return !strip || (area.left <= strip.x && strip.x + strip.kind.size[0] <= area.right);
  });
  return { selection: joined(kept, selection), hasTooManyTiles: !tiles };
}

function showsIn(area: Bounds, thing: Thing): boolean {
  const { kind, x, y } = thing;
  return kind.look.type === "shape" ? overlaps(area, kind.outline, x, y) : boundsOverlap(area, boundsOfThing(thing));
}
