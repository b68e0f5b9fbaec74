// A level that is gone takes its tabs with it, unless they hold unsaved changes.
import * as vscode from "vscode";
import { trashFile } from "../../node/trash";
import { isAtOrBelow } from "../uris";
import { allTabs, uriIn, VIEW_TYPE } from "./beside";

/** VS Code does this by itself only for what is deleted in its Explorer. */
export function closeCanvasesOfDeleted(): vscode.Disposable {
  // Every name, as a folder that goes is one event.
  const watcher = vscode.workspace.createFileSystemWatcher("**/*", true, true);
  watcher.onDidDelete((deleted) => {
    for (const { input } of allTabs()) {
      if (!(input instanceof vscode.TabInputCustom) || input.viewType !== VIEW_TYPE) continue;
      if (isAtOrBelow(deleted, input.uri)) void closeIfGone(input.uri);
    }
  });
  return watcher;
}

/** Some programs save a file by deleting it and writing it anew. */
async function closeIfGone(uri: vscode.Uri): Promise<void> {
  try {
    await vscode.workspace.fs.stat(uri);
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === "FileNotFound") await closeTabsOf(uri);
  }
}

export async function closeTabsOf(uri: vscode.Uri): Promise<void> {
  const tabs = allTabs().filter((tab) => uriIn(tab)?.toString() === uri.toString());
  if (tabs.length > 0 && !tabs.some(({ isDirty }) => isDirty)) await vscode.window.tabGroups.close(tabs, true);
}

/** Where there is no trash, it fails and the file stays. */
export async function moveToTrash(uri: vscode.Uri): Promise<void> {
  // Over a remote connection VS Code has no trash, and refuses to use one.
  if (uri.scheme === "file" && vscode.env.remoteName !== undefined) await trashFile(uri.fsPath);
  else await vscode.workspace.fs.delete(uri, { useTrash: true });
  await closeTabsOf(uri);
}
