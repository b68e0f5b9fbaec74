// The whole moves that start from rest: walking, falling, jumping, climbing and hooking a ledge.
import type { Explorer } from "../../games/platformer/explorer";
import { KEY } from "../../games/shared/keys";
import { hasFooting, LONG, type Playthrough } from "./playthrough";

/** Takes a playthrough that has landed or caught a web, or that hangs still from a creature. */
export type Arrive = (playthrough: Playthrough) => void;

/** `brinks` are the sides, as keys, on which the floor doesn't simply go on. */
export type Move = (from: Playthrough, arrive: Arrive, brinks: readonly number[]) => void;

export const SIDES: readonly number[] = [KEY.left, KEY.right];
export const WAYS = [KEY.left, 0, KEY.right];

/** Ticks from a take-off to the top of the jump, about. */
export const APEX = 20;

export const signOf = (side: number): number => (side === KEY.left ? -1 : Math.sign(side));
export const opposite = (side: number): number => side && KEY.left + KEY.right - side;

/** Holds each side for its ticks, and the last one until it lands or catches a web. */
export function land(
  playthrough: Playthrough,
  arrive: Arrive,
  last: number,
  ...before: (readonly [side: number, ticks: number])[]
): void {
  if (!before.some(([side, ticks]) => playthrough.hold(side | KEY.up, ticks, hasFooting)))
    playthrough.hold(last | KEY.up, LONG, hasFooting);
  arrive(playthrough);
}

export function jumped(from: Playthrough, side: number): Playthrough {
  const playthrough = from.fork();
  playthrough.hold(side | KEY.jump, 1);
  return playthrough;
}

/** Throws the hook. Gives the playthrough if that holds on a ledge. */
export function hooked(from: Playthrough, side: number, steer = side): Playthrough | undefined {
  const playthrough = from.fork();
  playthrough.hold(side | KEY.hook, 1);
  if (playthrough.state.hook.state === "outbound")
    playthrough.hold(steer, LONG, ({ hook }) => hook.state !== "outbound");
  const { hook } = playthrough.state;
  return hook.state === "hooked" && hook.creature === undefined ? playthrough : undefined;
}

export function climbChain(from: Playthrough | undefined, arrive: Arrive): void {
  const playthrough = from?.fork();
  if (playthrough?.hold(KEY.up, LONG, ({ hook }) => hook.state !== "hooked")) arrive(playthrough);
}

/** One column to each side, and on a web one row up and down. */
export const walk: Move = (from, arrive) => {
  const { centre, bottom } = from.state;
  const isThere = (state: Explorer): boolean =>
    Math.abs(state.centre - centre) > 0.55 || Math.abs(state.bottom - bottom) > 1.4;
  for (const keys of [...SIDES, KEY.up, KEY.down]) {
    const playthrough = from.fork();
    playthrough.hold(keys, 1);
    if (SIDES.includes(keys) || playthrough.state.isClimbing) playthrough.hold(keys, 16, isThere);
    arrive(playthrough);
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
    const playthrough = from.fork();
    playthrough.hold(keys, 600, ({ grounded }) => grounded);
    arrive(playthrough);
  }
};
