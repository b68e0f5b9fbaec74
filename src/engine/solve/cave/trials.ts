// Which moves are tried where, and in what order.
import { fallIn, hook, hop, jump, leap, walk, type Move } from "./moves";
import { board, ride } from "./rides";
import { dangle, swing } from "./swings";

export type Skill = "hook" | "swing" | "ride" | "lure" | "roam";

/** A move that is tried at each place with a brink, and in one of `every` columns elsewhere. */
export interface Trial {
  readonly move: Move;
  readonly every: number;
  readonly needs?: Skill;
  /** It costs so little that it is tried before any goal is known to need it. */
  readonly isPlain?: true;
}

export const FALLING: Trial = { move: fallIn, every: 1, isPlain: true };
export const RIDING: Trial = { move: ride, every: 1 };

/** From the cheapest. */
export const ROUNDS: readonly (readonly Trial[])[] = [
  [
    { move: walk, every: 1, isPlain: true },
    { move: hop, every: Infinity, isPlain: true },
  ],
  [
    { move: leap, every: Infinity },
    { move: jump, every: 4 },
    { move: hook, every: 4, needs: "hook" },
  ],
  [
    { move: board, every: 6, needs: "ride" },
    { move: swing, every: Infinity, needs: "swing" },
  ],
  [
    { move: jump, every: 1 },
    { move: hook, every: 1, needs: "hook" },
    { move: dangle, every: Infinity, needs: "swing" },
  ],
];

export const LAST_ROUND = ROUNDS.length - 1;
