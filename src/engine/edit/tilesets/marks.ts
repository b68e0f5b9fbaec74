// Tiles that are marked on a sheet, by their numbers.
import { memoized } from "../../base/cache";
import { tileOf, type Tileset } from "../../level/art/tileset";
import type { Picture } from "../../level/pictures";
import type { Piece } from "./pattern";
import { lookOfTiles } from "./swatches";

export interface Extent {
  /** Its top-left tile. */
  readonly first: number;
  readonly width: number;
  readonly height: number;
}

export function extentOf(columns: number, tiles: readonly number[]): Extent {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const tile of tiles) {
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    [left, top, right, bottom] = [
      Math.min(left, column),
      Math.min(top, row),
      Math.max(right, column),
      Math.max(bottom, row),
    ];
  }
  if (tiles.length === 0) return { first: 0, width: 0, height: 0 };
  return { first: top * columns + left, width: right - left + 1, height: bottom - top + 1 };
}

function rowsOf(columns: number, { first, width, height }: Extent): number[][] {
  return Array.from({ length: height }, (_, down) =>
    Array.from({ length: width }, (_, across) => first + down * columns + across),
  );
}

/** The rectangle with these corners, row by row. */
export const tilesBetween = (columns: number, from: number, to: number): number[] =>
  rowsOf(columns, extentOf(columns, [from, to])).flat();

export const isAscending = (tiles: readonly number[]): boolean =>
  tiles.every((tile, index) => tile > (tiles[index - 1] ?? -1));

/** Whether they are a whole rectangle, in its order. */
export function isRectangle(columns: number, tiles: readonly number[]): boolean {
  const { width, height } = extentOf(columns, tiles);
  return tiles.length === width * height && isAscending(tiles);
}

const isClear = memoized(({ rgba }: Picture) => rgba.every((value, at) => at % 4 !== 3 || value === 0));

export function isBlank(tileset: Tileset, tile: number): boolean {
  const picture = tileOf(tileset, tile);
  return !picture || isClear(picture);
}

/** As they lie on the sheet. */
export function pieceOf(tileset: Tileset, tiles: readonly number[]): Piece {
  const marked = new Set(tiles);
  const rows = rowsOf(tileset.columns, extentOf(tileset.columns, tiles));
  return {
    looks: rows.map((row) => row.map((tile) => (marked.has(tile) ? lookOfTiles(tileset, [tile]) : undefined))),
    pose: {},
  };
}
