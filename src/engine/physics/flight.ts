import type { Point } from "../base/geometry";
import { TICKS_PER_SECOND } from "../base/time";

export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly isHeadingLeft: boolean;
}

interface Leg {
  readonly from: Point;
  readonly to: Point;
  readonly start: number;
  readonly ticks: number;
}

/** Straight from a start to the first point of a loop, and then round and round. Its place is a function of the tick. */
export class Flight {
  /** The tick on which it joins the loop, and the ticks that one round takes. */
  readonly lead: number;
  readonly period: number;
  private readonly legs: Leg[] = [];

  constructor(
    readonly start: Point,
    readonly loop: readonly Point[],
    speed: number,
  ) {
    let [from, tick] = [start, 0];
    const fly = (to: Point): void => {
      const [across, up] = [to[0] - from[0], to[1] - from[1]];
      const ticks = Math.ceil((Math.sqrt(across * across + up * up) / speed) * TICKS_PER_SECOND - 1e-6);
      if (ticks > 0) this.legs.push({ from, to, start: tick, ticks });
      [from, tick] = [to, tick + Math.max(0, ticks)];
    };
    loop.slice(0, 1).forEach(fly);
    this.lead = tick;
    [...loop.slice(1), ...loop.slice(0, 1)].forEach(fly);
    this.period = Math.max(1, tick - this.lead);
  }

  /** Counts from 0 in each round, and is negative before the first. */
  phaseOf(tick: number): number {
    return tick < this.lead ? tick - this.lead : (tick - this.lead) % this.period;
  }

  poseAt(tick: number): Pose {
    const now = this.lead + this.phaseOf(tick);
    const leg = this.legAt(now);
    if (!leg) return { x: this.start[0], y: this.start[1], isHeadingLeft: false };
    const { from, to, start, ticks } = leg;
    const share = Math.min(1, (now - start) / ticks);
    return {
      x: from[0] + (to[0] - from[0]) * share,
      y: from[1] + (to[1] - from[1]) * share,
      isHeadingLeft: to[0] < from[0],
    };
  }

  private legAt(tick: number): Leg | undefined {
    let [low, high] = [0, this.legs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.legs[middle]?.start ?? 0) <= tick) low = middle + 1;
      else high = middle;
    }
    return this.legs[low - 1];
  }
}
