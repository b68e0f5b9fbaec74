// The runner's whole state. It holds only values and lists that never change, so `{ ...runner }` is a full copy.
import type { Point } from "../geometry";
import type { Level } from "../level/level";
import { LIMITS } from "../level/limits";
import type { Body, Vertical } from "../physics/body";
import type { Sensor } from "../physics/surroundings";
import { SKIN } from "../physics/world";

export const TICKS_PER_SECOND = 60;

export const millisecondsOf = (ticks: number): number => Math.round((1000 * ticks) / TICKS_PER_SECOND);

export const TUNING = {
  fastestFall: 30,
  groundProbe: 2 / 32,
  graceTicks: 6,
  bufferTicks: 6,
  /** How far past everything in the level a fall ends. */
  abyss: 8,
} as const;

export type Outcome = "running" | "won" | "died";

/** The triggers that fire once an attempt and have, latest first. */
export interface Spent {
  readonly sensor: Sensor;
  readonly tick: number;
  /** The furthest right edge of this and all earlier ones. A search for one beyond it can stop here. */
  readonly reach: number;
  readonly earlier: Spent | undefined;
}

export interface Runner extends Body {
  outcome: Outcome;
  tick: number;
  /** Upward, in units a second. */
  velocity: number;
  gravity: Vertical;
  /** On `player.speed`. */
  factor: number;
  grounded: boolean;
  buffer: number;
  grace: number;
  /** Whether the last tick used a press up, or would have. */
  heeded: boolean;
  score: number;
  /** The ids of the triggers that have fired and are still overlapped. */
  latched: readonly number[];
  spent: Spent | undefined;
}

export function startRunner({ player }: Level): Runner {
  const [width, height] = player.kind.size;
  return {
    centre: player.x + width / 2,
    bottom: player.y + SKIN,
    width,
    height,
    outcome: "running",
    tick: 0,
    velocity: 0,
    gravity: -1,
    factor: 1,
    grounded: false,
    buffer: 0,
    grace: 0,
    heeded: false,
    score: 0,
    latched: [],
    spent: undefined,
  };
}

/** The bottom-left corner of its box. */
export function cornerOf({ centre, bottom, width }: Body): Point {
  return [centre - width / 2, bottom];
}

/** Speed effects that multiply without end stop at the limit, either way. */
export function boundedFactor({ player }: Level, factor: number): number {
  return Math.min(Math.max(factor, 1e-6), LIMITS.speed / player.speed);
}
