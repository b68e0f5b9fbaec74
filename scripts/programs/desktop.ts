import path from "node:path";
import { downloadAndUnzipVSCode, resolveCliPathFromVSCodeExecutablePath } from "@vscode/test-electron";
import { USER_CACHE } from "../paths.ts";
import { CODE_SERVER_VERSION } from "./code-server.ts";
import { onPath } from "./install.ts";

/** code-server 4.N is VS Code 1.N. */
const VERSION = CODE_SERVER_VERSION.replace(/^4/, "1");

const NAMES = ["code", "code-insiders", "/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code"];

export interface Desktop {
  /** The program that owns the window. */
  executable: string;
  /** Its `code` command. */
  cli: string;
}

const hasScreen = (): boolean =>
  process.platform !== "linux" || Boolean(process.env.DISPLAY) || Boolean(process.env.WAYLAND_DISPLAY);

/** The `code` command of the user's own VS Code, if there is a screen to show it on. */
export async function findDesktop(): Promise<string | undefined> {
  if (!hasScreen()) return undefined;
  const found = await Promise.all(NAMES.map(onPath));
  // In a remote window's terminal, `code` only passes files on to that window.
  return found.find((program) => program !== undefined && !program.includes("remote-cli"));
}

/** Desktop VS Code in the user's cache, where it is downloaded on first use, if there is a screen to show it on. */
export async function downloadDesktop(): Promise<Desktop | undefined> {
  if (!hasScreen()) return undefined;
  try {
    const executable = await downloadAndUnzipVSCode({ version: VERSION, cachePath: path.join(USER_CACHE, "desktop") });
    return { executable, cli: resolveCliPathFromVSCodeExecutablePath(executable) };
  } catch (error) {
    console.warn(`Desktop VS Code could not be downloaded. ${String(error)}`);
    return undefined;
  }
}
