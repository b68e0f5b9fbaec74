// From a global tile id to what is known of the tile.
import type * as z from "zod";
import type { Point } from "../../base/geometry";
import { quote } from "../../base/quote";
import { resolvePath } from "../../level/files";
import type { Tile } from "../plan";
import { checked, FAULTS, type Manifest, type Source } from "../source";
import { tilesetSchema, type TiledTileset } from "./schema";
import { readTiled } from "./xml";

/** The top four bits of a global id are flags. */
const [FLIP_X, FLIP_Y, FLIP_DIAGONALLY, ID] = [0x80000000, 0x40000000, 0x20000000, 0x0fffffff];

export interface TileInSet extends Tile {
  readonly size: Point | undefined;
  /** The point of its box that an object's x and y give, in fractions from the top left, and a shift in pixels. */
  readonly anchor: Point;
  readonly offset: Point;
}

/** Reads each tileset and template once. One that is missing is noted, as the map's cells don't depend on it. */
export class Files {
  private readonly known = new Map<string, unknown>();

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
    if (!this.known.has(path)) {
      const found = path ? this.source.read(path) : ({ fault: "outside" } as const);
      if ("fault" in found) this.manifest.drop(`${quote(written)}, which ${FAULTS[found.fault]}`);
      this.known.set(path, "content" in found ? readTiled(found.content, quote(written)) : undefined);
    }
    const value = this.known.get(path);
    return value === undefined ? undefined : { path, value: checked(schema, value, quote(written)) };
  }
}

interface Loaded {
  readonly first: number;
  /** The file that holds it, from which its pictures' paths start. */
  readonly path: string;
  readonly set: TiledTileset;
  readonly tiles: ReadonlyMap<number, NonNullable<Extract<TiledTileset["tiles"], unknown[]>>[number]>;
}

export class Tilesets {
  private readonly sets: readonly Loaded[];
  private readonly noted = new Set<string>();

  constructor(
    written: readonly TiledTileset[],
    holder: string,
    private readonly files: Files,
  ) {
    const load = (given: TiledTileset): Loaded => {
      const { path = holder, value: set = given } =
        (given.source && files.open(tilesetSchema, given.source, holder)) || {};
      const tiles = Object.entries(set.tiles ?? []).map(([key, tile]) => [tile.id ?? Number(key), tile] as const);
      return { first: given.firstgid ?? 1, path, set, tiles: new Map(tiles) };
    };
    this.sets = written.map(load).sort((a, b) => a.first - b.first);
  }

  tileOf(gid: number): TileInSet {
    const { set, tiles, first = 1, path = "" } = this.sets.findLast((loaded) => loaded.first <= (gid & ID)) ?? {};
    const tile = tiles?.get((gid & ID) - first);
    const parts = {
      "collision shapes": tile?.objectgroup,
      animations: tile?.animation,
      "custom properties": tile?.properties,
    };
    for (const [part, value] of Object.entries(parts)) {
      if (value && !this.noted.has(part)) this.files.manifest.drop(`the ${part} of tiles`);
      if (value) this.noted.add(part);
    }
    const alignment = (set?.objectalignment ?? "").replace(/^(unspecified)?$/, "bottomleft");
    const share = (less: string, more: string): number =>
      alignment.includes(less) ? 0 : alignment.includes(more) ? 1 : 0.5;
    return {
      names: [tile?.class, tile?.type].filter((name): name is string => Boolean(name)),
      picture: resolvePath(tile?.image ?? "", path)?.replace(/^(.*\/)?$/, "") ?? "",
      flipX: (gid & FLIP_X) !== 0,
      flipY: (gid & FLIP_Y) !== 0,
      flipDiagonally: (gid & FLIP_DIAGONALLY) !== 0,
      size: set?.tilewidth && set.tileheight ? [set.tilewidth, set.tileheight] : undefined,
      anchor: [share("left", "right"), share("top", "bottom")],
      offset: [set?.tileoffset?.x ?? 0, set?.tileoffset?.y ?? 0],
    };
  }
}

export const isEmpty = (gid: number): boolean => (gid & ID) === 0;
