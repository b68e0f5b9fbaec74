import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../../scripts/paths.ts";

/** Runs one of the two commands on a machine whose only programs are Node and these shell scripts. */
async function run(script: string, programs: Record<string, string>, env = {}) {
  const folder = await mkdtemp(path.join(tmpdir(), "eightdot "));
  onTestFinished(() => rm(folder, { recursive: true }));
  const log = path.join(folder, "calls");
  await writeFile(log, "");
  const bin = path.join(folder, "bin");
  await mkdir(bin);
  // As VS Code for Linux has it, which is the only one that is taken under WSL.
  await writeFile(path.join(folder, "code"), "");
  await symlink(process.execPath, path.join(bin, "node"));
  for (const [name, body] of Object.entries(programs)) {
    await writeFile(path.join(bin, name), `#!/bin/sh\nprintf '%s\\n' "$@" >> "${log}"\n${body}`, { mode: 0o755 });
  }
  const { all, exitCode } = await execa(process.execPath, ["--import", "tsx", script], {
    cwd: ROOT,
    env: { PATH: bin, EIGHTDOT_CACHE: folder, ...env },
    extendEnv: false,
    all: true,
    reject: false,
  });
  return { all, exitCode, folder, words: (await readFile(log, "utf8")).trimEnd().split("\n") };
}

test("npm start installs the extension in a profile of its own, and opens levels/ with `code`", async () => {
  const { exitCode, folder, words } = await run("scripts/start.ts", { code: "" }, { DISPLAY: ":99" });
  const levels = path.join(ROOT, "levels");
  const profile = ["--user-data-dir", "--extensions-dir"].map((flag) => expect.stringContaining(`${flag}=${folder}`));
  const install = [...profile, "--force", "--install-extension", expect.stringMatching(/\.vsix$/)];
  expect(words).toEqual([...install, ...profile, levels]);
  expect((await readFile(words[4], "latin1")).includes("extension/dist/extension.cjs")).toBe(true);
  expect(exitCode).toBe(0);
});

test("npm test goes on after a step fails, and then fails", async () => {
  const { all, exitCode, words } = await run("scripts/test.ts", { npm: '[ "$2" != typecheck ]' });
  const checks = Object.keys(manifest.scripts).filter((name) => /^(lint|typecheck|test:.*)$/.test(name));
  expect(words.filter((word) => word in manifest.scripts).sort()).toEqual(checks.sort());
  expect(all.match(/FAILED +\S+/g)).toEqual(["FAILED  typecheck"]);
  expect(exitCode).toBe(1);
});

test("the built command runs as a program", async () => {
  const { stdout } = await execa(path.join(ROOT, manifest.bin.eightdot), ["--version"]);
  expect(stdout).toContain(manifest.version);
});
