import { existsSync, realpathSync } from "node:fs";
import { release } from "node:os";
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
  return found.find((program) => program !== undefined && takesProfile(program));
}

/**
 * In a remote window's terminal, `code` passes its arguments on to that window, and under WSL to Windows's VS Code.
 * Both drop `--user-data-dir` and `--extensions-dir`, and would install into the user's own profile.
 */
function takesProfile(cli: string): boolean {
  const isWsl = Boolean(process.env.WSL_DISTRO_NAME) || /microsoft/i.test(release());
  if (!isWsl) return !cli.includes("remote-cli");
  // Linux's own bin/code runs ../code, where Windows's runs ../Code.exe.
  const { dir, base } = path.parse(realpathSync(cli));
  return existsSync(path.join(dir, "..", base));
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
