// The graph's nodes, and its edges.
import type { Bounds } from "../../../base/geometry";
import type { Condition } from "./conditions";
import type { Foothold } from "./foothold";
import type { Arrival, Spread } from "./spread";

export interface Edge extends Arrival {
  readonly to: Place;
}

/** A foothold under one set of flags. */
export interface Place {
  readonly index: number;
  readonly foothold: Foothold;
  readonly condition: Condition;
  /** In the level's coordinates. */
  readonly area: Bounds;
  /** Both are empty until it has been followed. */
  edges: readonly Edge[];
  spread: Spread | undefined;
}
