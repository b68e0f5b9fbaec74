// Other people's programs that must open what we export.
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { USER_CACHE } from "../paths.ts";
import { installFromApt, onPath } from "./install.ts";

const PHASER = "phaser@4.3.0";

export async function getTiled(): Promise<void> {
  if (await onPath("tmxrasterizer")) return;
  if (!(await installFromApt("tiled"))) throw new Error("The tests need Tiled, with its tmxrasterizer. Install it.");
}

/** Its package is over 100 MB, of which one file is needed, so it is no dependency. */
export async function getPhaser(): Promise<string> {
  const script = path.join(USER_CACHE, `${PHASER}.min.js`);
  if (existsSync(script)) return script;
  await mkdir(USER_CACHE, { recursive: true });
  const cwd = await mkdtemp(path.join(USER_CACHE, "phaser-"));
  try {
    const { stdout } = await execa("npm", ["pack", "--silent", "--prefer-offline", PHASER], { cwd });
    await execa("tar", ["-xzf", stdout.trim(), "package/dist/phaser.min.js"], { cwd });
    await rename(path.join(cwd, "package/dist/phaser.min.js"), script);
    return script;
  } finally {
    await rm(cwd, { recursive: true });
  }
}
