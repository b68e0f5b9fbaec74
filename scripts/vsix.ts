import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import manifest from "../package.json" with { type: "json" };
import { bundle } from "./bundle.ts";
import { ROOT } from "./paths.ts";

const FLAGS = [
  "--no-dependencies", // They are bundled.
  "--allow-missing-repository",
  "--no-rewrite-relative-links",
  "--allow-unused-files-pattern",
];

/** Builds the extension into `folder`, so that no other build can change it or leave stale files in it. */
export async function stageExtension(folder: string): Promise<void> {
  const copied = ["package.json", ...manifest.files].filter((name) => name !== "dist");
  for (const name of copied.filter((name) => existsSync(path.join(ROOT, name)))) {
    await cp(path.join(ROOT, name), path.join(folder, name), { recursive: true });
  }
  await bundle({ outdir: path.join(folder, "dist") });
}

/** Builds the extension and packs it into the file `vsix`. */
export async function packExtension(vsix: string): Promise<void> {
  const folder = await mkdtemp(path.join(tmpdir(), "eightdot-"));
  try {
    await stageExtension(folder);
    const vsce = execa({ cwd: folder, stdin: "ignore", preferLocal: true, localDir: ROOT });
    await vsce("vsce", ["package", ...FLAGS, "--out", path.resolve(vsix)]);
  } finally {
    await rm(folder, { recursive: true });
  }
}
