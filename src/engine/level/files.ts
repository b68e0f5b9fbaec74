// The files that a level refers to. The engine has no file system, so a host hands these in.

export type FileFault = "missing" | "outside" | "too-large" | "not-utf8" | "not-on-disk";

export type Found<Content> = { readonly content: Content } | { readonly fault: FileFault };

/** Paths are relative to the level's folder, with forward slashes. */
export interface LevelFiles {
  text(path: string): Found<string>;
  /** Giving the same array for an unchanged file spares decoding it again. */
  bytes(path: string): Found<Uint8Array>;
  exists(path: string): Found<true>;
  /** The path of the nearest `eightdot.json` in the level's folder or above it. */
  gameFile?(): string | undefined;
}

/** Every answer that one reading got. It is plain data, so it can be posted to a webview. */
export type FileRecord = {
  readonly [Ask in "text" | "bytes" | "exists"]: [path: string, found: ReturnType<LevelFiles[Ask]>][];
} & { gameFile?: string };

export function recordFiles(source: LevelFiles): { files: LevelFiles; record: FileRecord } {
  const record: FileRecord = { text: [], bytes: [], exists: [] };
  const note = <Answer>(answers: [string, Answer][], path: string, found: Answer): Answer => {
    answers.push([path, found]);
    return found;
  };
  const files: LevelFiles = {
    text: (path) => note(record.text, path, source.text(path)),
    bytes: (path) => note(record.bytes, path, source.bytes(path)),
    exists: (path) => note(record.exists, path, source.exists(path)),
    gameFile: () => (record.gameFile = source.gameFile?.()),
  };
  return { files, record };
}

export function replayFiles(record: FileRecord): LevelFiles {
  const from = <Content>(answers: [string, Found<Content>][]): ((path: string) => Found<Content>) => {
    const byPath = new Map(answers);
    return (path) => byPath.get(path) ?? { fault: "missing" };
  };
  return {
    text: from(record.text),
    bytes: from(record.bytes),
    exists: from(record.exists),
    gameFile: () => record.gameFile,
  };
}

export const NO_FILES = replayFiles({ text: [], bytes: [], exists: [] });

/**
 * The path, from the level's folder, of a path that is written in the file at `holder`.
 * Absolute paths and URLs have none: they would work on one machine at best.
 */
export function resolvePath(written: string, holder: string): string | undefined {
  const path = written.replaceAll("\\", "/");
  if (/^(\/|[a-z][a-z\d+.-]*:)/i.test(path)) return undefined;
  return holder.slice(0, holder.lastIndexOf("/") + 1) + path;
}
