import { readdir, rm } from "node:fs/promises";
import path from "node:path";
import type { Page } from "playwright-core";
import { until } from "../../../scripts/until.ts";
import type { Host } from "./bridge.ts";

/** Leaves the window with no editor, terminal, panel or message, and the workspace with no file. */
export async function clearWindow(page: Page, host: Host, workspace: string): Promise<void> {
  for (const key of ["Shift", "Control", "Alt", "Meta", "Space"]) await page.keyboard.up(key);
  await page.keyboard.press("Escape");
  await closeAll(page, host);
  await host(async (vscode) => {
    for (const command of [
      "workbench.action.closeQuickOpen",
      "workbench.action.closePanel",
      "notifications.clearAll",
    ]) {
      await vscode.commands.executeCommand(command);
    }
  });
  await until(() => dropDocuments(host), "every document to close");
  for (const entry of await readdir(workspace)) await rm(path.join(workspace, entry), { recursive: true, force: true });
}

/** Answers the question about saving: to revert first would not rule it out, as a late edit may still land. */
async function closeAll(page: Page, host: Host): Promise<void> {
  let closed = false;
  const closing = until(
    () =>
      host(async ({ commands, window }) => {
        for (const terminal of window.terminals) terminal.dispose();
        await commands.executeCommand("workbench.action.closeAllGroups");
        return window.terminals.length === 0 && window.tabGroups.all.every(({ tabs }) => tabs.length === 0);
      }),
    "every editor and terminal to close",
  ).finally(() => (closed = true));
  const discard = page.locator(".monaco-dialog-box .monaco-button", { hasText: "Don't Save" });
  const answering = until(async () => {
    if (await discard.isVisible()) await discard.click({ timeout: 5000 });
    return closed;
  }, "the questions about saving to end");
  await Promise.all([closing, answering]);
}

/** A document that an extension opened stays in memory for minutes, unless VS Code itself deletes its file. */
function dropDocuments(host: Host): Promise<boolean> {
  return host(async ({ workspace, WorkspaceEdit }) => {
    const held = workspace.textDocuments.filter(
      ({ uri }) => uri.scheme === "file" && workspace.getWorkspaceFolder(uri),
    );
    if (held.length === 0) return true;
    const edit = new WorkspaceEdit();
    for (const { uri } of held) {
      // A file that is already gone would be passed over.
      await workspace.fs.writeFile(uri, new Uint8Array());
      edit.deleteFile(uri);
    }
    await workspace.applyEdit(edit);
    return false;
  });
}
