// Reads a map as it is saved, with its game file as it is in the editor.
import { existsSync } from "node:fs";
import path from "node:path";
import type * as vscode from "vscode";
import { cached, reasonOf } from "../../engine/base";
import { FAULTS, GRID_SUFFIX, MAP_SUFFIX, MapFile, type MapLevel, type Source } from "../../engine/convert";
import { isSameValue } from "../../engine/json";
import { type FileRecord, type LevelFiles, type Problem, problemAt, recordFiles } from "../../engine/level";
import type { Reading } from "../../engine/read";
import { readText, stampOf } from "../../node/files";
import { isFoundMap, sourceOnDisk } from "../../node/maps";
import { nameOf } from "../uris";
import { rootOf, WorkspaceFiles } from "../workspace-files";
import { fileOf, levelNameOf, mapLevelAt } from "./uris";

/** One level of a map, as the ordinary level that it stands for. */
export interface MapReading {
  readonly text: string;
  readonly fileName: string;
  readonly reading: Reading;
  readonly record: FileRecord;
  /** Why it can have no verdict. */
  readonly obstacle?: string;
  /** Absent if it can't be read. The reading has the reason. */
  readonly map?: MapLevel;
  readonly mapText: string;
  /** The names of the project's levels. */
  readonly levels: readonly string[];
  /** Every file that was asked for, with the map itself and its tilesets. */
  readonly sources: FileRecord;
}

const OBSTACLES: Partial<Record<Problem["code"], string>> = {
  "missing-tileset": "a tileset can't be read",
  "no-start": "nothing is known to be the start",
  "no-goal": "nothing is known to be the goal",
};

/** One version of a map and of all that it refers to. */
class SavedMap {
  private readonly stamps = new Map<string, string>();
  private readonly readings = new Map<string | undefined, MapReading>();
  private readonly sources: FileRecord;
  private readonly content: MapFile | string;
  private text = "";

  constructor(
    readonly file: vscode.Uri,
    around: LevelFiles,
  ) {
    const { files, record } = recordFiles(around);
    this.sources = record;
    try {
      this.content = new MapFile(this.sourceAmong(files));
    } catch (error) {
      this.content = reasonOf(error);
    }
  }

  get levels(): readonly string[] {
    return typeof this.content === "string" ? [] : this.content.levels;
  }

  isCurrentAmong(files: LevelFiles): boolean {
    const { gameFile, text } = this.sources;
    return (
      [...this.stamps].every(([file, stamp]) => stampOf([file]) === stamp) &&
      gameFile === files.gameFile?.() &&
      text.every(([relative, found]) => isSameValue(found, files.text(relative)))
    );
  }

  read(name: string | undefined): MapReading {
    return cached(this.readings, name, () => {
      const { content, levels, sources } = this;
      const common = { fileName: nameOf(this.file), mapText: this.text, levels, sources };
      const refusal = (obstacle: string): MapReading => {
        const reading = { problems: [problemAt({ offset: 0, length: 0 }, "bad-map", obstacle)] };
        return { ...common, text: "", reading, record: { text: [], bytes: [], exists: [] }, obstacle };
      };
      if (typeof content === "string") return refusal(content);
      try {
        const map = content.read(name);
        return { ...common, text: map.text, reading: map.reading, record: map.record, map, obstacle: obstacleOf(map) };
      } catch (error) {
        return refusal(reasonOf(error));
      }
    });
  }

  private sourceAmong(files: LevelFiles): Source {
    const { fsPath } = this.file;
    this.note(path.basename(fsPath));
    const found = existsSync(fsPath) ? readText(fsPath) : ({ fault: "missing" } as const);
    if ("fault" in found) throw new Error(`the file ${FAULTS[found.fault]}`);
    this.text = found.content;
    const source = sourceOnDisk(fsPath, this.text, [rootOf(this.file).fsPath]);
    return {
      ...source,
      read: (relative) => source.read(this.note(relative)),
      load: (relative, top) => source.load(this.note(relative), top),
      files: {
        ...files,
        bytes: (relative) => files.bytes(this.note(relative)),
        exists: (relative) => files.exists(this.note(relative)),
      },
    };
  }

  /** Before the file is read, so that a save in between is not missed. */
  private note(relative: string): string {
    const file = path.resolve(this.file.fsPath, "..", relative);
    if (!this.stamps.has(file)) {
      this.stamps.set(file, stampOf([file]));
      this.sources.exists.push([relative, { content: true }]);
    }
    return relative;
  }
}

function obstacleOf(map: MapLevel): string | undefined {
  if (map.isProvable) return undefined;
  const errors = map.problems().filter(({ severity }) => severity === "error");
  return errors.flatMap(({ code }) => OBSTACLES[code] ?? [])[0] ?? errors[0]?.message ?? "the map has an error";
}

/** A project's levels are read one after the other, with the game as it is and as it was. */
const MOST_KEPT = 2;
let kept: readonly SavedMap[] = [];

function savedMapAt(file: vscode.Uri, files: LevelFiles = new WorkspaceFiles(file)): SavedMap {
  const known = kept.find((map) => map.file.fsPath === file.fsPath && map.isCurrentAmong(files));
  const map = known ?? new SavedMap(file, files);
  kept = [map, ...kept.filter((other) => other !== map)].slice(0, MOST_KEPT);
  return map;
}

/** Gives the same object again while the map is among the last that were read, and nothing has changed. */
export const readMap = (uri: vscode.Uri, files?: LevelFiles): MapReading =>
  savedMapAt(fileOf(uri), files).read(levelNameOf(uri));

export const isMapFile = ({ scheme, fsPath }: vscode.Uri): boolean =>
  scheme === "file" && (MAP_SUFFIX.test(fsPath) || GRID_SUFFIX.test(fsPath) || isFoundMap(fsPath));

/** Each level of a map. A project that can't be read stands for itself, and says why when it is opened. */
export function levelsOfMap(file: vscode.Uri): vscode.Uri[] {
  const names = /\.ldtk$/i.test(file.path) ? savedMapAt(file).levels : [];
  return names.length > 0 ? names.map((name) => mapLevelAt(file, name)) : [mapLevelAt(file)];
}
