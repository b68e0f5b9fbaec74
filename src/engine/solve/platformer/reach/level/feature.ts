// A thing of a level that matters to play, or a block of tiles that are alike.
import type { Bounds } from "../../../../base/geometry";
import type { Thing } from "../../../../level/level";
import type { Creature } from "../../../../physics/creature";

export interface TriggerPromise {
  /** A player who overlaps it is, from then on, in a condition that it would not change. */
  readonly isKept: boolean;
  /** A flag of the proof's own, which is set once it has fired. Without one it is taken to fire again and again. */
  readonly spentFlag: string | undefined;
}

export interface Feature {
  readonly thing: Thing;
  readonly id: number;
  /** Its collider, or those of a block of tiles. Of what moves, where that starts. */
  bounds: Bounds;
  /** Holds it wherever it goes. */
  range: Bounds;
  readonly creature: Creature | undefined;
  /** In which triggers fire. */
  readonly order: number;
  /** Whether its trigger may change the player's speed or condition. */
  readonly isDevice: boolean;
  /** The overlap that its trigger needs. */
  readonly brush: number;
  /** The overlap that is enough. In a cave a trigger doesn't fire for one that lies within rock. */
  readonly sureBrush: number;
  /** Whether no player is left where it overlaps this. */
  isFatal: boolean;
  /** Whether its trigger is one that kills, and no finish. */
  readonly isOnlyFatal: boolean;
  /** What its trigger is sure to do, if it changes the player's condition. */
  promise: TriggerPromise | undefined;
  /** For a lift: how far it and those near it may move a player in one tick. */
  slack: number;
  /** All that the proof knows of it. It is the same in every version of the level that has it. */
  key: string;
}

/** Floors and blocks of tiles end at multiples of this, so that an edit changes only what is near it. */
export const SECTION = 16;
