// Drives the packaged extension in real VS Code, with a real mouse and keyboard.
//
// In a test, which gets the run's one window with an empty workspace (`npm run test:vscode -- NAME` runs one file):
//
//   import { expect, test } from "./support/test.ts";
//
//   test("a drag edits the text", async ({ code }) => {
//     await code.writeAndOpen("a.level.json", text);
//     const canvas = (await code.webview("canvas")).locator("canvas").first();
//     await code.drag(canvas, { x: 100, y: 100 }, { x: 164, y: 100 });
//     await expect.poll(() => code.documentText("a.level.json")).not.toBe(text);
//   });
//
// In a script, such as .cache/shot.ts run by `npx tsx`:
//
//   import { launch } from "../test/vscode/support/index.ts";
//
//   await using code = await launch();
//   await code.setTheme("light");
//   await code.screenshot(".cache/light.png");
//
// `code` has the members of VsCode below, and of Files, Screen and Preferences.
import { mkdir, mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Viewport } from "../../../scripts/editor/browser.ts";
import { createProfile, type Settings } from "../../../scripts/editor/profile.ts";
import { until } from "../../../scripts/until.ts";
import { packExtension } from "../../../scripts/vsix.ts";
import { installBridge, type Host } from "./bridge.ts";
import { filesOf, type Files } from "./files.ts";
import { clearWindow } from "./reset.ts";
import { screenOf, type Screen } from "./screen.ts";
import { preferencesOf, TEST_SETTINGS, type Preferences } from "./settings.ts";
import { openWindow } from "./window.ts";

export { until };

export interface VsCode extends Files, Screen, Preferences, AsyncDisposable {
  host: Host;
  /** The folder of VS Code's own data. */
  profile: string;
  /** Runs a command by its id, and waits for it to end. */
  execute(command: string, ...args: unknown[]): Promise<void>;
  /** Closes everything without saving, empties the workspace and restores the settings. */
  reset(): Promise<void>;
  stop(): Promise<void>;
}

export interface LaunchOptions {
  /** By default, this project is built and packed. */
  vsix?: string;
  settings?: Settings;
  viewport?: Viewport;
  /** Leaves the workspace in Restricted Mode. */
  asksTrust?: boolean;
}

export async function launch({ vsix, settings, ...window }: LaunchOptions = {}): Promise<VsCode> {
  const scratch = await realpath(await mkdtemp(path.join(tmpdir(), "eightdot-")));
  const closers = [(): Promise<unknown> => rm(scratch, { recursive: true, force: true, maxRetries: 5 })];
  async function stop(): Promise<void> {
    for (const close of closers.splice(0)) await close();
  }

  try {
    const profile = path.join(scratch, "profile");
    const workspace = path.join(scratch, "workspace");
    await mkdir(workspace);
    if (!vsix) {
      vsix = path.join(scratch, "eightdot.vsix");
      await packExtension(vsix);
    }
    await createProfile(profile, { ...TEST_SETTINGS, ...settings });
    const host = await installBridge(profile);
    const page = await openWindow({ profile, workspace, vsix, ...window, defer: (close) => closers.unshift(close) });
    await until(() => host(() => true), "the extension host", 120_000);
    const preferences = preferencesOf(page, host);

    return {
      ...filesOf(workspace, host),
      ...screenOf(page),
      ...preferences,
      host,
      profile,
      execute: (command, ...args) =>
        host(async ({ commands }, call) => void (await commands.executeCommand(call.command, ...call.args)), {
          command,
          args,
        }),
      async reset() {
        await clearWindow(page, host, workspace);
        await preferences.restoreSettings();
      },
      stop,
      [Symbol.asyncDispose]: stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
