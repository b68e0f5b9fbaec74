import { grow } from "../../engine/base";
import { PanTool } from "./pan";
import type { Preview } from "./tool";

/** In pixels, around the thing that the panel shows. */
const RINGS = [2, 3, 4, 8];

/** The only tool of a map's preview. */
export class LookTool extends PanTool {
  override preview(): Preview {
    const { map, view } = this.core;
    const place = map?.shown?.place;
    return place ? { outlines: RINGS.map((gap) => grow(place, gap / view.scale, gap / view.scale)) } : {};
  }
}
