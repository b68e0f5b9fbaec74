import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { LEVEL_SUFFIX, NAME_TAKEN, newLevelText } from "../engine/read";
import type { Opened, Shelf } from "../engine/session";
import { stampOf } from "../node/files";
import { partsOf } from "../node/maps";
import { trashFile } from "../node/trash";
import { filesAround, onDisk, openFile } from "./level-files";
import { type Listing, listingOf } from "./listing";

/** Turns a throw into a rejection. */
const later = <Result>(action: () => Result): Promise<Result> => Promise.resolve().then(action);

/** The levels of a folder or a game, known by their absolute paths. */
export class FolderShelf implements Shelf {
  private readonly sources = new Map<string, { files: readonly string[]; stamp: string; gameFile?: string }>();
  /** Levels that were made here are shown even if their game doesn't list them yet. */
  private readonly made: string[] = [];
  private readonly maps = new Set<string>();
  private listing: Listing | undefined;

  changes: Shelf["changes"] = {
    create: (name: string) =>
      later(() => {
        const file = path.join(this.folderForLevels(), name + LEVEL_SUFFIX);
        if (existsSync(file)) throw new Error(NAME_TAKEN);
        onDisk(file, () => writeFileSync(file, newLevelText(name, filesAround(file, [this.folder])), { flag: "wx" }));
        this.made.push(file);
        return file;
      }),
    remove: (id) =>
      this.maps.has(id) ? Promise.reject(new Error("A map is its own editor's to delete.")) : trashFile(id),
  };

  constructor(
    private readonly folder: string,
    /** How many folders deep to look. */
    private readonly depth: number,
  ) {}

  list(): Promise<string[]> {
    return later(() => {
      this.listing = listingOf(this.folder, this.depth);
      return [...new Set([...this.listing.played, ...this.made.filter(existsSync)])];
    });
  }

  open(id: string): Promise<Opened> {
    return later(() => {
      const { file } = partsOf(id);
      // Before reading, so that a save in between is noticed, and so that a missing file is tried only once.
      const own = stampOf([file]);
      const roots = this.listing?.roots;
      const gameFile = filesAround(file, roots).gameFile();
      this.sources.set(id, { files: [file], stamp: own, gameFile });
      const { reading, referred, isOfMap } = openFile(id, roots);
      if (isOfMap) this.maps.add(id);
      this.sources.set(id, { files: [file, ...referred], stamp: own + stampOf(referred), gameFile });
      return { reading, tune: filesAround(file, roots).tuneOf(reading.level) };
    });
  }

  nameOf(file: string): string {
    return path.relative(this.folder, file);
  }

  /** Whether a level, or a file that it refers to, has been saved since it was opened, or it has another game file. */
  isStale(file: string): boolean {
    const source = this.sources.get(file);
    if (!source) return false;
    return (
      stampOf(source.files) !== source.stamp ||
      filesAround(partsOf(file).file, this.listing?.roots).gameFile() !== source.gameFile
    );
  }

  /** A game's new level goes beside its last. */
  private folderForLevels(): string {
    const last = this.listing?.roots.includes(this.folder) ? this.listing.played.at(-1) : undefined;
    return last === undefined ? this.folder : path.dirname(last);
  }
}
