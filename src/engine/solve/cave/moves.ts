// The whole moves that start from rest: walking, falling, jumping, climbing and hooking a ledge.
import type { Explorer } from "../../cave/explorer";
import { KEY } from "../../rules/keys";
import { hasFooting, LONG, type Pilot } from "./pilot";

/** Takes a pilot that has landed or caught a web, or that hangs still from a creature. */
export type Arrive = (pilot: Pilot) => void;

/** `brinks` are the sides, as keys, on which the floor doesn't simply go on. */
export type Move = (from: Pilot, arrive: Arrive, brinks: readonly number[]) => void;

export const SIDES: readonly number[] = [KEY.left, KEY.right];
export const WAYS = [KEY.left, 0, KEY.right];

/** Ticks from a take-off to the top of the jump, about. */
export const APEX = 20;

export const signOf = (side: number): number => (side === KEY.left ? -1 : Math.sign(side));
export const opposite = (side: number): number => side && KEY.left + KEY.right - side;

/** Holds each side for its ticks, and the last one until it lands or catches a web. */
export function land(
  pilot: Pilot,
  arrive: Arrive,
  last: number,
  ...before: (readonly [side: number, ticks: number])[]
): void {
  if (!before.some(([side, ticks]) => pilot.hold(side | KEY.up, ticks, hasFooting)))
    pilot.hold(last | KEY.up, LONG, hasFooting);
  arrive(pilot);
}

export function jumped(from: Pilot, side: number): Pilot {
  const pilot = from.fork();
  pilot.hold(side | KEY.jump, 1);
  return pilot;
}

/** Throws the hook. Gives the pilot if that holds on a ledge. */
export function hooked(from: Pilot, side: number, steer = side): Pilot | undefined {
  const pilot = from.fork();
  pilot.hold(side | KEY.hook, 1);
  if (pilot.state.hook.state === "outbound") pilot.hold(steer, LONG, ({ hook }) => hook.state !== "outbound");
  const { hook } = pilot.state;
  return hook.state === "hooked" && hook.creature === undefined ? pilot : undefined;
}

export function climbChain(from: Pilot | undefined, arrive: Arrive): void {
  const pilot = from?.fork();
  if (pilot?.hold(KEY.up, LONG, ({ hook }) => hook.state !== "hooked")) arrive(pilot);
}

/** One column to each side, and on a web one row up and down. */
export const walk: Move = (from, arrive) => {
  const { centre, bottom } = from.state;
  const isThere = (state: Explorer): boolean =>
    Math.abs(state.centre - centre) > 0.55 || Math.abs(state.bottom - bottom) > 1.4;
  for (const keys of [...SIDES, KEY.up, KEY.down]) {
    const pilot = from.fork();
    pilot.hold(keys, 1);
    if (SIDES.includes(keys) || pilot.state.isClimbing) pilot.hold(keys, 16, isThere);
    arrive(pilot);
  }
};

export const hop: Move = (from, arrive, brinks) => {
  for (const side of brinks) land(jumped(from, side), arrive, side);
};

export const leap: Move = (from, arrive, brinks) => {
  for (const side of brinks) {
    for (const ticks of [6, 14, 24, 34]) land(jumped(from, side), arrive, 0, [side, ticks]);
    land(jumped(from, 0), arrive, side, [0, 12]);
    // Out from under a ledge, and back on to it.
    land(jumped(from, side), arrive, opposite(side), [side, 10]);
    const off = from.fork();
    if (!off.hold(side, 12, (state) => !hasFooting(state))) continue;
    for (const ticks of [0, 8, 20]) land(off.fork(), arrive, ticks ? opposite(side) : side, [side, ticks], [0, 4]);
    // In the last of the grace.
    off.hold(side, 4);
    land(jumped(off, side), arrive, side);
  }
};

export const jump: Move = (from, arrive) => {
  for (const side of WAYS) land(jumped(from, side), arrive, side);
};

export const hook: Move = (from, arrive) => {
  const high = jumped(from, 0);
  high.hold(0, APEX - 8);
  for (const side of WAYS) {
    const standing = hooked(from, side, 0);
    climbChain(standing ?? hooked(high, side, 0), arrive);
  }
};

/** A start may be in the air, and be steered from there. */
export const fallIn: Move = (from, arrive) => {
  for (const keys of [0, KEY.left, KEY.right]) {
    const pilot = from.fork();
    pilot.hold(keys, 600, ({ grounded }) => grounded);
    arrive(pilot);
  }
};
