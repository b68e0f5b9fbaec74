import { _electron, type Page } from "playwright-core";
import { openBrowser, VIEWPORT, type Viewport } from "../../../scripts/editor/browser.ts";
import { runDesktop } from "../../../scripts/editor/desktop.ts";
import { editorEnvironment } from "../../../scripts/editor/environment.ts";
import { profileArguments } from "../../../scripts/editor/profile.ts";
import { installExtension, startServer, windowUrl } from "../../../scripts/editor/server.ts";
import { getChromium } from "../../../scripts/programs/browser.ts";
import { getCodeServer, type Command } from "../../../scripts/programs/code-server.ts";
import { downloadDesktop, type Desktop } from "../../../scripts/programs/desktop.ts";

export interface WindowOptions {
  profile: string;
  workspace: string;
  vsix: string;
  viewport?: Viewport;
  asksTrust?: boolean;
  /** Takes each step of closing as soon as it is due, so that a start that fails halfway leaves nothing running. */
  defer(close: () => Promise<unknown>): void;
}

export const NO_EDITOR =
  "The tests in VS Code need code-server or micromamba on PATH, or else a screen and the download of desktop VS Code.";

/** Gets all that a window needs. code-server comes first, as it doesn't take over the user's screen. */
export async function getEditor(): Promise<Command | Desktop> {
  const editor = (await getCodeServer()) ?? (await downloadDesktop());
  if (!editor) throw new Error(NO_EDITOR);
  if (!("executable" in editor)) await getChromium();
  return editor;
}

/** Installs the VSIX in the profile, and opens a window on the workspace. */
export async function openWindow(options: WindowOptions): Promise<Page> {
  const editor = await getEditor();
  return "executable" in editor ? onDesktop(editor, options) : inBrowser(editor, options);
}

async function inBrowser(codeServer: Command, options: WindowOptions): Promise<Page> {
  const { profile, workspace, vsix, viewport, defer } = options;
  // With no gallery, nothing is asked of the network.
  process.env.EXTENSIONS_GALLERY = "{}";
  await installExtension(codeServer, profile, vsix);
  const server = await startServer(codeServer, profile, options);
  defer(() => server.stop());
  const { browser, page } = await openBrowser(server, viewport);
  defer(() => browser.close());
  await page.goto(windowUrl(server, workspace), { timeout: 120_000 });
  return page;
}

async function onDesktop({ executable, cli }: Desktop, options: WindowOptions): Promise<Page> {
  const { profile, workspace, vsix, viewport = VIEWPORT, defer } = options;
  await runDesktop(cli, profile, ["--install-extension", vsix]);
  const application = await _electron.launch({
    executablePath: executable,
    args: [
      ...profileArguments(profile),
      "--disable-updates",
      ...(options.asksTrust ? [] : ["--disable-workspace-trust"]),
      workspace,
    ],
    env: editorEnvironment(),
  });
  defer(() => application.close());
  const page = await application.firstWindow();
  await page.setViewportSize(viewport);
  return page;
}
