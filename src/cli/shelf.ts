import { existsSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { LEVEL_SUFFIX, NAME_TAKEN, newLevelText } from "../engine/read";
import type { Opened, Shelf } from "../engine/session";
import { trashFile } from "../node/trash";
import { filesAround, filesIn, hasSuffix, onDisk, openFile } from "./level-files";

/** Turns a throw into a rejection. */
const later = <Result>(action: () => Result): Promise<Result> => Promise.resolve().then(action);

/** The levels of a folder, known by their absolute paths. */
export class FolderShelf implements Shelf {
  private readonly sources = new Map<string, { files: readonly string[]; stamp: string }>();

  changes: Shelf["changes"] = {
    create: (name: string) =>
      later(() => {
        const file = path.join(this.folder, name + LEVEL_SUFFIX);
        if (existsSync(file)) throw new Error(NAME_TAKEN);
        onDisk(file, () => writeFileSync(file, newLevelText(name), { flag: "wx" }));
        return file;
      }),
    remove: trashFile,
  };

  constructor(
    private readonly folder: string,
    /** How many folders deep to look. */
    private readonly depth: number,
  ) {}

  list(): Promise<string[]> {
    return later(() => filesIn(this.folder, this.depth).filter((file) => hasSuffix(file, LEVEL_SUFFIX)));
  }

  open(file: string): Promise<Opened> {
    return later(() => {
      // Before reading, so that a save in between is noticed, and so that a missing file is tried only once.
      const own = stampOf([file]);
      this.sources.set(file, { files: [file], stamp: own });
      const { reading, referred } = openFile(file);
      this.sources.set(file, { files: [file, ...referred], stamp: own + stampOf(referred) });
      return { reading, tune: filesAround(file).tuneOf(reading.level) };
    });
  }

  nameOf(file: string): string {
    return path.relative(this.folder, file);
  }

  /** Whether a level, or a file that it refers to, has been saved since it was opened. */
  isStale(file: string): boolean {
    const source = this.sources.get(file);
    return source !== undefined && stampOf(source.files) !== source.stamp;
  }
}

function stampOf(files: readonly string[]): string {
  return files
    .map((file) => (existsSync(file) ? statSync(file, { throwIfNoEntry: false }) : undefined))
    .map((stats) => `${stats?.ctimeMs ?? 0} ${stats?.size ?? 0};`)
    .join("");
}
