// What an importer is given, and what it gives back.
import type * as z from "zod";
import { quote } from "../base/quote";
import { lineFinder } from "../json/lines";
import { parse } from "../json/document";
import type { Found, LevelFiles } from "../level/files";
import type { Mode } from "../level/schema/schema";

/** Paths are relative to the folder of the file that is imported, with forward slashes. */
export interface Source {
  readonly fileName: string;
  readonly text: string;
  /** For files that are only parsed, such as tilesets. */
  read(path: string): Found<string>;
  /** For files that may be copied. `top` is a folder that they may lie in, besides those that levels may use. */
  load(path: string, top?: string): Found<Uint8Array>;
  /** Those that a level in the file's place would have, with its game file. */
  readonly files: LevelFiles;
  /** Throws rather than give more than `length` bytes. */
  unpack(base64: string, compression: "" | "zlib" | "gzip", length: number): Uint8Array;
}

export interface Choices {
  readonly mode?: Mode;
  /** The layers that are the ground. */
  readonly solid?: readonly string[];
  /** The level will lie outside the map's game, and so can't name that game's prefabs. */
  readonly leavesGame?: boolean;
  /** Of an LDtk project. */
  readonly level?: string;
  /** The path of Termdash's prefabs. */
  readonly prefabs?: string;
}

/** The source is at fault. */
export class Unimportable extends Error {}

/** The user has to say which of `among` is meant. */
export class Undecided extends Error {
  constructor(
    readonly choice: "level" | "solid",
    readonly among: readonly string[],
    cause: string,
  ) {
    super(`${cause}: choose from ${among.map(quote).join(", ")}`);
  }
}

/** What was chosen for the user, what has no counterpart, and the files to copy beside the level. */
export class Manifest {
  readonly copies = new Map<string, Uint8Array>();
  private readonly counts = new Map<string, number>();
  private readonly lost = new Map<string, string[]>();
  private readonly names = new Map<string, string>();

  get notes(): string[] {
    const pictures = [...this.lost].map(([cause, [path, ...others]]) => {
      const more = others.length > 0 ? `, and ${others.length} more` : "";
      return `left out: the picture ${quote(path)}, which ${cause}${more}`;
    });
    return [...[...this.counts].map(([note, count]) => (count > 1 ? `${note} (${count} times)` : note)), ...pictures];
  }

  note(text: string, count = 1): void {
    if (count > 0) this.counts.set(text, (this.counts.get(text) ?? 0) + count);
  }

  drop(what: string, count = 1): void {
    this.note(`left out: ${what}`, count);
  }

  /** A map may have hundreds, which are lost for one `cause`. */
  dropPicture(path: string, cause: string): void {
    this.lost.set(cause, [...(this.lost.get(cause) ?? []), path]);
  }

  /** Gives the copy's path from the level. Only the file's own name is kept, so no path can lead out of the folder. */
  copy(folder: "art" | "music" | ".made", path: string, bytes: Uint8Array, suffix: string): string {
    const stem = stemOf(path)
      .replace(/[^\p{L}\p{N}_-]/gu, "_")
      .slice(0, 80);
    let name = this.names.get(path) ?? `${folder}/${stem}.${suffix}`;
    const isTaken = (): boolean => [...this.copies.keys()].some((other) => other.toLowerCase() === name.toLowerCase());
    for (let count = 2; !this.names.has(path) && isTaken(); count++) name = `${folder}/${stem}-${count}.${suffix}`;
    this.names.set(path, name);
    this.copies.set(name, bytes);
    return name;
  }
}

export const stemOf = (path: string): string => path.replace(/^.*[\\/]/, "").replace(/(\.level)?\.[^.]*$/i, "");

export const FAULTS = {
  missing: "is not there",
  outside: "lies outside the folders that may be read",
  "too-large": "is too large",
  "not-utf8": "is not UTF-8 text",
  "not-on-disk": "is not on a disk",
} as const;

/** A message never repeats the text, which may be that of a file that was not meant to be read. */
export function parseJson(text: string, name: string): unknown {
  const parsed = parse(text);
  if ("value" in parsed) return parsed.value;
  const { offset = 0, length = 0, code } = parsed.problems[0] ?? {};
  const { line, column } = lineFinder(text)(offset);
  const isCutOff = offset + length >= text.trimEnd().length;
  const cause = code === "duplicate-key" ? "has a key twice" : isCutOff ? "is cut off" : "is not valid JSON";
  throw new Unimportable(`${name} ${cause}, at line ${line}, column ${column}`);
}

export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown, name: string): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  const [issue] = error?.issues ?? [];
  if (issue) throw new Unimportable(`${name} has a faulty ${quote(issue.path.join("."))}: ${issue.message}`);
  return data as z.output<Schema>;
}
