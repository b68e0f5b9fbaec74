// One run through a level, as the session and the editor see it.
import type { Color } from "../../base/color";
import type { Bounds, Point } from "../../base/geometry";
import type { Camera, Size } from "../../draw/camera";
import type { DrawList } from "../../draw/draw-list";
import type { Outcome } from "../../level/mechanics/player";
import type { World } from "../../physics/world";
import type { Actor } from "./actor";
import type { Route } from "./keys";

export interface Scene {
  readonly camera: Camera;
  readonly list: DrawList;
}

export interface Extras {
  /** Ticks since the attempt ended. */
  readonly afterwards: number;
  readonly checkpoints: readonly Actor[];
  readonly markColor: Color;
}

export type Footing = "ground" | "free" | "hanging";

/** One run through a level, with the state that is only drawn. */
export interface Attempt {
  readonly world: World;
  readonly actor: Actor;
  /** From 0 to 1, which only a win reaches. */
  readonly progress: number;
  /** How far the player's picture has turned, counter-clockwise. */
  readonly angle: number;
  readonly footing: Footing;
  /** The side to which a jump off a wall has just turned the player. */
  readonly kick?: number;
  /** In a game whose deaths are part of one run: the attempt after one, if it has come to a checkpoint. */
  respawn?(): Attempt | undefined;
  tick(keys: number, size: Size): void;
  cameraIn(size: Size): Camera;
  sceneIn(size: Size, extras: Extras): Scene;
  copy(): Attempt;
  /** The same moment in a new version of the level, unless something solid now stands where the player is. */
  carriedTo(world: World): Attempt | undefined;
}

/** Where the player's centre, or its hook, would go from a point. */
export interface Reach {
  readonly points: readonly Point[];
  readonly outcome: Outcome;
  /** The player's box at the take-off and at the end. */
  readonly boxes: readonly Bounds[];
  /** A hook's throw, and whether it would hold. */
  readonly hook?: "holds" | "misses";
}

/** The solver's route, with the version of the level that it goes through. */
export interface Guide {
  readonly world: World;
  readonly route: Route;
}
