// The one level that a job writes a file of.
import { GenerationError } from "../../engine/generate";
import { isMissingArt, type Level, replayFiles } from "../../engine/level";
import type { Fields } from "../../engine/json";
import { levelToPlay, readLevel } from "../../engine/read";
import type { ExportedLevel, ExportJob } from "./job";

export interface OnlyLevel extends ExportedLevel {
  readonly level: Level;
  readonly data: Fields;
  /** Of art that is missing. */
  readonly notes: readonly string[];
}

export function onlyLevelOf({ levels, format }: ExportJob): OnlyLevel {
  const [source, ...others] = levels;
  if (!source || others.length > 0)
    throw new GenerationError(`a .${format} file is of one level, and these are ${levels.length}: name one`);
  const { fileName, text, record } = source;
  const reading = readLevel(text, { fileName, files: replayFiles(record) });
  const level = levelToPlay(reading);
  if ("reason" in level) throw new GenerationError(`${fileName} can't be exported: ${level.reason}`);
  const notes = reading.problems.filter(isMissingArt).map(({ message }) => `${fileName}: ${message}`);
  return { ...source, level, data: reading.data ?? {}, notes };
}
