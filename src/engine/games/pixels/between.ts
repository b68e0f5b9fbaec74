// A display may be faster than the game, or out of step with it, so a picture shows a moment between two ticks.
import { type Bounds, boundsAt, clamp, type Point } from "../../base/geometry";
import type { Actor } from "../shared/actor";
import type { Area } from "../shared/attempt";

export const between = (from: number, to: number, share: number): number => from + (to - from) * share;

export const pointBetween = (from: Point, to: Point, share: number): Point => [
  between(from[0], to[0], share),
  between(from[1], to[1], share),
];

/** Only for drawing: its tick is not whole. */
export function actorBetween<State extends Actor>(before: State, after: State, share: number): State {
  return {
    ...after,
    centre: between(before.centre, after.centre, share),
    // A change of size is not gradual, and would lift the feet off a ceiling.
    bottom: before.height === after.height ? between(before.bottom, after.bottom, share) : after.bottom,
    tick: between(before.tick, after.tick, share),
    guards: after.guards.map((y, index) => between(before.guards[index] ?? y, y, share)),
  };
}

export const viewAround = ([x, y]: Point, { width, height }: Area): Bounds =>
  boundsAt(x - width / 2, y - height / 2, width, height);

/** The share of the way to its goal that the picture's middle moves in a tick, and the most of the picture that it lags by. */
const [EASING, MOST_LAG] = [0.18, 0.1];

/** A tick on from `from`, so that a picture that is `length` long never starts or stops with a jolt. */
export const eased = (from: number, goal: number, length: number): number =>
  clamp(between(from, goal, EASING), goal - MOST_LAG * length, goal + MOST_LAG * length);
