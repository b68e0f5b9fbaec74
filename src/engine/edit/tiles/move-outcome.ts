// What a drag of selected tiles looks like before it is made.
import type { Point } from "../../base/geometry";
import type { Layer, Level } from "../../level/level";
import type { Selection } from "../selection";
import type { Cell } from "./cells";
import { layerWith } from "./outcome";
import { cellNear } from "./tile-cells";
import { tilesByLayer } from "./tile-selection";

/** Gives nothing where no neighbour could change, and for creatures, which are not drawn with their layer. */
export function layersAfterMove(level: Level, selection: Selection, by: Point, copies: boolean): Layer[] | undefined {
  const selected = tilesByLayer(level, selection);
  if (!selected.some(([{ tiles }]) => [...tiles.values()].some(({ kind }) => kind.look.type === "auto")))
    return undefined;
  const layers = selected.map(([layer, targets]) => {
    const tileIn = ([column, row]: Cell): Layer["rows"][number][number] =>
      layer.rows[layer.rows.length - 1 - row]?.[column];
    const lifted = targets.map(({ at, covers = " " }) => ({
      cell: cellNear(layer, at),
      tile: layer.tiles.get(covers),
    }));
    const placed = targets.map(({ at }) => ({
      cell: cellNear(layer, [at[0] + by[0], at[1] + by[1]]),
      tile: tileIn(cellNear(layer, at)),
    }));
    return placed.some(({ tile }) => tile?.kind.motion)
      ? undefined
      : layerWith(layer, copies ? placed : [...lifted, ...placed]);
  });
  return layers.every((layer) => layer !== undefined) ? layers : undefined;
}
