// The levels that the command line names.
import { accessSync, constants, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { getSystemErrorMap } from "node:util";
import { byFileName } from "../engine/base";
import { printable } from "../engine/draw";
import { lineFinder } from "../engine/json";
import {
  type FileRecord,
  type Level,
  type LevelFiles,
  type Problem,
  problemAt,
  recordFiles,
  tooLarge,
} from "../engine/level";
import { checkPrefabFile, LEVEL_SUFFIX, levelToPlay, PREFABS_SUFFIX, type Reading, readLevel } from "../engine/read";
import { DiskFiles, readText } from "../node/files";
import type { LevelText } from "../node/jobs/job";
import { EXIT, Failure } from "./command";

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

export const hasSuffix = (file: string, suffix: string): boolean => file.toLowerCase().endsWith(suffix);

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

export function isFolder(file: string): boolean {
  return onDisk(file, () => statSync(file).isDirectory());
}

/** The level and prefab files in a folder and below it, by name. Hidden folders and dependencies are left out. */
export function filesIn(folder: string, depth = Infinity): string[] {
  return onDisk(folder, () => readdirSync(folder, { withFileTypes: true }))
    .sort((a, b) => byFileName(a.name, b.name))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
      if (entry.isDirectory()) return depth > 0 && isReadable(file) ? filesIn(file, depth - 1) : [];
      return hasSuffix(file, LEVEL_SUFFIX) || hasSuffix(file, PREFABS_SUFFIX) ? [file] : [];
    });
}

function isReadable(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK | constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function filesAround(file: string): DiskFiles {
  return new DiskFiles(path.dirname(file), [".", path.dirname(file)]);
}

export function openFile(file: string): LevelFile {
  if (isFolder(file)) throw new Failure(EXIT.badCall, `${file} is a folder: name a level in it`);
  const found = onDisk(file, () => readText(file));
  const text = "content" in found ? found.content : "";
  const { files, record } = recordFiles(filesAround(file));
  const reading =
    "content" in found ? read(text, file, files) : { problems: [found.fault === "too-large" ? tooLarge() : notUtf8()] };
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

function notUtf8(): Problem {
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

export function levelIn({ path: file, reading, findings }: LevelFile, options: { json?: boolean }): Level {
  for (const finding of findings) console.error(describe(file, finding));
  const level = levelToPlay(reading);
  if (!("reason" in level)) return level;
  const failure = `${file} can't be played${level.problem ? " until its errors are mended" : `: ${level.reason}`}`;
  if (options.json) console.log(JSON.stringify({ error: failure, problems: findings }));
  throw new Failure(EXIT.badInput, failure);
}

/** For a job, with the files that it is made of. Fails as `openLevel` does. */
export function levelTextOf(file: string): LevelText & { tune?: string; inputs: string[] } {
  const opened = openFile(file);
  const tune = filesAround(file).tuneOf(levelIn(opened, {}));
  return {
    fileName: path.basename(file),
    text: opened.text,
    record: opened.record,
    tune,
    inputs: [file, ...opened.referred],
  };
}
