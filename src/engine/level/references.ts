import { resolvePath, type FileFault, type Found, type LevelFiles } from "./files";
import { LIMITS } from "./limits";
import type { Path } from "./locate";
import { decodePicture, type Picture } from "./pictures";
import { quote, type ProblemCode, type Report } from "./problems";
import type { AuthoredLook } from "./schema";

const FAULTS: Record<FileFault, string> = {
  missing: "is not there: paths are relative to the file that holds them",
  outside: "leaves the workspace: copy the file into it",
  "too-large": `is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`,
  "not-utf8": "is not UTF-8 text: save it as UTF-8",
};

/** Follows the paths that one file holds, and reports those that lead nowhere. */
export class References {
  constructor(
    private readonly files: LevelFiles,
    private readonly report: Report,
    /** The holding file's path from the level's folder. */
    private readonly holder = "",
    private readonly pictures = new Map<string, Found<Uint8Array>>(),
  ) {}

  /** The same for a file in `use`, whose paths start from its own folder. */
  within(holder: string, report: Report): References {
    return new References(this.files, report, holder, this.pictures);
  }

  readonly pictureAt = (path: string): Picture | undefined => {
    const found = this.pictures.get(path);
    const picture = found && "content" in found ? decodePicture(found.content) : undefined;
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
    const found = this.follow(look.path, pathAt, "missing-picture", (path) => {
      const bytes = this.pictures.get(path) ?? this.files.bytes(path);
      this.pictures.set(path, bytes);
      return bytes;
    });
    const picture = found && decodePicture(found.content);
    if (typeof picture === "string") {
      this.report.add("missing-picture", pathAt, `${quote(look.path)} ${picture}: its shape is drawn instead`);
    }
    return { ...fields, look: { ...look, path: found?.path ?? "" } };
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
