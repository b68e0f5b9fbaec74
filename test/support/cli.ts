import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { ROOT } from "../../scripts/paths";

export const CLI = path.join(ROOT, "dist/cli.cjs");

/** A folder for one test, holding `files`. A value that is neither text nor bytes is written as JSON. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "eightdot-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(path.join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

export function eightdot(cwd, ...args) {
  // Node would read all those certificates at each start.
  const env = { NO_COLOR: undefined, NODE_EXTRA_CA_CERTS: undefined };
  return execa(process.execPath, [CLI, ...args], { cwd, reject: false, env });
}
