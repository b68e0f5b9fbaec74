import type { Point } from "../base/geometry";
import { LIMITS } from "../base/limits";
import { quote } from "../base/quote";
import type { Fields, Path } from "../json/values";
import type { Art } from "../level/art/picture-looks";
import { makeTileset, type Tileset } from "../level/art/tileset";
import { resolvePath, type FileFault, type Found, type LevelFiles } from "../level/files";
import { decodePicture, pixelsOf, type Decoded, type Picture } from "../level/pictures";
import type { ProblemCode, Report } from "../level/problems";
import { POSES } from "../level/schema/character";
import type { AuthoredLook, AuthoredPlayer, Prefab } from "../level/schema/schema";
import { tilesetSchema } from "../level/schema/tilesets";
import { checkTiles, reportUnknownTileset } from "./tile-looks";
import { accept } from "./validate";

export const FAULTS: Record<FileFault, string> = {
  missing: "is not there: paths are relative to the file that holds them",
  outside: "leaves the workspace: copy the file into it",
  "too-large": `is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`,
  "not-utf8": "is not UTF-8 text: save it as UTF-8",
  "not-on-disk": "can't be read in a virtual workspace: open the folder from a disk",
};

const TOO_MANY_PIXELS = `takes this level's pictures past the limit of ${LIMITS.pixels} pixels`;

const NO_TILES = "shapes are drawn instead of its tiles";

/** The pictures and tilesets of a level, of its game file and of its prefab files. */
interface Gallery {
  readonly pictures: Map<string, Decoded>;
  pixels: number;
  /** Tiles are copied out of their sheet, once for each tileset that has it. */
  tilePixels: number;
  readonly tilesets: Map<string, Tileset>;
  /** Those whose declaration has an error, and so no look is told off for naming. */
  readonly faulty: Set<string>;
  /** Whether all tilesets are known, so that another name is a slip. */
  isWhole: boolean;
}

type Looking = Pick<Prefab, "look">;

/** Follows the paths that one file holds, and reports those that lead nowhere. */
export class References {
  constructor(
    private readonly files: LevelFiles,
    private readonly report: Report,
    /** The holding file's path from the level's folder. */
    private readonly holder = "",
    private readonly gallery: Gallery = {
      pictures: new Map(),
      pixels: 0,
      tilePixels: 0,
      tilesets: new Map(),
      faulty: new Set(),
      isWhole: false,
    },
  ) {}

  /** The same for a file in `use`, whose paths start from its own folder. */
  within(holder: string, report: Report): References {
    return new References(this.files, report, holder, this.gallery);
  }

  /** To be asked once all tilesets are declared, and before any look is followed. */
  artWith(cell: Point, isWhole: boolean): Art {
    const { pictures, tilesets } = Object.assign(this.gallery, { isWhole });
    return { pictures, tilesets, cell };
  }

  /** They hide those of the same name that were declared before. */
  declareTilesets(table: Fields = {}): void {
    const { gallery, holder, report } = this;
    for (const [name, value] of Object.entries(table)) {
      const at = ["tilesets", name];
      const fields = accept(tilesetSchema, value, at, report);
      const { path: written, tile } = fields;
      if (written === undefined || tile === undefined) {
        gallery.faulty.add(name);
        continue;
      }
      const found = this.picture(written, [...at, "path"], NO_TILES);
      gallery.tilePixels += found.picture ? found.picture.width * found.picture.height : 0;
      const isTooMuch = found.picture !== undefined && gallery.tilePixels > LIMITS.pixels;
      if (isTooMuch)
        report.add("missing-picture", [...at, "path"], `${quote(written)} ${TOO_MANY_PIXELS}: ${NO_TILES}`);
      const picture = isTooMuch ? undefined : found.picture;
      const tileset = makeTileset({
        name,
        holder,
        fields: { ...fields, path: written, tile },
        path: found.path,
        picture,
      });
      gallery.tilesets.set(name, tileset);
      if (!picture || tileset.count > 0) continue;
      const message = `no tile of ${tile.join("×")} fits in ${quote(written)}, which is ${picture.width}×${picture.height} pixels`;
      report.add("missing-tile", [...at, "tile"], message);
    }
  }

  text(written: string, at: Path): { path: string; content: string } | undefined {
    return this.follow(written, at, "missing-file", (path) => this.files.text(path));
  }

  music(written: string, at: Path): string | undefined {
    return this.follow(written, at, "missing-music", (path) => this.files.exists(path))?.path;
  }

  /** Follows a thing's look, and gives the thing with the path that `Art` takes for its picture. */
  withPicture<Thing extends Looking>(fields: Thing, at: Path): Thing {
    const look = fields.look && this.followLook(fields.look, [...at, "look"]);
    return look === fields.look ? fields : { ...fields, look };
  }

  /** The same for all looks of a player. */
  withPictures(player: AuthoredPlayer = {}): AuthoredPlayer {
    const looks = POSES.flatMap((pose) => {
      const look = player.looks?.[pose];
      return look ? [[pose, this.followLook(look, ["player", "looks", pose])] as const] : [];
    });
    return { ...this.withPicture(player, ["player"]), ...(player.looks && { looks: Object.fromEntries(looks) }) };
  }

  private followLook(look: AuthoredLook, at: Path): AuthoredLook {
    const { tilesets, faulty, isWhole } = this.gallery;
    if (look.type === "image")
      return { ...look, path: this.picture(look.path, [...at, "path"], "its shape is drawn instead").path };
    if (look.type !== "tile" && look.type !== "auto") return look;
    const tileset = tilesets.get(look.tileset);
    if (tileset) checkTiles(look, tileset, at, this.report);
    else if (isWhole && !faulty.has(look.tileset)) reportUnknownTileset(look.tileset, tilesets.keys(), at, this.report);
    return look;
  }

  private picture(written: string, at: Path, instead: string): { path: string; picture: Picture | undefined } {
    const { path = "", content } = this.follow(written, at, "missing-picture", (path) => this.load(path)) ?? {};
    if (typeof content !== "string") return { path, picture: content };
    this.report.add("missing-picture", at, `${quote(written)} ${content}: ${instead}`);
    return { path, picture: undefined };
  }

  private load(path: string): Found<Decoded> {
    const { gallery } = this;
    const known = gallery.pictures.get(path);
    if (known) return { content: known };
    const found = this.files.bytes(path);
    if (!("content" in found)) return found;
    gallery.pixels += pixelsOf(found.content);
    const content = gallery.pixels > LIMITS.pixels ? TOO_MANY_PIXELS : decodePicture(found.content);
    gallery.pictures.set(path, content);
    return { content };
  }

  private follow<Content>(
    written: string,
    at: Path,
    code: ProblemCode,
    open: (path: string) => Found<Content>,
  ): { path: string; content: Content } | undefined {
    const path = resolvePath(written, this.holder);
    if (path === undefined) {
      const cure = "copy the file into the workspace, and give its path from this file";
      this.report.add("outside-workspace", at, `${quote(written)} is not a relative path: ${cure}`);
      return undefined;
    }
    const found = open(path);
    if ("content" in found) return { path, content: found.content };
    this.report.add(
      found.fault === "outside" ? "outside-workspace" : code,
      at,
      `${quote(written)} ${FAULTS[found.fault]}`,
    );
    return undefined;
  }
}
