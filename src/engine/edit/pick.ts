// Which things a click or a marquee means.
import { boundsOf, boundsOverlap, grow, overlaps, type Bounds, type Point } from "../geometry";
import type { Level, Thing } from "../level/level";
import { boundsOfThing, entriesIn } from "../level/things";
import { START, targetsOf, thingOf, type Selection, type Target } from "./selection";

const PINPOINT = 1e-6;

/** The topmost thing under `point`, or else one within `tolerance` of it. */
export function pickAt(level: Level, point: Point, tolerance: number): Target | undefined {
  const around = (reach: number): Bounds => grow(boundsOf([point]), reach);
  const near = pickIn(level, around(Math.max(tolerance, PINPOINT)));
  const topmost = (isHit: (thing: Thing) => boolean): Target | undefined =>
    near.findLast((target) => {
      const thing = thingOf(level, target);
      return thing && isHit(thing);
    });
  return topmost((thing) => showsIn(around(PINPOINT), thing)) ?? near.at(-1);
}

/** All whose box meets `area`, from back to front. */
export function pickIn(level: Level, area: Bounds): Selection {
  const isInside = (thing: Thing): boolean => boundsOverlap(area, boundsOfThing(thing));
  return [
    ...targetsOf("ground", entriesIn(level.ground, area).filter(isInside)),
    ...targetsOf("objects", entriesIn(level.objects, area).filter(isInside)),
    ...(isInside(level.player) ? [START] : []),
  ];
}

/** A box drawn around objects is bound to graze the ground under them, so it then takes only strips that it spans. */
export function pickByMarquee(level: Level, area: Bounds): Selection {
  const caught = pickIn(level, area);
  if (!caught.some(({ type }) => type === "objects")) return caught;
  return caught.filter((target) => {
    const strip = target.type === "ground" && thingOf(level, target);
    return !strip || (area.left <= strip.x && strip.x + strip.kind.size[0] <= area.right);
  });
}

function showsIn(area: Bounds, thing: Thing): boolean {
  const { kind, x, y } = thing;
  return kind.look.type === "shape" ? overlaps(area, kind.outline, x, y) : boundsOverlap(area, boundsOfThing(thing));
}
