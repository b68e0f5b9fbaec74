import path from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { expect } from "vitest";
import { readLevel } from "../../src/engine/read/read";

export const GROUND = [{ from: -4, to: 30 }];
export const KILL = { on: "touch", do: [{ type: "kill" }] };

const textOf = (content) => (typeof content === "string" ? content : JSON.stringify(content));

/** Files by their path from the level's folder, which is also the workspace. */
export function filesOf(contents) {
  const open = (convert) => (written) => {
    const name = path.posix.normalize(written);
    if (name.startsWith("../")) return { fault: "outside" };
    return Object.hasOwn(contents, name) ? { content: convert(contents[name]) } : { fault: "missing" };
  };
  const gameFile = () => (Object.hasOwn(contents, "eightdot.json") ? "eightdot.json" : undefined);
  return { text: open(textOf), bytes: open((bytes) => bytes), exists: open(() => true), gameFile };
}

/** Text as it is, or else fields to lay over a level that has ground. */
const levelText = (level) => (typeof level === "string" ? level : JSON.stringify({ ground: GROUND, ...level }));

export function read(level, files = {}) {
  return readLevel(levelText(level), { fileName: "first.level.json", files: filesOf(files) });
}

/** Each problem as its code, the text that it underlines, and its message. */
export function problemsOf(level, files = {}) {
  const text = levelText(level);
  return read(text, files).problems.map(({ code, offset, length, message }) => [
    code,
    text.slice(offset, offset + length),
    message,
  ]);
}

export const codesOf = (level, files = {}) => problemsOf(level, files).map(([code]) => code);

export function clean(level, files = {}) {
  const reading = read(level, files);
  expect(reading.problems).toEqual([]);
  return reading.level;
}

export const withObject = (fields, rest = {}) => ({ objects: [{ at: [5, 0], ...fields }], ...rest });

/** It may be made for the other game. */
export function kindOf(fields, rest = {}, files = {}) {
  const { level, problems } = read(withObject(fields, rest), files);
  expect(problems.filter(({ code }) => code !== "no-effect")).toEqual([]);
  return level.objects[0].kind;
}

/** `rows` are the bytes of each scan line, without a filter. `lines` start with one. */
export function png({
  width = 1,
  height = 1,
  depth = 8,
  type = 6,
  interlace = 0,
  rows = [[1, 2, 3, 4]],
  lines = rows.map((row) => [0, ...row]),
  chunks = {},
}) {
  const word = (value) => [value >>> 24, (value >>> 16) & 255, (value >>> 8) & 255, value & 255];
  const parts = {
    IHDR: [...word(width), ...word(height), depth, type, 0, 0, interlace],
    ...chunks,
    IDAT: deflateSync(Uint8Array.from(lines.flat())),
    IEND: [],
  };
  const body = Object.entries(parts).flatMap(([name, data]) => {
    const named = Buffer.from([...Buffer.from(name), ...data]);
    return [...word(data.length), ...named, ...word(crc32(named))];
  });
  return Uint8Array.from([137, 80, 78, 71, 13, 10, 26, 10, ...body]);
}
