import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import manifest from "../package.json" with { type: "json" };
import { bundle } from "./bundle.ts";
import { ROOT } from "./paths.ts";

// The dependencies are bundled.
const FLAGS = ["--no-dependencies", "--allow-missing-repository"];

const COPIED = [
  "levels",
  "syntaxes",
  "media/walkthrough",
  "media/icon.png",
  "media/side-bar.svg",
  "media/demo.gif",
  "LICENSE",
  "CHANGELOG.md",
];

/** Builds the extension into `folder`, so that no other build can change it or leave stale files in it. */
export async function stageExtension(folder: string): Promise<void> {
  for (const name of COPIED) await cp(path.join(ROOT, name), path.join(folder, name), { recursive: true });
  await bundle({ outdir: path.join(folder, "dist"), isExtensionOnly: true });
  // Only a remote Mac would run it, and it is a tenth of the package.
  await rm(path.join(folder, "dist/macos-trash"));
  const own = {
    ...manifest,
    files: ["**"],
    bin: undefined,
    exports: undefined,
    scripts: undefined,
    devDependencies: undefined,
  };
  await writeFile(path.join(folder, "package.json"), JSON.stringify(own));
  await cp(path.join(ROOT, "media/marketplace.md"), path.join(folder, "README.md"));
}

/** Builds the extension and packs it into the file `vsix`. `site` is where the project is on the web, for its page's picture. */
export async function packExtension(vsix: string, site?: string): Promise<void> {
  const folder = await mkdtemp(path.join(tmpdir(), "eightdot-"));
  try {
    await stageExtension(folder);
    const vsce = execa({ cwd: folder, stdin: "ignore", preferLocal: true, localDir: ROOT });
    const links = site ? ["--baseImagesUrl", site] : ["--no-rewrite-relative-links"];
    await vsce("vsce", ["package", ...FLAGS, ...links, "--out", path.resolve(vsix)]);
  } finally {
    await rm(folder, { recursive: true });
  }
}
