// What the player has in both games. A state holds only values and lists that never change, so a spread copies it.
import type { Body } from "../physics/body";
import type { Sensor } from "../physics/surroundings";

export const TICKS_PER_SECOND = 60;

export const millisecondsOf = (ticks: number): number => Math.round((1000 * ticks) / TICKS_PER_SECOND);

export const [GRACE_TICKS, BUFFER_TICKS] = [6, 6];

/**
 * Each tick ends on this grid, which holds sixtieths of sixtieths of decimal numbers exactly. So rounding errors don't
 * add up, and two runs that should meet in one state do, to the last bit.
 */
export const GRID = TICKS_PER_SECOND ** 2 * 1e6;

export const onGrid = (value: number): number => Math.round(value * GRID) / GRID;

export type Outcome = "running" | "won" | "died";

/** The triggers that fire once an attempt and have, latest first. */
export interface Spent {
  readonly sensor: Sensor;
  readonly tick: number;
  /** The furthest right edge of this and all earlier ones. A search for one beyond it can stop here. */
  readonly reach: number;
  readonly earlier: Spent | undefined;
}

export interface Actor extends Body {
  outcome: Outcome;
  tick: number;
  /** Upward, in units a second. */
  velocity: number;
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

export function startActor(body: Body): Actor {
  const counters = { tick: 0, velocity: 0, buffer: 0, grace: 0, score: 0 };
  return { ...body, ...counters, outcome: "running", grounded: false, heeded: false, latched: [], spent: undefined };
}

/** Runs the buffer and the grace down, or fills them. Tells whether the player jumps, which empties both. */
export function takesOff(actor: Actor, isPressed: boolean, hasFooting: boolean): boolean {
  actor.buffer = isPressed ? BUFFER_TICKS : Math.max(0, actor.buffer - 1);
  actor.grace = hasFooting ? GRACE_TICKS : Math.max(0, actor.grace - 1);
  actor.heeded = actor.grace > 0;
  if (actor.buffer === 0 || actor.grace === 0) return false;
  actor.buffer = 0;
  leaveFloor(actor);
  return true;
}

export function leaveFloor(actor: Actor): void {
  actor.grace = 0;
  actor.grounded = false;
}

export function endTick(actor: Actor): void {
  actor.centre = onGrid(actor.centre);
  actor.bottom = onGrid(actor.bottom);
  actor.velocity = onGrid(actor.velocity);
}
