// From a global tile id to what is known of the tile.
import type * as z from "zod";
import { cached } from "../../base/cache";
import type { Point } from "../../base/geometry";
import { quote } from "../../base/quote";
import { resolvePath } from "../../level/files";
import { type Frame, type Plan, type Tile, written as writtenAs } from "../maps/plan";
import { checked, FAULTS, type Manifest, type Source, stemOf } from "../source";
import { collidersOf } from "./colliders";
import { labelsOf, propertiesIn } from "./labels";
import { type TiledTile, type TiledTileset, tilesetSchema } from "./schema";
import { readTiled } from "./xml";

/** The top four bits of a global id are flags. */
const [FLIP_X, FLIP_Y, FLIP_DIAGONALLY, ID] = [0x80000000, 0x40000000, 0x20000000, 0x0fffffff];

export const isEmpty = (gid: number): boolean => (gid & ID) === 0;

export interface TileInSet extends Tile {
  /** Its picture's own, which an object has unless it gives another. */
  readonly ownSize: Point;
  readonly ownOffset: Point;
  /** The point of its box that an object's x and y give, in fractions from the top left. */
  readonly anchor: Point;
  readonly keepsAspect: boolean;
}

/** Reads each tileset and template once. */
export class Files {
  readonly gaps: Plan["gaps"][number][] = [];
  private readonly known = new Map<string, { value?: unknown }>();

  constructor(
    private readonly source: Source,
    readonly manifest: Manifest,
  ) {}

  open<Schema extends z.ZodType>(
    schema: Schema,
    written: string,
    holder: string,
  ): { path: string; value: z.output<Schema> } | undefined {
    const path = resolvePath(written, holder) ?? "";
    const { value } = cached(this.known, path || written, () => {
      const found = path ? this.source.read(path) : ({ fault: "outside" } as const);
      if ("content" in found) return { value: readTiled(found.content, quote(written)) };
      this.gaps.push({
        message: `${quote(written)}, which ${FAULTS[found.fault]}`,
        trail: [writtenAs("source|template", written)],
      });
      return {};
    });
    return value === undefined ? undefined : { path, value: checked(schema, value, quote(written)) };
  }
}

interface Loaded {
  readonly first: number;
  /** The file that holds it, from which its pictures' paths start. */
  readonly path: string;
  readonly name: string;
  readonly set: TiledTileset;
  readonly tiles: ReadonlyMap<number, TiledTile>;
}

export class Tilesets {
  private readonly sets: readonly Loaded[];
  private readonly known = new Map<number, TileInSet>();

  constructor(
    written: readonly TiledTileset[],
    holder: string,
    files: Files,
    private readonly cell: Point,
  ) {
    const load = (given: TiledTileset): Loaded => {
      const { path = holder, value: set = given } =
        (given.source && files.open(tilesetSchema, given.source, holder)) || {};
      const tiles = Object.entries(set.tiles ?? []).map(([key, tile]) => [tile.id ?? Number(key), tile] as const);
      return {
        first: given.firstgid ?? 1,
        path,
        name: set.name || stemOf(given.source ?? "tiles"),
        set,
        tiles: new Map(tiles),
      };
    };
    this.sets = written.map(load).sort((a, b) => a.first - b.first);
  }

  tileOf(gid: number): TileInSet {
    return cached(this.known, gid, () => this.find(gid));
  }

  private find(gid: number): TileInSet {
    const loaded = this.sets.findLast(({ first }) => first <= (gid & ID));
    const { set, tiles, first = 1, name = "tiles" } = loaded ?? {};
    const id = (gid & ID) - first;
    const tile = tiles?.get(id);
    const alignment = (set?.objectalignment ?? "").replace(/^(unspecified)?$/, "bottomleft");
    const share = (less: string, more: string): number =>
      alignment.includes(less) ? 0 : alignment.includes(more) ? 1 : 0.5;
    // In a collection of pictures, the tileset's size is only that of its largest tile.
    const ownSize: Point = [
      (tile?.width ?? tile?.imagewidth ?? set?.tilewidth) || this.cell[0],
      (tile?.height ?? tile?.imageheight ?? set?.tileheight) || this.cell[1],
    ];
    const steps = tile?.animation?.length ? tile.animation : [{ tileid: id, duration: 0 }];
    const own = labelsOf({ ...tile, name: undefined }, propertiesIn(tile?.properties ?? set?.tileproperties?.[id]));
    const isFitted = set?.tilerendersize === "grid" && set.fillmode === "preserve-aspect-fit";
    const scale = Math.min(this.cell[0] / ownSize[0], this.cell[1] / ownSize[1]);
    const fitted: Point = [ownSize[0] * scale, ownSize[1] * scale];
    const offset: Point = [set?.tileoffset?.x ?? 0, set?.tileoffset?.y ?? 0];
    return {
      ...collidersOf(tile?.objectgroup?.objects ?? [], ownSize, own),
      keys: [...(tile?.image ? [tile.image.replace(/^.*[\\/]/, "")] : []), `${name}:${id}`],
      flipX: (gid & FLIP_X) !== 0,
      flipY: (gid & FLIP_Y) !== 0,
      flipDiagonally: (gid & FLIP_DIAGONALLY) !== 0,
      ownSize,
      ownOffset: offset,
      size: isFitted ? fitted : set?.tilerendersize === "grid" ? this.cell : ownSize,
      keepsAspect: set?.fillmode === "preserve-aspect-fit",
      anchor: [share("left", "right"), share("top", "bottom")],
      offset: isFitted
        ? [offset[0] + (this.cell[0] - fitted[0]) / 2, offset[1] - (this.cell[1] - fitted[1]) / 2]
        : offset,
      frames: loaded ? steps.flatMap(({ tileid, duration }) => frameOf(loaded, tileid, duration) ?? []) : [],
    };
  }
}

/** Its path is empty if it is absolute, or if the picture is in the map's own text. */
export const pictureAt = (image: string, holder: string, transparent: string | undefined): Frame => ({
  path: (image && resolvePath(image, holder)) ?? "",
  transparent: /[\da-f]{6}$/i.exec(transparent ?? "")?.[0],
});

function frameOf({ set, tiles, path, name }: Loaded, id: number, duration: number): Frame | undefined {
  const { image, transparentcolor, tilewidth = 0, tileheight = 0, margin, spacing } = set;
  if (image !== undefined) {
    const sheet = { name, tile: [Math.round(tilewidth), Math.round(tileheight)] as const, margin, spacing };
    return Math.min(...sheet.tile) > 0
      ? { ...pictureAt(image, path, transparentcolor), part: { sheet, index: id }, duration }
      : undefined;
  }
  const tile = tiles.get(id);
  if (tile?.image === undefined) return undefined;
  const { x, y, imagewidth, imageheight, width = imagewidth, height = imageheight } = tile;
  const isPart =
    width !== undefined && height !== undefined && (x > 0 || y > 0 || width !== imagewidth || height !== imageheight);
  return {
    ...pictureAt(tile.image, path, tile.transparentcolor),
    ...(isPart && { part: [x, y, width, height] }),
    duration,
  };
}
