import type { Bounds } from "../../engine/base";
import type { MapProblem, MapState, ToWebview } from "../../engine/protocol";
import { tracked } from "./signals";

/** What a canvas knows of the map that it previews. */
export class MapPreview {
  @tracked accessor state: MapState = { levels: [] };
  @tracked accessor problems: readonly MapProblem[] = [];
  /** The row of the panel that was clicked, and the place that the canvas rings for it. */
  @tracked accessor shown: { readonly id: string; readonly place: Bounds | undefined } | undefined;

  receive(message: ToWebview): void {
    if (message.type === "map") [this.state, this.shown] = [message.map, undefined];
    if (message.type === "mapProblems") this.problems = message.problems;
  }
}
