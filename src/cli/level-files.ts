// The levels that the command line names.
import { statSync } from "node:fs";
import path from "node:path";
import { getSystemErrorMap } from "node:util";
import { printable } from "../engine/draw";
import { lineFinder } from "../engine/json";
import {
  type FileFault,
  type FileRecord,
  type Level,
  type LevelFiles,
  type Problem,
  problemAt,
  recordFiles,
  tooLarge,
} from "../engine/level";
import { checkPrefabFile, GAME_FILE, levelToPlay, PREFABS_SUFFIX, type Reading, readLevel } from "../engine/read";
import { DiskFiles, readText } from "../node/files";
import { hasSuffix } from "../node/folders";
import type { LevelText } from "../node/jobs/job";
import { EXIT, Failure } from "./command";
import { complain } from "./messages";

export interface Finding extends Pick<Problem, "severity" | "code" | "message"> {
  readonly line: number;
  readonly column: number;
}

export interface LevelFile {
  readonly path: string;
  readonly text: string;
  readonly reading: Reading;
  readonly findings: readonly Finding[];
  /** The files that it refers to, whether they are there or not. */
  readonly referred: readonly string[];
  readonly record: FileRecord;
}

/** Turns an error of the file system into a message that names the file. */
export function failureAt(file: string, error: unknown): Error {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return cause ? new Failure(EXIT.badCall, `${file}: ${cause}`) : (error as Error);
}

export function onDisk<Result>(file: string, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    throw failureAt(file, error);
  }
}

export const isGameFile = (file: string): boolean => path.basename(file) === GAME_FILE;

export function isFolder(file: string): boolean {
  return onDisk(file, () => statSync(file).isDirectory());
}

/** `roots` are the folders that it may read besides its own and the working folder. */
export function filesAround(file: string, roots: readonly string[] = []): DiskFiles {
  return new DiskFiles(path.dirname(file), [".", path.dirname(file), ...roots]);
}

const passedOver = new Set<string>();

/** A game file that is out of bounds is not read, and whoever wrote it must not think that it was. */
export function noteGameOutside({ path: file, record, reading }: LevelFile): void {
  const folder = path.resolve(file, "..");
  const above = reading.level && !record.gameFile && new DiskFiles(folder, [path.parse(folder).root]).gameFile();
  const game = above ? path.join(path.dirname(file), above) : undefined;
  if (game === undefined || passedOver.has(game)) return;
  passedOver.add(game);
  complain(`${game} is outside the working folder, so it is not used: run this in the game's folder`);
}

export function openFile(file: string, roots?: readonly string[]): LevelFile {
  if (isFolder(file)) throw new Failure(EXIT.badCall, `${file} is a folder: name a level in it`);
  if (isGameFile(file)) throw new Failure(EXIT.badCall, `${file} is a game: name one of its levels`);
  const found = onDisk(file, () => readText(file));
  const text = "content" in found ? found.content : "";
  const { files, record } = recordFiles(filesAround(file, roots));
  const reading = "content" in found ? read(text, file, files) : { problems: [unreadable(found.fault)] };
  const referred = [...record.text, ...record.bytes, ...record.exists].map(([relative]) =>
    path.resolve(file, "..", relative),
  );
  return { path: file, text, reading, findings: findingsOf(reading.problems, text), referred, record };
}

export function findingsOf(problems: readonly Problem[], text: string): Finding[] {
  const lineOf = lineFinder(text);
  return problems.map(({ severity, code, message, offset }) => ({ severity, code, message, ...lineOf(offset) }));
}

function read(text: string, file: string, files: LevelFiles): Reading {
  if (hasSuffix(file, PREFABS_SUFFIX)) return { problems: checkPrefabFile(text, files) };
  return readLevel(text, { fileName: path.basename(file), files });
}

export function unreadable(fault: FileFault): Problem {
  if (fault === "too-large") return tooLarge();
  const message = "the file is not UTF-8 (it may be UTF-16 or Latin-1): save it as UTF-8";
  return problemAt({ offset: 0, length: 0 }, "encoding", message);
}

export function describe(file: string, { line, column, severity, message }: Finding): string {
  return printable(`${file}:${line}:${column}: ${severity}: ${message}`);
}

/** Lists the file's problems on standard error, and fails if it can't be played. */
export function openLevel(file: string, options: { json?: boolean } = {}): Level {
  return levelIn(openFile(file), options);
}

export function levelIn(opened: LevelFile, options: { json?: boolean }): Level {
  const { path: file, reading, findings } = opened;
  noteGameOutside(opened);
  for (const finding of findings) console.error(describe(file, finding));
  const level = levelToPlay(reading);
  if (!("reason" in level)) return level;
  const failure = `${file} can't be played${level.problem ? " until its errors are mended" : `: ${level.reason}`}`;
  if (options.json) console.log(JSON.stringify({ error: failure, problems: findings }));
  throw new Failure(EXIT.badInput, failure);
}

/** For a job, with the files that it is made of. Fails as `openLevel` does. */
export function levelTextOf(
  file: string,
  roots?: readonly string[],
  opened = openFile(file, roots),
): LevelText & { tune?: string; inputs: string[] } {
  const tune = filesAround(file, roots).tuneOf(levelIn(opened, {}));
  return {
    fileName: path.basename(file),
    text: opened.text,
    record: opened.record,
    tune,
    inputs: [file, ...opened.referred],
  };
}
