import * as vscode from "vscode";
import { trashFile } from "../node/trash";
import { closeTabsOf } from "./editor/deleted";

/** Where there is no trash, it fails and the file stays. */
export async function moveToTrash(uri: vscode.Uri): Promise<void> {
  // Over a remote connection VS Code has no trash, and refuses to use one.
  if (uri.scheme === "file" && vscode.env.remoteName !== undefined) await trashFile(uri.fsPath);
  else await vscode.workspace.fs.delete(uri, { useTrash: true });
  await closeTabsOf(uri);
}
