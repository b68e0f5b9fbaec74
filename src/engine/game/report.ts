// What the canvas is told of the game.
import type { Bounds, Point } from "../geometry";
import type { Outcome } from "../runner/runner";

/** The way that the player's centre went. */
export interface Trail {
  readonly id: number;
  readonly points: readonly Point[];
  readonly outcome: Outcome;
}

export interface RunReport {
  /** The points that are new since the last report. */
  readonly trail: Trail;
  readonly box: Bounds;
  readonly angle: number;
  /** What the terminal shows. */
  readonly view: Bounds;
}

export interface Arc {
  readonly points: readonly Point[];
  readonly outcome: Outcome;
  /** The player's box at the take-off and at the end. */
  readonly boxes: readonly Bounds[];
  /** What the terminal would show at the take-off. */
  readonly view: Bounds;
}
