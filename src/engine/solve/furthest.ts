import type { Level } from "../level/level";
import { colliderBounds, forEachThing } from "../level/things";
import { SKIN } from "../physics/contact";
import { pressCount, type Run } from "./course";

/** The heights at which a run counts as in the level: neither below every solid nor above everything. Standing on the highest thing is in. */
export interface Band {
  readonly bottom: number;
  readonly top: number;
}

export function bandOf(level: Level): Band {
  let lowest = Infinity;
  forEachThing(level, (thing) => {
    if (thing.kind.solid) lowest = Math.min(lowest, colliderBounds(thing).bottom);
  });
  return { bottom: lowest < Infinity ? lowest : level.bounds.bottom, top: level.bounds.top + 2 * SKIN };
}

export const leftOf = ({ centre, width }: Run): number => centre - width / 2;

/** -1 below the band, 1 above it, and 0 in it. */
export const sideOf = (band: Band, { bottom }: Run): number => (bottom < band.bottom ? -1 : bottom > band.top ? 1 : 0);

/** `run`, if it is further than `best` or got as far with fewer presses. */
export function further(band: Band, best: Run, run: Run): Run {
  const lead = leftOf(run) - leftOf(best);
  if (lead < 0 || sideOf(band, run) !== 0) return best;
  return lead > 0 || pressCount(run) < pressCount(best) ? run : best;
}
