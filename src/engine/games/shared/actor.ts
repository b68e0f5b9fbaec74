// What the player has in every game, beyond what effects may change.
import { LIMITS } from "../../base/limits";
import { TICKS_PER_SECOND } from "../../base/time";
import type { Level } from "../../level/level";
import { PLAYER } from "../../level/mechanics/player";
import { field, output, type StateOf } from "../../level/mechanics/state";
import type { Spent } from "../../physics/moment";
import { KEY, TAP } from "./keys";

export const [GRACE_TICKS, BUFFER_TICKS] = [6, 6];

/**
 * Each tick ends on this grid, which holds sixtieths of sixtieths of decimal numbers exactly. So rounding errors don't
 * add up, and two runs that should meet in one state do, to the last bit.
 */
export const GRID = TICKS_PER_SECOND ** 2 * 1e6;

export const onGrid = (value: number): number => Math.round(value * GRID) / GRID;

export const ACTOR = {
  ...PLAYER,
  tick: field(0),
  /** The y of each guard. */
  guards: field<readonly number[]>([]),
  /** The keys of the last tick. */
  held: field(0),
  grounded: field(false),
  /** The ticks for which an early press still counts. */
  buffer: field(0),
  /** Whether the last tick used a press up, or would have. */
  tookPress: output(false),
  /** The ids of the triggers that have fired and are still overlapped. */
  latched: field<readonly number[]>([]),
  spent: field<Spent | undefined>(undefined),
};

export type Actor = StateOf<typeof ACTOR>;

/** Gives the keys that have gone down since the last tick. */
export function beginTick(actor: Actor, keys: number): number {
  const pressed = (keys & ~TAP & ~actor.held) | (keys & TAP ? KEY.jump : 0);
  actor.held = keys & ~TAP;
  actor.tick++;
  return pressed;
}

/** A key that is held presses again whenever the player is grounded. */
export const wantsJump = ({ held, grounded }: Actor, pressed: number): boolean =>
  ((pressed | (grounded ? held : 0)) & KEY.jump) > 0;

const LEEWAY = { graceTicks: GRACE_TICKS, bufferTicks: BUFFER_TICKS };

/** Runs the buffer and the grace down, or fills them. Tells whether the player jumps, which empties both. */
export function takesOff(actor: Actor, isPressed: boolean, hasFooting: boolean, leeway = LEEWAY): boolean {
  actor.buffer = isPressed ? leeway.bufferTicks : Math.max(0, actor.buffer - 1);
  actor.grace = hasFooting ? leeway.graceTicks : Math.max(0, actor.grace - 1);
  actor.tookPress = actor.grace > 0;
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

/** Speed effects that multiply without end stop at the limit, either way. */
export function boundedFactor({ player }: Level, factor: number): number {
  return Math.min(Math.max(factor, 1e-6), LIMITS.speed / player.speed);
}
