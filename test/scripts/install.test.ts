import { cpSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { folderWith } from "../support/cli.ts";

/** A copy of the files as they are now, so that no build changes dist/ under another test. */
async function copyOfProject() {
  const folder = folderWith();
  const { stdout } = await execa("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: ROOT,
  });
  for (const file of stdout.split("\0").filter((name) => name && existsSync(path.join(ROOT, name)))) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    cpSync(path.join(ROOT, file), path.join(folder, file));
  }
  return folder;
}

async function installAndUse(source) {
  const run = execa({ cwd: folderWith({ "package.json": {} }), preferLocal: true });
  await run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source]);
  const levels = "node_modules/eightdot/levels";
  expect((await run("eightdot", ["check", "--no-solve", levels])).stdout).toBe("");
  expect((await run("eightdot", ["solve", `${levels}/1-first-steps.level.json`])).stdout).toMatch(/^beatable/);
  expect((await run("eightdot", ["export", levels, "-o", "game.html"])).stdout).toBe("wrote game.html");
  const parts = ["trash.cjs", "macos-trash", "windows-trash.exe"].map((name) => `node_modules/eightdot/dist/${name}`);
  for (const part of parts) await run("test", [part.endsWith(".cjs") ? "-f" : "-x", part]);
}

test("the packed tarball installs a working command, with the levels", async () => {
  const cwd = await copyOfProject();
  symlinkSync(path.join(ROOT, "node_modules"), path.join(cwd, "node_modules"), "junction");
  const { stdout } = await execa("npm", ["pack", "--silent"], { cwd });
  await installAndUse(path.join(cwd, stdout.trim()));
});

test("so does a git URL", async () => {
  const cwd = await copyOfProject();
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "All"]]) await execa("git", args, { cwd });
  await installAndUse(`git+${pathToFileURL(cwd).href}`);
}, 400_000);
