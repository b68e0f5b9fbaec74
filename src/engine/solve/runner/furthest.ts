import type { Level } from "../../level/level";
import { colliderBounds, forEachThing } from "../../level/things";
import { SKIN } from "../../physics/contact";
import { pressCount, type Run } from "./search-space";

/** The heights at which a run counts as in the level: neither below every solid nor above everything. Standing on the highest thing is in. */
export interface HeightLimits {
  readonly bottom: number;
  readonly top: number;
}

export function heightLimitsOf(level: Level): HeightLimits {
  let lowest = Infinity;
  forEachThing(level, (thing) => {
    if (thing.kind.solid) lowest = Math.min(lowest, colliderBounds(thing).bottom);
  });
  return { bottom: lowest < Infinity ? lowest : level.bounds.bottom, top: level.bounds.top + 2 * SKIN };
}

export const leftOf = ({ centre, width }: Run): number => centre - width / 2;

/** -1 below the limits, 1 above it, and 0 in it. */
export const sideOf = (limits: HeightLimits, { bottom }: Run): number =>
  bottom < limits.bottom ? -1 : bottom > limits.top ? 1 : 0;

/** `run`, if it is further than `best` or got as far with fewer presses. */
export function further(limits: HeightLimits, best: Run, run: Run): Run {
  const lead = leftOf(run) - leftOf(best);
  if (lead < 0 || sideOf(limits, run) !== 0) return best;
  return lead > 0 || pressCount(run) < pressCount(best) ? run : best;
}
