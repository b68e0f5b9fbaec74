import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { copyInto } from "../../src/node/copy-beside.ts";

test("a copy writes over nothing, is made once, and stays in its folder", async () => {
  const folder = mkdtempSync(path.join(tmpdir(), "eightdot-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, "a.png"), "old");
  mkdirSync(path.join(folder, "a-2.png"));
  symlinkSync("nowhere", path.join(folder, "a-3.png"));
  const copy = async (name) => path.relative(folder, await copyInto(folder, name, new TextEncoder().encode("new")));
  expect([await copy("a.png"), await copy("a.png"), await copy("../b.png")]).toEqual(["a-4.png", "a-4.png", "-b.png"]);
  expect(["a.png", "a-4.png"].map((name) => readFileSync(path.join(folder, name), "utf8"))).toEqual(["old", "new"]);
  expect(readdirSync(folder)).toHaveLength(5);
});
