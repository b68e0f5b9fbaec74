// `eightdot/engine`: the library without Node.
import { Gunzip, Unzlib } from "fflate";
import { GRID_SUFFIX, looksLikeMap, MAP_SUFFIX, type Source } from "../engine/convert";
import type { Found } from "../engine/level";
import { GAME_FILE } from "../engine/read";
import { load } from "./load";
import type { Level, TextOptions } from "./types";

export { LevelError } from "./level-error";
export { solve, startRun } from "./play";
export type * from "./types";

const textOf = (content: string | object): string =>
  typeof content === "string"
    ? content
    : content instanceof Uint8Array
      ? new TextDecoder().decode(content)
      : JSON.stringify(content);

/** The same for "a/../b" and "b". The depth is that to which a path may lead upwards. */
const keyOf = (path: string): string =>
  new URL(path.replace(/[%?#:]/g, encodeURIComponent), `file:///${"up/".repeat(32)}`).href;

/** Takes the text or the data of a level, or of a Tiled, LDtk or CSV map. It rejects with a `LevelError`. */
export async function loadLevel(content: string | object, options: TextOptions = {}): Promise<Level> {
  const { name = "level", files = {}, level } = options;
  const text = textOf(content).replace(/^\ufeff/, "");
  const byKey = new Map(Object.entries(files).map(([path, file]) => [keyOf(path), file]));
  const open = <Content>(path: string, read: (file: string | object) => Content | undefined): Found<Content> => {
    const file = byKey.get(keyOf(path));
    const found = file === undefined ? undefined : read(file);
    return found === undefined ? { fault: "missing" } : { content: found };
  };
  const bytes = (path: string): Found<Uint8Array> =>
    open(path, (file) => (file instanceof Uint8Array ? file : undefined));
  const gameFiles = Object.keys(files).filter((path) => path.replace(/^(\.\.?\/)*/, "") === GAME_FILE);
  const source: Source = {
    fileName: name,
    text,
    read: (path) => open(path, textOf),
    load: bytes,
    files: {
      text: (path) => open(path, textOf),
      bytes,
      exists: (path) => open(path, () => true),
      gameFile: () => gameFiles.sort((a, b) => a.length - b.length)[0],
    },
    unpack,
  };
  const isMap =
    MAP_SUFFIX.test(name) ||
    GRID_SUFFIX.test(name) ||
    /^\s*</.test(text) ||
    /"(layerInstances|externalRelPath)"\s*:/.test(text) ||
    looksLikeMap(text);
  return load(source, isMap, level);
}

/** Deflate makes at most about a thousand times as much, so a piece this small never takes much memory. */
const PIECE = 4096;

function unpack(base64: string, compression: "" | "zlib" | "gzip", length: number): Uint8Array {
  const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  if (compression === "") return packed;
  const all = new Uint8Array(length);
  let size = 0;
  // Past the end, `set` throws the RangeError that is asked for.
  const stream = new (compression === "zlib" ? Unzlib : Gunzip)((piece) => {
    all.set(piece, size);
    size += piece.length;
  });
  for (let at = 0; at < packed.length; at += PIECE)
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  return all.subarray(0, size);
}
