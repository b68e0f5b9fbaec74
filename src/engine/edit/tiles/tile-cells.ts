// A tile layer's cells, which are counted from its `at`.
import type { Point } from "../../base/geometry";
import type { Layer, Thing } from "../../level/level";
import { boundsOfCell, type Cell, type Lattice } from "./cells";

export const latticeOf = ({ at, cell }: Layer): Lattice => ({ origin: at, size: cell });

/** The cell whose bottom-left corner is nearest. */
export function cellNear({ at, cell }: Layer, [x, y]: Point): Cell {
  return [Math.round((x - at[0]) / cell[0]) + 0, Math.round((y - at[1]) / cell[1]) + 0];
}

/** In its place in the level. */
export function tileAt(layer: Layer, cell: Cell): Thing | undefined {
  const tile = layer.rows[layer.rows.length - 1 - cell[1]]?.[cell[0]];
  return tile && placedIn(layer, cell, tile);
}

export function placedIn(layer: Layer, cell: Cell, tile: Thing): Thing {
  const { left, bottom } = boundsOfCell(latticeOf(layer), cell);
  return { kind: tile.kind, x: left + tile.x, y: bottom + tile.y };
}
