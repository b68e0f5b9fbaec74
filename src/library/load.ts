// From a level's or a map's text to a level of the library, and from that back to what it stands for.
import { MapFile, type MapLevel, type Source, Undecided, Unimportable } from "../engine/convert";
import { findingsOf, type Problem as Found, problemAt } from "../engine/level";
import { loadRapier, World } from "../engine/physics";
import { levelToPlay, readLevel } from "../engine/read";
import { LevelError } from "./level-error";
import type { Level } from "./types";

export interface Loaded {
  readonly world: World;
  readonly source: Source;
  readonly map: MapLevel | undefined;
}

const loaded = new WeakMap<Level, Loaded>();

export function loadedOf(level: Level): Loaded {
  const found = loaded.get(level);
  if (found) return found;
  throw new TypeError("this is no level: give what loadLevel resolves to");
}

export function refusal(fileName: string, problem: Found): LevelError {
  return new LevelError(fileName, findingsOf([problem], ""));
}

function readMap(source: Source, name: string | undefined): MapLevel {
  try {
    return new MapFile(source).read(name);
  } catch (error) {
    if (!(error instanceof Unimportable || error instanceof Undecided)) throw error;
    const message = error instanceof Undecided ? `${error.message}, with { level }` : error.message;
    throw refusal(source.fileName, problemAt({ offset: 0, length: 0 }, "bad-map", message));
  }
}

export async function load(source: Source, isMap: boolean, name: string | undefined): Promise<Level> {
  const { fileName, text, files } = source;
  const map = isMap ? readMap(source, name) : undefined;
  const reading = map?.reading ?? readLevel(text, { fileName, files });
  const [played, problems] = [levelToPlay(reading), findingsOf(map?.problems() ?? reading.problems, text)];
  if ("reason" in played) throw new LevelError(fileName, problems);
  const level = Object.freeze({ name: played.name, mode: played.mode, problems, notes: map?.notes ?? [] });
  loaded.set(level, { world: new World(played, await loadRapier()), source, map });
  return level;
}
