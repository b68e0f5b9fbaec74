// A map that has been built, as a level that can be read: with a start that is clear, and perhaps with exits.
import type { Point } from "../../base/geometry";
import { gameOf } from "../../games/games";
import { formatLevel } from "../../json/edit/format";
import { type FileRecord, type LevelFiles, recordFiles } from "../../level/files";
import type { Level } from "../../level/level";
import type { AuthoredLevel, AuthoredObject } from "../../level/schema/schema";
import { type Reading, readLevel } from "../../read/read";
import { type Manifest, Unimportable } from "../source";
import { rounded } from "./shapes";
import { clearStart } from "./start";

export interface Drafted {
  readonly text: string;
  readonly reading: Reading;
  readonly level: Level;
  readonly record: FileRecord;
  /** Where the start was asked for, if it couldn't be there. */
  readonly movedFrom?: Point;
}

/** With the files that the conversion has made or copied. */
export function withCopies(files: LevelFiles, { copies }: Manifest): LevelFiles {
  return {
    text: (path) => files.text(path),
    gameFile: () => files.gameFile?.(),
    exists: (path) => (copies.has(path) ? { content: true } : files.exists(path)),
    bytes(path) {
      const content = copies.get(path);
      return content ? { content } : files.bytes(path);
    },
  };
}

/** The corner of a player who has the middle of its feet at a point. In a cave it rests on whole columns. */
export function cornerAt([x, y]: Point, blank: Level): [number, number] {
  const { size } = blank.player.kind;
  return [gameOf(blank).endsWithLayers ? rounded(x - size[0] / 2) : Math.round(x - size[0] / 2) + 0, rounded(y)];
}

export function readDraft(authored: AuthoredLevel, around: LevelFiles): Drafted {
  const [text, { files, record }] = [formatLevel(authored), recordFiles(around)];
  const reading = readLevel(text, { fileName: "", files });
  if (!reading.level) throw new Unimportable(`the level would have an error: ${reading.problems[0]?.message ?? ""}`);
  return { text, reading, level: reading.level, record };
}

/** With no `start`, one is found. */
export function draftOf(
  authored: AuthoredLevel,
  files: LevelFiles,
  start: Point | undefined,
  more: readonly AuthoredObject[] = [],
): Drafted {
  const objects = more.length > 0 ? [...(authored.objects ?? []), ...more] : authored.objects;
  const startingAt = (at: Point | undefined): Drafted =>
    readDraft(
      { ...authored, objects, player: at ? { ...authored.player, at: [at[0], at[1]] } : authored.player },
      files,
    );
  const draft = startingAt(start);
  const at = clearStart(draft.level, !start);
  return start && at[0] === draft.level.player.x && at[1] === draft.level.player.y
    ? draft
    : { ...startingAt(at), ...(start && { movedFrom: start }) };
}
