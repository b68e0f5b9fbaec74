import { type Bounds, boundsAt, cornersOf, type Point, turn } from "../../base/geometry";
import type { Figure } from "../maps/plan";
import type { TiledObject } from "./schema";

/** An object's outline. `box` is from its x and y, about which it turns. */
export function figureOf(object: TiledObject, [shiftX, shiftY]: Point, box?: Bounds): Figure {
  const { x = 0, y = 0, width = 0, height = 0, rotation = 0, polygon, polyline, ellipse, capsule, text } = object;
  const local =
    (polygon ?? polyline)?.map((point): Point => [point.x, point.y]) ?? cornersOf(box ?? boundsAt(0, 0, width, height));
  const types = { polygon, line: polyline, ellipse, capsule, text };
  return {
    type: (Object.keys(types) as (keyof typeof types)[]).find((type) => types[type]) ?? "box",
    // With y pointing down, this is Tiled's clockwise turn.
    points: turn(local, rotation, [0, 0]).map(([u, v]) => [shiftX + x + u, shiftY + y + v]),
    isTurned: rotation % 360 !== 0,
  };
}
