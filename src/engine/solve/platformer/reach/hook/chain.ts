// What `latch` and `sway` do to ranges. A swing to the left is mirrored, so each goes right, and rises where its lean is positive.
import { type Bounds, clamp } from "../../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../../base/time";
import { CHAIN } from "../../../../games/platformer/moves/hang";
import { STEEPEST } from "../../../../games/platformer/moves/throw";
import { type Box, HAIR } from "../box";
import { Overflow } from "../level/chart";
import type { Span } from "../level/shapes";

export interface Swing {
  /** 1 is to the right. */
  readonly side: number;
  /** The index of the one of `SLICES` that holds its lean. */
  readonly slice: number;
  readonly lean: Span;
  readonly length: Span;
  readonly speed: Span;
}

/** A swing on a later tick, which is at most `ticks` after it began. */
export interface Later extends Swing {
  readonly ticks: number;
  /** The least that it has taken the player on across: by then, and at any time until then. Climbing may take it back. */
  readonly onward: number;
  readonly lowest: number;
}

const EDGES = [0, 0.16, 0.32, 0.48, 0.62, 0.75, STEEPEST, 0.95, 1];

const RISING = EDGES.slice(1).map((edge, index): Span => [EDGES[index] ?? 0, edge]);

export const SLICES: readonly Span[] = [...RISING.map(([from, to]): Span => [-to, -from]).reverse(), ...RISING];

/** At a lean of exactly -1 a chain never turns, and letting go is a plain fall. So the next number is the least that counts. */
const [LEVEL, ALL_BUT_LEVEL] = [Number.EPSILON / 2 - 1, -0.9999];

/** Damping is counted from this lean on. Any would do. */
const DAMPED = -0.6;

const [SLOWER, MOST_TICKS] = [0.8, 2000];

const cosineOf = (sine: number): number => Math.sqrt(1 - sine * sine);

/** The work of gravity and of a push across, for each unit of chain and of gravity. */
const workAt = (lean: number, across: number): number => across * lean + cosineOf(lean);

/** Beyond this lean, gravity takes more than the push gives. */
const peakOf = (across: number): number => across / Math.sqrt(1 + across * across);

const turnOf = (speed: number, length: number): number => speed / TICKS_PER_SECOND / Math.max(length, CHAIN.shortest);

/** Of a range that has one sign. */
export const cosinesOf = ([from, to]: Span): Span =>
  from >= 0 ? [cosineOf(to), cosineOf(from)] : [cosineOf(from), cosineOf(to)];

export const productOf = ([a, b]: Span, [c, d]: Span): Span => [
  Math.min(a * c, a * d, b * c, b * d),
  Math.max(a * c, a * d, b * c, b * d),
];

export const mirrored = ([from, to]: Span, side: number): Span => (side > 0 ? [from, to] : [-to, -from]);

/** The player's middle, from the chain's end. */
export function offsetOf({ side, lean, length }: Pick<Swing, "side" | "lean" | "length">): Bounds {
  const [left, right] = mirrored(productOf(length, lean), side);
  const [least, most] = productOf(length, cosinesOf(lean));
  return { left: left - HAIR, bottom: -most - HAIR, right: right + HAIR, top: HAIR - least };
}

/** The most of a velocity that lies along the arc, at any lean of a range. */
function mostAlong(across: number, up: number, [from, to]: Span): number {
  const speed = Math.sqrt(across * across + up * up);
  if (across > 0 && up >= from * speed && up <= to * speed) return speed;
  return Math.max(across * cosineOf(from) + up * from, across * cosineOf(to) + up * to);
}

/** The most speed that such a swing takes from `box`, with a drift of at most `drift`. */
export function fastestAlong({ side, lean }: Pick<Swing, "side" | "lean">, box: Box, drift = Infinity): number {
  const across = Math.min(drift, side > 0 ? box.mostDrift : -box.leastDrift);
  return mostAlong(across, lean[0] < 0 ? box.leastSpeed : box.mostSpeed, lean) + HAIR;
}

/** As `latch`, for a player who is at `offset` from the chain's end and has the speeds of `box`. */
export function swingsFrom(offset: Bounds, box: Box): Swing[] {
  const { leastDrift, mostDrift, leastSpeed, mostSpeed } = box;
  const swings: Swing[] = [];
  const [near, far] = [Math.max(0, -offset.top), -offset.bottom];
  if (far <= 0) return swings;
  const leanAt = (x: number, depth: number): number => x / Math.sqrt(x * x + depth * depth) || 0;
  for (const side of [1, -1]) {
    const [left, right] = mirrored([offset.left, offset.right], side);
    const [slow] = mirrored([leastDrift, mostDrift], side);
    const [first, last] = [leanAt(left, left < 0 ? near : far) - HAIR, leanAt(right, right > 0 ? near : far) + HAIR];
    SLICES.forEach((edges, slice) => {
      if (edges[1] < first || edges[0] > last) return;
      const lean: Span = [Math.max(edges[0], first), Math.min(edges[1], last)];
      const sign = edges[0] < 0 ? -1 : 1;
      const most = fastestAlong({ side, lean }, box);
      if (most < 0) return;
      const least = -mostAlong(-slow, sign > 0 ? -leastSpeed : -mostSpeed, lean) - HAIR;
      const [sines, cosines, across] = [mirrored(lean, sign), cosinesOf(lean), mirrored([left, right], sign)];
      const [inner, outer] = [Math.max(0, across[0]), Math.max(0, across[1]) + HAIR];
      const shortest = Math.max(inner / sines[1] || 0, near / cosines[1] || 0, Math.sqrt(inner * inner + near * near));
      const longest = Math.min(outer / Math.abs(sines[0]), far / cosines[0], Math.sqrt(outer * outer + far * far));
      const length: Span = [Math.min(shortest, longest), longest + HAIR];
      swings.push({ side, slice, lean, length, speed: [clamp(least, 0, most), most] });
    });
  }
  return swings;
}

/** As `lengthAfter`, which may round it up. One who climbs past the shortest has let go. */
function lengthsAfter([least, most]: Span, ticks: number): Span {
  const climbed = (ticks * CHAIN.climbing) / TICKS_PER_SECOND;
  const longest = Math.min(most + climbed, Math.max(Math.round(most), most, CHAIN.longest));
  return [Math.max(least - climbed, Math.min(least, CHAIN.shortest)), longest];
}

export const longestOf = ({ length }: Swing): number => lengthsAfter(length, Infinity)[1];

export class Chain {
  /** A swing that has been as slow as `rest` is taken to start anew, from anywhere. */
  constructor(
    private readonly gravity: number,
    private readonly rest: number,
  ) {}

  /** The most speed once it has been at rest. It may have turned back by then, from as high as it began. */
  fastestAfterRest(swing: Swing): number {
    const [from, to] = swing.lean;
    return this.fastest(this.rest, longestOf(swing), -Math.max(STEEPEST, -from, to), STEEPEST);
  }

  /** The most speed before that. */
  fastestOf(swing: Swing, speed = swing.speed[1]): number {
    return this.fastest(speed, longestOf(swing), swing.lean[0], STEEPEST);
  }

  /**
   * Where it may be faster than `tame` before it has been at rest, by slice. Swings are told apart by the least speed that they
   * have had, which they gather from. Only a slow one has the time to pay out chain.
   */
  laterOf(swing: Swing, tame: number): Later[] {
    const found = new Map<number, Later>();
    const [start, end] = swing.lean;
    for (let most = swing.speed[1]; most > this.rest && this.fastestOf(swing, most) > tame; most *= SLOWER) {
      for (let [from, to, ticks, onward, lowest] = [Math.max(start, LEVEL), end, 1, 0, 0]; ; ticks++) {
        if (ticks > MOST_TICKS) throw new Overflow();
        const length = lengthsAfter(swing.length, ticks);
        const slowest = turnOf(most * SLOWER, length[1]);
        const quickest = turnOf(this.fastest(swing.speed[1], length[1], start, STEEPEST), length[0]);
        const steepest = Math.max(-from, to);
        const swung = turnOf(most * SLOWER, length[0]) * length[0] * cosineOf(steepest);
        onward += swung - (steepest * CHAIN.climbing) / TICKS_PER_SECOND - HAIR;
        lowest = Math.min(lowest, onward);
        // The next lean is concave in this one, so its least is at an end.
        const next = Math.min(from + slowest * cosineOf(from), to + slowest * cosineOf(to));
        [from, to] = [next, Math.min(STEEPEST, to + quickest * cosineOf(clamp(0, from, to)))];
        if (from > STEEPEST) break;
        SLICES.forEach(([low, high], slice) => {
          const speed = high < from || low > to || low >= STEEPEST ? 0 : this.fastest(most, length[1], start, high);
          if (speed <= tame) return;
          const known = found.get(slice);
          const latest = Math.max(ticks, known?.ticks ?? 0);
          found.set(slice, {
            side: swing.side,
            slice,
            lean: [Math.max(low, Math.min(from, known?.lean[0] ?? 1)), high],
            length: lengthsAfter(swing.length, latest),
            speed: [0, Math.max(speed, known?.speed[1] ?? 0)],
            ticks: latest,
            onward: Math.min(onward, known?.onward ?? Infinity),
            lowest: Math.min(lowest, known?.lowest ?? 0),
          });
        });
      }
    }
    return [...found.values()];
  }

  /**
   * The most speed that a swing gathers between two leans. A tick adds to the speed's square at most the work of gravity and of
   * pumping. As it pushes by the lean that it began with, it adds gravity * speed / 60 for each unit of atanh(lean) too.
   */
  private fastest(speed: number, length: number, start: number, end: number): number {
    const { pumping, keeping, shortest } = CHAIN;
    const push = this.gravity / TICKS_PER_SECOND;
    const from = Math.max(start, LEVEL);
    if (push === 0 || from >= Math.min(end, peakOf(pumping))) return speed;
    // Most of those units pass while it is still slow. One more push takes it past this lean.
    if (from < ALL_BUT_LEVEL && end > ALL_BUT_LEVEL) {
      const past = this.fastest(speed, length, from, ALL_BUT_LEVEL) + push * (1 + pumping);
      return this.fastest(past, length, ALL_BUT_LEVEL, end);
    }
    const weight = 2 * this.gravity * Math.max(length, shortest);
    const middle = clamp(DAMPED, from, end);
    const gathered = speed * speed + weight * (workAt(middle, pumping) - workAt(from, pumping));
    // To end any faster than that it has to go on faster than that, and damping then acts as a push back.
    const across = pumping - ((1 - keeping) * Math.sqrt(gathered)) / push;
    const work = weight * (workAt(clamp(peakOf(across), middle, end), across) - workAt(middle, across));
    const lag = (push * (Math.atanh(end) - Math.atanh(from))) / 2;
    return lag + Math.sqrt(lag * lag + gathered + work) + HAIR;
  }
}
