import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { installFromApt, onPath, runInstaller } from "./install.ts";

/** It has no windows, so it is quicker to install and to run. */
const HEADLESS = "chromium-headless-shell";

const NAMES = [
  HEADLESS,
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

async function findChromium(): Promise<string | undefined> {
  const found = await Promise.all(NAMES.map(onPath));
  return [...found, chromium.executablePath()].find((program) => program !== undefined && existsSync(program));
}

export async function getChromium(): Promise<string> {
  const chosen = process.env.CHROMIUM;
  if (chosen) {
    const program = await onPath(chosen);
    if (!program) throw new Error(`CHROMIUM is set to "${chosen}", which is not a program.`);
    return program;
  }
  let program = await findChromium();
  if (!program && (await installFromApt(HEADLESS))) program = await findChromium();
  if (!program && (await runInstaller("npx", ["--no", "playwright-core", "install", "--no-shell", "chromium"]))) {
    program = await findChromium();
  }
  if (!program) throw new Error("The tests need Chromium. Install it, or set CHROMIUM to its path.");
  return program;
}
