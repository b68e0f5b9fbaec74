import { LIMITS } from "../base/limits";
import { quote } from "../base/quote";
import type { Path } from "../json/values";
import { resolvePath, type FileFault, type Found, type LevelFiles } from "../level/files";
import { decodePicture, pixelsOf, type Decoded, type Picture } from "../level/pictures";
import type { ProblemCode, Report } from "../level/problems";
import type { AuthoredLook } from "../level/schema/schema";

export const FAULTS: Record<FileFault, string> = {
  missing: "is not there: paths are relative to the file that holds them",
  outside: "leaves the workspace: copy the file into it",
  "too-large": `is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`,
  "not-utf8": "is not UTF-8 text: save it as UTF-8",
  "not-on-disk": "can't be read in a virtual workspace: open the folder from a disk",
};

const TOO_MANY_PIXELS = `takes this level's pictures past the limit of ${LIMITS.pixels} pixels`;

/** The pictures of a level and of its prefab files. */
interface Gallery {
  readonly pictures: Map<string, Decoded>;
  pixels: number;
}

/** Follows the paths that one file holds, and reports those that lead nowhere. */
export class References {
  constructor(
    private readonly files: LevelFiles,
    private readonly report: Report,
    /** The holding file's path from the level's folder. */
    private readonly holder = "",
    private readonly gallery: Gallery = { pictures: new Map(), pixels: 0 },
  ) {}

  /** The same for a file in `use`, whose paths start from its own folder. */
  within(holder: string, report: Report): References {
    return new References(this.files, report, holder, this.gallery);
  }

  readonly pictureAt = (path: string): Picture | undefined => {
    const picture = this.gallery.pictures.get(path);
    return typeof picture === "object" ? picture : undefined;
  };

  text(written: string, at: Path): { path: string; content: string } | undefined {
    return this.follow(written, at, "missing-file", (path) => this.files.text(path));
  }

  music(written: string, at: Path): string | undefined {
    return this.follow(written, at, "missing-music", (path) => this.files.exists(path))?.path;
  }

  /** Loads the picture of a thing that has one, and gives the thing with the path that `pictureAt` takes. */
  withPicture<Fields extends { look?: AuthoredLook | null }>(fields: Fields, at: Path): Fields {
    const { look } = fields;
    if (look?.type !== "image") return fields;
    const pathAt = [...at, "look", "path"];
    const found = this.follow(look.path, pathAt, "missing-picture", (path) => this.load(path));
    if (typeof found?.content === "string") {
      this.report.add("missing-picture", pathAt, `${quote(look.path)} ${found.content}: its shape is drawn instead`);
    }
    return { ...fields, look: { ...look, path: found?.path ?? "" } };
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
