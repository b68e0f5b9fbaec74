// What a stroke on a tile layer looks like before it is made.
import { LIMITS } from "../../base/limits";
import { neighboursWhere } from "../../level/art/neighbours";
import type { Layer, Thing } from "../../level/level";
import { boundsOfCell, type Cell, keyOfCell } from "./cells";
import { latticeOf, placedIn } from "./tile-cells";

/** Without a tile, the cell is emptied. */
export interface Placed {
  readonly cell: Cell;
  readonly tile?: Thing;
}

/** Auto-tiles join each other. */
export function ghostsOf(layer: Layer, tiles: readonly Placed[]): Thing[] {
  const joining = new Set(tiles.flatMap(({ cell, tile }) => (tile?.kind.look.type === "auto" ? keyOfCell(cell) : [])));
  return tiles.flatMap(({ cell, tile }) => {
    if (!tile) return [];
    const ghost = placedIn(layer, cell, tile);
    if (joining.size === 0) return ghost;
    const isAlike = (across: number, up: number): boolean => joining.has(keyOfCell([cell[0] + across, cell[1] + up]));
    return { ...ghost, neighbours: neighboursWhere(isAlike) };
  });
}

/** Rows that don't change are the same arrays. Gives nothing for a stroke that is too far away to be written. */
export function layerWith(layer: Layer, tiles: readonly Placed[]): Layer | undefined {
  const height = layer.rows.length;
  let [left, bottom, top] = height > 0 ? [0, 0, height - 1] : [Infinity, Infinity, -Infinity];
  let right = -Infinity;
  for (const { cell, tile } of tiles) {
    if (!tile) continue;
    [left, right] = [Math.min(left, cell[0]), Math.max(right, cell[0])];
    [bottom, top] = [Math.min(bottom, cell[1]), Math.max(top, cell[1])];
  }
  if (top < bottom || (top - bottom + 1) * Math.max(1, right - left) > LIMITS.cells) return undefined;
  const indent = new Array<undefined>(height > 0 ? -left : 0).fill(undefined);
  const rows = Array.from({ length: top - bottom + 1 }, (_, fromTop) => {
    const row = layer.rows[height - 1 - top + fromTop] ?? [];
    return indent.length > 0 ? [...indent, ...row] : row;
  });
  const touched = new Map<number, (Thing | undefined)[]>();
  for (const { cell, tile } of tiles) {
    const [row, column] = [top - cell[1], cell[0] - left];
    if (!tile && !rows[row]?.[column]) continue;
    const copy = touched.get(row) ?? [...(rows[row] ?? [])];
    copy[column] = tile;
    touched.set(row, (rows[row] = copy));
  }
  // A layer knows the bounds and the neighbours of its tiles by its legend.
  const fresh = [...new Set(tiles.flatMap(({ tile }) => tile ?? []))].map((tile, at) => [`new ${at}`, tile] as const);
  const corner = boundsOfCell(latticeOf(layer), [left, bottom]);
  return { ...layer, at: [corner.left, corner.bottom], rows, tiles: new Map([...layer.tiles, ...fresh]) };
}
