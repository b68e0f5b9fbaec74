// The runner's whole state.
import type { Point } from "../geometry";
import type { Level } from "../level/level";
import { LIMITS } from "../level/limits";
import type { Body, Vertical } from "../physics/body";
import { SKIN } from "../physics/world";
import { startActor, type Actor } from "../rules/actor";

export const TUNING = {
  fastestFall: 30,
  groundProbe: 2 / 32,
  /** How far past everything in the level a fall ends. */
  abyss: 8,
} as const;

export interface Runner extends Actor {
  gravity: Vertical;
  /** On `player.speed`. */
  factor: number;
}

export function startRunner({ player }: Level): Runner {
  const [width, height] = player.kind.size;
  return {
    ...startActor({ centre: player.x + width / 2, bottom: player.y + SKIN, width, height }),
    gravity: -1,
    factor: 1,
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
