// The tilesets of a map that is written: the level's own sheets, and sheets into which all other looks are drawn.
import { createHash } from "node:crypto";
import { encode } from "fast-png";
import { type Bounds, boundsAt, cached, LIMITS, type Point, shift } from "../../../engine/base";
import type { Manifest } from "../../../engine/convert";
import { drawThing } from "../../../engine/draw";
import { GenerationError } from "../../../engine/generate";
import {
  type AuthoredLevel,
  type Level,
  type Picture,
  placeInSheet,
  type Thing,
  type Tileset,
} from "../../../engine/level";
import { Bitmap, sizeOf } from "../picture/bitmap";
import type { MapTile, MapTileset } from "./format";

/** A tile whose global id is known only once all tilesets are. */
export interface Chosen {
  readonly sheet: Sheet;
  readonly id: number;
  readonly flags: number;
}

type Said = Omit<MapTile, "id" | "animation">;

interface Sheet {
  readonly tiles: Map<number, MapTile>;
  readonly source: Tileset | { readonly size: Point; readonly offset: Point; readonly pictures: Picture[] };
  firstgid: number;
}

export const [FLIP_X, FLIP_Y] = [0x80000000, 0x40000000];

/** A sheet that is drawn is at most this wide and high, but for a single tile that is larger. */
const SHEET_SIDE = 2048;

export const gidOf = ({ sheet, id, flags }: Chosen): number => sheet.firstgid + id + flags;

export class Sheets {
  private readonly sheets: Sheet[] = [];
  private readonly chosen = new Map<string, Omit<Chosen, "flags">>();
  private pixels = 0;

  constructor(
    private readonly level: Level,
    /** Pixels to a unit. */
    private readonly scale: Point,
  ) {}

  /** A tile of one of the level's own sheets, if these pictures are. A tile that means two things takes the sheet twice. */
  ofSheet(frames: readonly Picture[], fps: number, said: Said): Omit<Chosen, "flags"> | undefined {
    const places = frames.map((picture) => placeInSheet(picture, this.level.tilesets));
    const [first] = places;
    if (!first || places.some((place) => place?.tileset !== first.tileset)) return undefined;
    const { tileset, index } = first;
    const tile = {
      id: index,
      ...said,
      animation: animationOf(
        places.map((place) => place?.index ?? 0),
        fps,
      ),
    };
    return cached(this.chosen, JSON.stringify([tileset.name, tile]), () => {
      const sheet =
        this.sheets.find(({ source, tiles }) => source === tileset && !tiles.has(index)) ?? this.add(tileset);
      sheet.tiles.set(index, tile);
      return { sheet, id: index };
    });
  }

  /** `frame` is what the tile shows, from the thing's corner, and `offset` is in pixels. */
  drawn(thing: Thing, frame: Bounds, offset: Point, said: Said): Omit<Chosen, "flags"> {
    const { look } = thing.kind;
    const [count, fps] = look.type === "tile" || look.type === "glyphs" ? [look.frames.length, look.fps] : [1, 1];
    const size = sizeOf(frame, this.scale);
    this.pixels += count * size[0] * size[1];
    if (this.pixels > LIMITS.pixels)
      throw new GenerationError(`its looks would take more than the limit of ${LIMITS.pixels} pixels`);
    const pictures = Array.from({ length: count }, (_, index) => {
      const bitmap = new Bitmap(shift(frame, thing.x, thing.y), this.scale, 0);
      bitmap.paint(drawThing(thing, (index + 0.5) / fps, 0));
      return bitmap;
    });
    const room = Math.floor(SHEET_SIDE / size[0]) * Math.floor(SHEET_SIDE / size[1]);
    const fits = ({ source }: Sheet): boolean =>
      "pictures" in source &&
      String([source.size, source.offset]) === String([size, offset]) &&
      source.pictures.length + count <= room;
    const sheet = this.sheets.find(fits) ?? this.add({ size, offset, pictures: [] });
    const id = "pictures" in sheet.source ? sheet.source.pictures.push(...pictures) - count : 0;
    sheet.tiles.set(id, {
      id,
      ...said,
      animation: animationOf(
        pictures.map((_, index) => id + index),
        fps,
      ),
    });
    return { sheet, id };
  }

  /** Gives every tile its global id. */
  finish(resolved: AuthoredLevel, manifest: Manifest): MapTileset[] {
    let next = 1;
    const names = new Map<string, number>();
    const isDrawn = ({ source }: Sheet): number => Number("pictures" in source);
    return this.sheets
      .toSorted((a, b) => isDrawn(a) - isDrawn(b))
      .map((sheet) => {
        const { source } = sheet;
        const { name, ...set } = "pictures" in source ? drawnSet(source, manifest) : ownSet(source, resolved);
        const count = (names.get(name) ?? 0) + 1;
        names.set(name, count);
        [sheet.firstgid, next] = [next, next + set.tilecount];
        const tiles = [...sheet.tiles.values()].sort((a, b) => a.id - b.id);
        return { firstgid: sheet.firstgid, name: count > 1 ? `${name} ${count}` : name, ...set, tiles };
      });
  }

  private add(source: Sheet["source"]): Sheet {
    const sheet = { source, tiles: new Map<number, MapTile>(), firstgid: 0 };
    this.sheets.push(sheet);
    return sheet;
  }
}

const animationOf = (ids: readonly number[], fps: number): MapTile["animation"] =>
  ids.length > 1 ? ids.map((tileid) => ({ tileid, duration: Math.round(1000 / fps) })) : undefined;

type Described = Omit<MapTileset, "firstgid" | "tiles">;

function ownSet(
  { name, tile, margin, spacing, count, columns, picture }: Tileset,
  { tilesets }: AuthoredLevel,
): Described {
  const image = {
    image: tilesets?.[name]?.path ?? "",
    imagewidth: picture?.width ?? 0,
    imageheight: picture?.height ?? 0,
  };
  return { name, tilewidth: tile[0], tileheight: tile[1], margin, spacing, tilecount: count, columns, ...image };
}

/** Its file is named after its pixels, so that it never takes the place of another level's. */
function drawnSet({ size, offset, pictures }: Exclude<Sheet["source"], Tileset>, manifest: Manifest): Described {
  const columns = Math.min(
    pictures.length,
    Math.max(1, Math.floor(SHEET_SIDE / size[0])),
    Math.max(8, Math.ceil(Math.sqrt(pictures.length))),
  );
  const rows = Math.ceil(pictures.length / columns);
  const bitmap = new Bitmap(boundsAt(0, 0, columns * size[0], rows * size[1]), [1, 1], 0);
  const boundsFor = (index: number): Bounds =>
    boundsAt((index % columns) * size[0], (rows - 1 - Math.floor(index / columns)) * size[1], ...size);
  bitmap.paint(
    pictures.map((picture, index) => ({
      type: "image",
      picture,
      bounds: boundsFor(index),
      flipX: false,
      flipY: false,
      angle: 0,
    })),
  );
  const bytes = encode({ width: bitmap.width, height: bitmap.height, data: bitmap.rgba });
  const file = `looks-${createHash("sha256").update(bytes).digest("hex").slice(0, 8)}`;
  return {
    ...{
      name: `looks ${size.join("x")}`,
      tilewidth: size[0],
      tileheight: size[1],
      margin: 0,
      spacing: 0,
      tilecount: columns * rows,
      columns,
    },
    ...{ image: manifest.copy("art", file, bytes, "png"), imagewidth: bitmap.width, imageheight: bitmap.height },
    tileoffset: offset.some(Boolean) ? { x: offset[0], y: offset[1] } : undefined,
  };
}
