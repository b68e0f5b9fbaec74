import type { Page } from "playwright-core";
import { openBrowser, type Viewport } from "../../../scripts/editor/browser.ts";
import { installExtension, startServer, windowUrl } from "../../../scripts/editor/server.ts";
import { getCodeServer } from "../../../scripts/programs/code-server.ts";

export interface WindowOptions {
  profile: string;
  workspace: string;
  vsix: string;
  viewport?: Viewport;
  /** Takes each step of closing as soon as it is due, so that a start that fails halfway leaves nothing running. */
  defer(close: () => Promise<unknown>): void;
}

/** Installs the VSIX in the profile, and opens a window on the workspace. */
export async function openWindow({ profile, workspace, vsix, viewport, defer }: WindowOptions): Promise<Page> {
  const codeServer = await getCodeServer();
  if (!codeServer) throw new Error("The tests in VS Code need code-server or micromamba on PATH.");
  await installExtension(codeServer, profile, vsix);
  const server = await startServer(codeServer, profile);
  defer(() => server.stop());
  const { browser, page } = await openBrowser(server, viewport);
  defer(() => browser.close());
  await page.goto(windowUrl(server, workspace), { timeout: 120_000 });
  return page;
}
