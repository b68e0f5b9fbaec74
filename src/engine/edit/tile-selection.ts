// Some of one layer's tiles, moved, copied or flipped as one piece. They replace the tiles that they land on.
import { boundsOf, type Bounds } from "../geometry";
import type { Layer, Thing } from "../level/level";
import type { Prefab } from "../level/schema";
import { brushOf, flipBrush } from "./brush";
import { keyOfCell, MOST_CELLS, type Cell } from "./cells";
import type { Draft, Edit } from "./edit";
import { boundsOfCell, cellAt, type Lattice } from "./surface";
import { legendOf, linesOf } from "./tile-text";
import { isSameFlipped } from "./transform";
import { writeTiles, type TileChange } from "./write-tiles";

export interface Tiles {
  /** Its index. */
  readonly layer: number;
  readonly cells: readonly Cell[];
}

/** `cells` are where the tiles end up, counted from the layer's `at` before the edit. */
export interface TileEdit extends Edit {
  readonly cells: readonly Cell[];
}

export const latticeOf = ({ at, cell }: Layer): Lattice => ({ origin: at, size: cell });

export const nameOfTiles = ({ length }: readonly unknown[]): string => (length === 1 ? "1 tile" : `${length} tiles`);

/** In its place in the level. */
export function tileAt(layer: Layer, cell: Cell): Thing | undefined {
  const tile = layer.rows[layer.rows.length - 1 - cell[1]]?.[cell[0]];
  return tile && placedIn(layer, cell, tile);
}

export function placedIn(layer: Layer, cell: Cell, tile: Thing): Thing {
  const { left, bottom } = boundsOfCell(latticeOf(layer), cell);
  return { kind: tile.kind, x: left + tile.x, y: bottom + tile.y };
}

/** The filled cells that meet `area`, up to one more than a gesture may cover. */
export function cellsIn(layer: Layer, area: Bounds): Cell[] {
  const [left, bottom] = cellAt(latticeOf(layer), [area.left, area.bottom]);
  const [right, top] = cellAt(latticeOf(layer), [area.right, area.top]);
  const cells: Cell[] = [];
  for (let row = Math.max(bottom, 0); row <= Math.min(top, layer.rows.length - 1); row++) {
    const tiles = layer.rows[layer.rows.length - 1 - row] ?? [];
    for (let column = Math.max(left, 0); column <= Math.min(right, tiles.length - 1); column++) {
      if (tiles[column] && cells.push([column, row]) > MOST_CELLS) return cells;
    }
  }
  return cells;
}

/** The sides that the cells don't share with each other, as bounds without width or without height. */
export function rimOf(layer: Layer, cells: readonly Cell[]): Bounds[] {
  const keys = new Set(cells.map(keyOfCell));
  return cells.flatMap(([column, row]) => {
    const box = boundsOfCell(latticeOf(layer), [column, row]);
    const sides = [
      [column - 1, row, { right: box.left }],
      [column + 1, row, { left: box.right }],
      [column, row - 1, { top: box.bottom }],
      [column, row + 1, { bottom: box.top }],
    ] as const;
    return sides.filter(([x, y]) => !keys.has(keyOfCell([x, y]))).map(([, , side]) => ({ ...box, ...side }));
  });
}

/** Finds the character that is written in a cell. */
export function charactersOf(draft: Draft, layer: number): (cell: Cell) => string {
  const lines = linesOf(draft, layer);
  const rows: (string[] | undefined)[] = [];
  return ([column, row]) => (rows[row] ??= Array.from(lines[lines.length - 1 - row] ?? ""))[column] ?? " ";
}

export function moveTiles(draft: Draft, tiles: Tiles, by: Cell, copies = false): TileEdit | undefined {
  const characterAt = charactersOf(draft, tiles.layer);
  const placed = tiles.cells.map((cell): TileChange => ({
    cell: [cell[0] + by[0], cell[1] + by[1]],
    tile: characterAt(cell),
  }));
  return replaceTiles(draft, copies ? "Duplicate" : "Move", copies ? { ...tiles, cells: [] } : tiles, placed);
}

export function removeTiles(draft: Draft, tiles: Tiles): TileEdit | undefined {
  return replaceTiles(draft, "Delete", tiles, []);
}

export function flipTiles(draft: Draft, tiles: Tiles, axis: "x" | "y"): TileEdit | undefined {
  const layer = draft.level.layers[tiles.layer];
  const [characterAt, legend] = [charactersOf(draft, tiles.layer), legendOf(draft, tiles.layer)];
  const along = axis === "x" ? 0 : 1;
  const mirrored = new Map<string, Prefab>();
  for (const [character, { kind }] of layer?.tiles ?? []) {
    // One that is smaller than its cell goes to the other side of it.
    if (kind.size[along] === layer?.cell[along] && isSameFlipped(kind, axis)) continue;
    mirrored.set(character, flipBrush(draft.level, brushOf(legend[character]), axis));
  }
  const { left, bottom, right, top } = boundsOf(tiles.cells);
  const placed = tiles.cells.map((cell): TileChange => ({
    cell: axis === "x" ? [left + right - cell[0], cell[1]] : [cell[0], bottom + top - cell[1]],
    tile: mirrored.get(characterAt(cell)) ?? characterAt(cell),
  }));
  return replaceTiles(draft, "Flip", tiles, placed);
}

export function replaceTiles(
  draft: Draft,
  verb: string,
  taken: Tiles,
  placed: readonly TileChange[],
): TileEdit | undefined {
  const operations = writeTiles(draft, taken.layer, [...taken.cells.map((cell) => ({ cell })), ...placed]);
  if (!operations) return undefined;
  const label = `${verb} ${nameOfTiles(placed.length > 0 ? placed : taken.cells)}`;
  return { label, operations, selection: [], cells: placed.map(({ cell }) => cell) };
}
