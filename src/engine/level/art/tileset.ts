import { cached, memoized } from "../../base/cache";
import type { Point } from "../../base/geometry";
import type { Picture } from "../pictures";
import { DEFAULTS } from "../schema/defaults";
import type { AuthoredTileset } from "../schema/tilesets";

/** Sizes are in pixels. */
export interface Grid {
  readonly tile: Point;
  readonly margin: number;
  readonly spacing: number;
}

export interface Tileset extends Grid {
  readonly name: string;
  /** The file that declares it, from the level's folder. It is empty for the level itself. */
  readonly holder: string;
  /** As it is written there. */
  readonly fields: AuthoredTileset;
  /** The picture's, from the level's folder. */
  readonly path: string;
  /** Absent if it is missing or broken, and then there are no tiles. */
  readonly picture: Picture | undefined;
  readonly columns: number;
  readonly count: number;
}

/** Columns and rows of whole tiles. The margin on the right and at the bottom may be cut off, as in Tiled. */
export function tilesIn({ width, height }: Pick<Picture, "width" | "height">, { tile, margin, spacing }: Grid): Point {
  const fitting = (length: number, side: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (side + spacing)));
  return [fitting(width, tile[0]), fitting(height, tile[1])];
}

export function makeTileset(source: Pick<Tileset, "name" | "holder" | "fields" | "path" | "picture">): Tileset {
  const { tile, margin, spacing } = { ...DEFAULTS.tileset, ...source.fields };
  const [columns, rows] = source.picture ? tilesIn(source.picture, { tile, margin, spacing }) : [0, 0];
  return { ...source, tile, margin, spacing, columns, count: columns * rows };
}

/** The top-left pixel of a tile. */
export function cornerOfTile(
  { tile, margin, spacing, columns }: Grid & Pick<Tileset, "columns">,
  index: number,
): Point {
  const [column, row] = [index % columns, Math.floor(index / columns)];
  return [margin + column * (tile[0] + spacing), margin + row * (tile[1] + spacing)];
}

/** A picture of its own, so that no painter can bleed its neighbours into it. */
export function tileOf(tileset: Tileset, index: number): Picture | undefined {
  const { picture, tile, count } = tileset;
  if (!picture || index >= count) return undefined;
  const corner = cornerOfTile(tileset, index);
  const part = cut(picture, corner, tile);
  corners.set(part, { sheet: picture, corner });
  return part;
}

const corners = new WeakMap<Picture, { readonly sheet: Picture; readonly corner: Point }>();

/** Which tile of which of these tilesets a picture is, if any. */
export function placeInSheet(
  part: Picture,
  tilesets: ReadonlyMap<string, Tileset>,
): { tileset: Tileset; index: number } | undefined {
  const { sheet, corner: [x, y] = [0, 0] } = corners.get(part) ?? {};
  for (const tileset of tilesets.values()) {
    const { picture, tile, margin, spacing, columns } = tileset;
    const index = ((y - margin) / (tile[1] + spacing)) * columns + (x - margin) / (tile[0] + spacing);
    if (picture === sheet && Number.isInteger(index) && index >= 0 && tileOf(tileset, index) === part)
      return { tileset, index };
  }
  return undefined;
}

const partsOf = memoized<Picture, Map<string, Picture>>(() => new Map());

/** The same part of the same picture is the same object. */
export function cut(picture: Picture, [left, top]: Point, [width, height]: Point): Picture {
  return cached(partsOf(picture), `${left} ${top} ${width} ${height}`, () => {
    const rgba = new Uint8ClampedArray(4 * width * height);
    for (let row = 0; row < height; row++) {
      const from = 4 * ((top + row) * picture.width + left);
      rgba.set(picture.rgba.subarray(from, from + 4 * width), 4 * row * width);
    }
    return { width, height, rgba };
  });
}
