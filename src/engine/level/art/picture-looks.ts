// The looks that are made of pictures.
import { cached, memoized } from "../../base/cache";
import { type Bounds, boundsAt, type Point } from "../../base/geometry";
import type { Decoded, Picture } from "../pictures";
import { DEFAULTS } from "../schema/defaults";
import type { AuthoredLook } from "../schema/schema";
import type { AutoLook } from "../schema/tilesets";
import { casesOf, LAYOUTS, tilesByNeighbours } from "./layouts";
import { tileOf, type Tileset } from "./tileset";

/** What a level's looks may name. */
export interface Art {
  /** By its path from the level's folder. */
  readonly pictures: Pick<ReadonlyMap<string, Decoded>, "get">;
  readonly tilesets: ReadonlyMap<string, Tileset>;
  /** The size of an auto look's tiles where they fill an object. */
  readonly cell: Point;
}

export const NO_ART: Art = { pictures: new Map(), tilesets: new Map(), cell: [1, 1] };

/** A `place` is relative to the thing's box, before that is flipped or turned. */
export type PictureLook =
  | { readonly type: "image"; readonly picture: Picture; readonly place: Bounds }
  | {
      readonly type: "tile";
      readonly frames: readonly Picture[];
      readonly on: readonly Picture[] | undefined;
      readonly fps: number;
      readonly place: Bounds;
    }
  | {
      readonly type: "auto";
      /** By the set of neighbours. Looks that share this list count as each other's neighbours. */
      readonly tiles: readonly Picture[];
      readonly joins: string;
      readonly bleed: boolean;
      readonly cell: Point;
    };

type Authored = Extract<AuthoredLook, { type: PictureLook["type"] }>;

/** Nothing, if a picture or a tile of it is missing. */
export function makePictureLook(look: Authored, box: Point, art: Art): PictureLook | undefined {
  if (look.type === "image") {
    const picture = art.pictures.get(look.path);
    return typeof picture === "object" ? { type: "image", picture, place: placeOf(look, box) } : undefined;
  }
  const tileset = art.tilesets.get(look.tileset);
  if (!tileset) return undefined;
  if (look.type === "auto") {
    const tiles = autoTilesOf(look, tileset);
    return tiles && { type: "auto", tiles, joins: look.joins ?? "", bleed: look.bleed ?? false, cell: art.cell };
  }
  const [frames, on] = [picturesOf(look.frames, tileset), look.on && picturesOf(look.on, tileset)];
  if (!frames || (look.on && !on)) return undefined;
  return { type: "tile", frames, on, fps: look.fps ?? DEFAULTS.glyphs.fps, place: placeOf(look, box) };
}

function placeOf({ size, offset }: Exclude<Authored, AutoLook>, box: Point): Bounds {
  const [[width, height], [x, y]] = [size ?? box, offset ?? DEFAULTS.look.offset];
  return boundsAt((box[0] - width) / 2 + x, y, width, height);
}

function picturesOf(tiles: readonly number[], tileset: Tileset): Picture[] | undefined {
  const pictures = tiles.flatMap((tile) => tileOf(tileset, tile) ?? []);
  return pictures.length === tiles.length ? pictures : undefined;
}

/** By the sheet's picture, which outlives an edit of the level. */
const tablesOf = memoized<Picture, Map<string, readonly Picture[] | undefined>>(() => new Map());

function autoTilesOf(look: AutoLook, tileset: Tileset): readonly Picture[] | undefined {
  const { picture, tile, margin, spacing, columns } = tileset;
  if (!picture || !fitsAcross(look, tileset)) return undefined;
  const cases = casesOf(look, columns);
  const key = String([tile, margin, spacing, cases]);
  return cached(tablesOf(picture), key, () => picturesOf(tilesByNeighbours(cases), tileset));
}

/** A layout that starts too far right would go on in the next row, with tiles that nobody meant. */
export function fitsAcross(look: AutoLook, { columns }: Tileset): boolean {
  const { layout, first } = { ...DEFAULTS.auto, ...look };
  return Object.keys(look.tiles ?? {}).length > 0 || (first % columns) + (LAYOUTS[layout][0]?.length ?? 0) <= columns;
}
