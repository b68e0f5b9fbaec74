import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { LIMITS } from "../../src/engine/base/limits";
import { readLevel } from "../../src/engine/read/read";
import { DiskFiles, readText } from "../../src/node/files";

let home;
let files;
const at = (name) => path.join(home, name);
const link = (name, target) => symlinkSync(target, at(name));

function write(name, content) {
  mkdirSync(path.dirname(at(name)), { recursive: true });
  writeFileSync(at(name), content);
  return at(name);
}

beforeEach(() => {
  home = mkdtempSync(path.join(tmpdir(), "eightdot-files-"));
  write("game/levels/near.txt", "near");
  write("game/art/é 一 😀.txt", "art");
  write("game-private/secret.txt", "secret");
  files = new DiskFiles(at("game/levels"), [at("game")]);
});

afterEach(() => rmSync(home, { recursive: true }));

const answers = (name) => [files.text(name), files.bytes(name), files.exists(name)];

describe("readText", () => {
  test("drops a byte order mark, and keeps the line ends", () => {
    expect(readText(write("a", "\uFEFFé😀\r\n"))).toEqual({ content: "é😀\r\n" });
  });

  test.each(["utf16le", "latin1"])("refuses %s", (encoding) => {
    expect(readText(write("a", Buffer.from("\uFEFFé{}", encoding)))).toEqual({ fault: "not-utf8" });
  });

  test("throws for a file that isn't there", () => {
    expect(() => readText(at("none"))).toThrow("ENOENT");
  });
});

test("files anywhere in the workspace are read", () => {
  write("game/..dots", "dots");
  expect(answers("../art/é 一 😀.txt")).toEqual([
    { content: "art" },
    { content: Uint8Array.of(97, 114, 116) },
    { content: true },
  ]);
  expect(files.text("../..dots")).toEqual({ content: "dots" });
  expect(files.text("../../game/levels/near.txt")).toEqual({ content: "near" });
});

test.each(["none.txt", "../art", "near.txt/a", "a\0b", "a".repeat(1000), "loop"])("path %# is missing", (name) => {
  link("game/levels/loop", "loop");
  expect(answers(name)).toEqual(Array(3).fill({ fault: "missing" }));
});

test.each([
  "../../game-private/secret.txt",
  "../../game-private/none.txt",
  "../..",
  "file",
  "chain",
  "dangling",
  "folder/secret.txt",
  "folder/none/none.txt",
])("%s is outside, whether or not it exists", (name) => {
  link("game/levels/file", "../../game-private/secret.txt");
  link("game/levels/chain", "file");
  link("game/levels/dangling", "../../game-private/none.txt");
  link("game/levels/folder", at("game-private"));
  expect(answers(name)).toEqual(Array(3).fill({ fault: "outside" }));
});

test("links that stay inside are followed, and the workspace may be a link itself", () => {
  link("game/levels/alias", "near.txt");
  link("shortcut", at("game"));
  expect(new DiskFiles(at("shortcut/levels"), [at("shortcut")]).text("alias")).toEqual({ content: "near" });
});

test("any of the roots will do, and with none nothing is read", () => {
  expect(new DiskFiles(at("game/levels"), [at("game/art"), at("game/levels")]).exists("near.txt")).toEqual({
    content: true,
  });
  expect(new DiskFiles(at("game/levels"), []).exists("near.txt")).toEqual({ fault: "outside" });
});

test("a file past the limit is not read, but a tune may be that large", () => {
  truncateSync(write("game/levels/big", ""), LIMITS.fileBytes + 1);
  expect(answers("big")).toEqual([{ fault: "too-large" }, { fault: "too-large" }, { content: true }]);
});

test("bytes are the same array until the file changes", () => {
  const { content } = files.bytes("near.txt");
  expect(files.bytes("near.txt").content).toBe(content);
  write("game/levels/near.txt", "a");
  expect(files.bytes("near.txt").content).toEqual(Uint8Array.of(97));
});

test("a level learns why each file in `use` can't be read", () => {
  write("game/levels/wide.prefabs.json", Buffer.from("\uFEFF{}", "utf16le"));
  write("game/art/good.prefabs.json", '\uFEFF{ "prefabs": { "saw": {} } }');
  link("game/levels/out.prefabs.json", write("game-private/a.prefabs.json", "{}"));
  const use = ["wide.prefabs.json", "../art/good.prefabs.json", "out.prefabs.json"];
  const { level, problems } = readLevel(JSON.stringify({ use }), { fileName: "a.level.json", files });
  expect(level.prefabs.has("saw")).toBe(true);
  expect(problems.map(({ code, message }) => [code, message])).toEqual([
    ["missing-file", '"wide.prefabs.json" is not UTF-8 text: save it as UTF-8'],
    ["outside-workspace", '"out.prefabs.json" leaves the workspace: copy the file into it'],
  ]);
});
