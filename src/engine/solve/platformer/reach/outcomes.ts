// Where the results of a step go.
import type { Box } from "./box";
import type { Foothold } from "./foothold";
import type { Item } from "./level/items";
import { Traces } from "./traces";

export interface Outcomes {
  readonly traces: Pick<Traces, "noteOrigin" | "noteCheckpoint">;
  /** States in flight, which are to be stepped in their turn. */
  add(box: Box): void;
  reach(footholds: readonly Foothold[], from: Box): void;
  /** A finish, or a thing to collect. With no item it is the side of the level that wins. */
  take(item: Item | undefined, wins: boolean, from: Box): void;
}
