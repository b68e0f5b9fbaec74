// A map's pictures as a level's tilesets. What a tileset can't say, such as a tint, is drawn into a picture of its own.
import { encode } from "fast-png";
import { cached } from "../../base/cache";
import { alpha, blue, green, parseColor, red } from "../../base/color";
import type { Point } from "../../base/geometry";
import { LIMITS } from "../../base/limits";
import { quote } from "../../base/quote";
import { cornerOfTile, cut, tilesIn } from "../../level/art/tileset";
import { type LevelFiles, resolvePath } from "../../level/files";
import { decodePicture, type Picture, pixelsOf } from "../../level/pictures";
import type { AuthoredLevel } from "../../level/schema/schema";
import type { AuthoredTileset, TileLook } from "../../level/schema/tilesets";
import { FAULTS, type Manifest, stemOf } from "../source";
import type { Frame } from "./plan";

interface Loaded {
  readonly bytes: Uint8Array;
  readonly picture: Picture;
}

export interface Treatment {
  readonly tint?: string | undefined;
  /** Swaps x and y. */
  readonly isTransposed?: boolean;
}

/** In milliseconds. */
const SHORTEST_FRAME = 1000 / 60;

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

export class Pictures {
  private readonly loaded = new Map<string, Loaded | null>();
  private readonly declared = new Map<string, { name: string; fields: AuthoredTileset; picture: Picture }>();
  private pixels = 0;

  /** `isInPlace` leaves each picture where it is. Otherwise the level has copies. */
  constructor(
    private readonly files: LevelFiles,
    private readonly manifest: Manifest,
    private readonly isInPlace: boolean,
  ) {}

  /** The first has the map's own tile, as that sets the size of a pixel. */
  tilesets(tile: Point): Record<string, AuthoredTileset> | undefined {
    const all = [...this.declared.values()];
    const [smallest] = all
      .filter(({ picture }) => picture.width >= tile[0] && picture.height >= tile[1])
      .sort((a, b) => a.picture.rgba.length - b.picture.rgba.length);
    const first =
      all.find(({ fields }) => String(fields.tile) === String(tile)) ??
      (smallest && tile.every(Number.isInteger)
        ? {
            name: this.freeName("grid"),
            fields: { path: smallest.fields.path, tile: [tile[0], tile[1]] as [number, number] },
          }
        : all[0]);
    return first && Object.fromEntries([first, ...all].map(({ name, fields }) => [name, fields]));
  }

  /** For the tilesets that a map which we have exported names in its own property. */
  reserve(names: readonly string[]): void {
    for (const name of names) this.names.add(name);
  }

  /** Such a map's own pictures are copied too. */
  withCopies(level: AuthoredLevel): AuthoredLevel {
    const copied = (key: string, value: unknown): unknown => {
      if (key !== "path" || typeof value !== "string" || !/\.png$/i.test(value) || this.manifest.copies.has(value))
        return value;
      const loaded = this.load(resolvePath(value, "") ?? "");
      return loaded ? this.manifest.copy("art", value, loaded.bytes, "png") : value;
    };
    return this.isInPlace ? level : (JSON.parse(JSON.stringify(level), copied) as AuthoredLevel);
  }

  sizeOf({ path }: Frame): Point | undefined {
    const picture = this.load(path)?.picture;
    return picture && [picture.width, picture.height];
  }

  /** Nothing, if a picture of it can't be had. */
  lookOf(frames: readonly Frame[], treatment: Treatment): TileLook | undefined {
    const [first] = frames;
    const found = first && frames.every(({ path }) => this.load(path)) && this.tilesOf(first, frames, treatment);
    if (!found) return undefined;
    const look = { type: "tile", tileset: found.tileset } as const;
    if (frames.length === 1) return { ...look, frames: found.tiles };
    // A frame that lasts longer is shown several times.
    const durations = frames.map(({ duration = 100 }) => Math.max(1, Math.round(duration)));
    const whole = durations.reduce((sum, duration) => sum + duration);
    const step = Math.max(durations.reduce(greatestDivisor), SHORTEST_FRAME, (2 * whole) / LIMITS.frames);
    const shown = found.tiles.flatMap((tile, index) =>
      Array<number>(Math.max(1, Math.round((durations[index] ?? 0) / step))).fill(tile),
    );
    return { ...look, frames: shown.slice(0, LIMITS.frames), fps: Number((1000 / step).toPrecision(6)) };
  }

  private tilesOf(
    first: Frame,
    frames: readonly Frame[],
    treatment: Treatment,
  ): { tileset: string; tiles: number[] } | undefined {
    const { path, part, transparent } = first;
    const whole = this.load(path);
    if (!whole) return undefined;
    const { width, height } = whole.picture;
    const sheet = part && "sheet" in part ? part.sheet : undefined;
    const recolour = (picture: Picture): Picture => recoloured(picture, transparent, treatment.tint);
    const isRecoloured = (transparent ?? treatment.tint) !== undefined;
    if (!treatment.isTransposed && (sheet ?? (!part && frames.length === 1))) {
      const grid = sheet ?? { name: stemOf(path), tile: [width, height] as const, margin: 0, spacing: 0 };
      const [columns, rows] = tilesIn(whole.picture, grid);
      const tiles = frames.map((frame) => (frame.part && "index" in frame.part ? frame.part.index : 0));
      if (tiles.some((tile) => tile >= columns * rows)) {
        this.manifest.drop(`tiles past the end of ${quote(path)}`);
        return undefined;
      }
      const key = JSON.stringify([path, grid, transparent, treatment.tint]);
      return { tiles, tileset: this.declare(key, path, grid, () => (isRecoloured ? recolour(whole.picture) : whole)) };
    }
    const parts = frames.flatMap((frame) => this.partOf(frame) ?? []);
    const [across, down] = [parts[0]?.width ?? 0, parts[0]?.height ?? 0];
    const alike = parts.filter((it) => it.width === across && it.height === down);
    if (alike.length < frames.length || parts.length * Math.max(across, down) > LIMITS.pictureSide)
      return frames.length > 1 ? this.tilesOf(first, [first], treatment) : undefined;
    const tile: Point = treatment.isTransposed ? [down, across] : [across, down];
    const key = JSON.stringify([frames.map((frame) => [frame.path, frame.part]), transparent, treatment]);
    const make = (): Picture => recolour(column(treatment.isTransposed ? parts.map(transposed) : parts));
    return {
      tiles: parts.map((_, index) => index),
      tileset: this.declare(key, path, { name: stemOf(path), tile, margin: 0, spacing: 0 }, make),
    };
  }

  private partOf({ path, part }: Frame): Picture | undefined {
    const picture = this.load(path)?.picture;
    if (!picture || !part) return picture;
    const [x, y, width, height] =
      "sheet" in part
        ? [...cornerOfTile({ ...part.sheet, columns: tilesIn(picture, part.sheet)[0] }, part.index), ...part.sheet.tile]
        : part;
    const isInside =
      x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= picture.width && y + height <= picture.height;
    return isInside && [x, y, width, height].every(Number.isInteger)
      ? cut(picture, [x, y], [width, height])
      : undefined;
  }

  private declare(
    key: string,
    path: string,
    grid: NonNullable<Extract<Frame["part"], { sheet: unknown }>>["sheet"],
    make: () => Loaded | Picture,
  ): string {
    return cached(this.declared, key, () => {
      const made = make();
      const picture = "picture" in made ? made.picture : made;
      const bytes = "bytes" in made ? made.bytes : encode({ width: made.width, height: made.height, data: made.rgba });
      const placed =
        "bytes" in made && this.isInPlace
          ? path
          : this.manifest.copy(
              this.isInPlace ? ".made" : "art",
              "bytes" in made ? path : `${this.declared.size}/${path}`,
              bytes,
              "png",
            );
      const { tile, margin, spacing } = grid;
      const fields = {
        path: placed,
        tile: [tile[0], tile[1]] as [number, number],
        margin: margin || undefined,
        spacing: spacing || undefined,
      };
      return { name: this.freeName(grid.name || stemOf(path)), fields, picture };
    }).name;
  }

  private readonly names = new Set<string>();

  /** A name of digits alone would be sorted to the front. */
  private freeName(wished: string): string {
    const stem = /^(\d*|__proto__)$/.test(wished) ? `tiles ${wished}`.trim() : wished;
    let name = stem;
    for (let count = 2; this.names.has(name); count++) name = `${stem}-${count}`;
    this.names.add(name);
    return name;
  }

  private load(path: string): Loaded | null {
    return cached(this.loaded, path, () => {
      const found = path === "" ? ({ fault: "outside" } as const) : this.files.bytes(path);
      if ("content" in found) this.pixels += pixelsOf(found.content);
      const picture =
        "fault" in found
          ? FAULTS[found.fault]
          : this.pixels > LIMITS.pixels
            ? "is past the limit of pixels"
            : decodePicture(found.content);
      if (typeof picture === "string") this.manifest.dropPicture(path, picture);
      else if ("content" in found) return { bytes: found.content, picture };
      return null;
    });
  }
}

function recoloured(picture: Picture, transparent: string | undefined, tint: string | undefined): Picture {
  const rgba = picture.rgba.slice();
  const [key, factor] = [transparent === undefined ? -1 : parseInt(transparent, 16), parseColor(tint ?? "white")];
  const factors = [red, green, blue, alpha].map((channel) => channel(factor) / 255);
  for (let at = 0; at < rgba.length; at += 4) {
    if ((((rgba[at] ?? 0) << 16) | ((rgba[at + 1] ?? 0) << 8) | (rgba[at + 2] ?? 0)) === key) rgba[at + 3] = 0;
    for (let channel = 0; channel < 4; channel++)
      rgba[at + channel] = (rgba[at + channel] ?? 0) * (factors[channel] ?? 1);
  }
  return { ...picture, rgba };
}

function transposed({ width, height, rgba }: Picture): Picture {
  const swapped = rgba.map(
    (_, at) => rgba[4 * (((at >> 2) % height) * width + Math.floor((at >> 2) / height)) + (at & 3)] ?? 0,
  );
  return { width: height, height: width, rgba: swapped };
}

/** Pictures of one size, each under the one before it. */
function column(parts: readonly Picture[]): Picture {
  const [width, height] = [parts[0]?.width ?? 0, parts[0]?.height ?? 0];
  const rgba = new Uint8ClampedArray(4 * width * height * parts.length);
  parts.forEach((part, index) => rgba.set(part.rgba, 4 * width * height * index));
  return { width, height: height * parts.length, rgba };
}
