// `eightdot`: the library for Node.
import path from "node:path";
import { fileURLToPath } from "node:url";
import { unreadable } from "../engine/level";
import { DiskFiles, readText } from "../node/files";
import { isMap, sourceOnDisk } from "../node/maps";
import { load, refusal } from "./load";
import type { Level, LoadOptions } from "./types";

export { LevelError } from "./level-error";
export { solve, startRun } from "./play";
export type * from "./types";

/** Reads a level, or a Tiled, LDtk or CSV map, with the nearest `eightdot.json`. It rejects with a `LevelError`. */
export async function loadLevel(file: string | { readonly href: string }, options: LoadOptions = {}): Promise<Level> {
  const named = typeof file === "string" ? file : fileURLToPath(file.href);
  const found = readText(named);
  if ("fault" in found) throw refusal(named, unreadable(found.fault));
  const folder = path.resolve(named, "..");
  // A game's tests may run in any folder, and must not be proven for another character there.
  const gameFile = new DiskFiles(folder, [path.parse(folder).root]).gameFile();
  const roots = [".", path.resolve(folder, path.dirname(gameFile ?? "."))];
  return load(sourceOnDisk(named, found.content, roots), isMap(named, found.content), options.level);
}
