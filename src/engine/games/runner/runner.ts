// The runner's whole state.
import type { Point } from "../../base/geometry";
import type { Level } from "../../level/level";
import { output, startOf, type StateOf } from "../../level/mechanics/state";
import type { Body } from "../../physics/body";
import { SKIN } from "../../physics/contact";
import { ACTOR } from "../shared/actor";

export const TUNING = {
  fastestFall: 30,
  groundProbe: 2 / 32,
  /** How far past everything in the level a fall ends. */
  abyss: 8,
} as const;

export const RUNNER_STATE = {
  ...ACTOR,
  // Nothing moves in a runner, and the floor is probed in each tick.
  tick: output(0),
  grounded: output(false),
};

export type Runner = StateOf<typeof RUNNER_STATE>;

const START = startOf(RUNNER_STATE);

export function startRunner({ player }: Level): Runner {
  const [width, height] = player.kind.size;
  return { ...START, centre: player.x + width / 2, bottom: player.y + SKIN, width, height };
}

/** The bottom-left corner of its box. */
export function cornerOf({ centre, bottom, width }: Body): Point {
  return [centre - width / 2, bottom];
}
