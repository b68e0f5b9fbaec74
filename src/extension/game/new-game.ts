import path from "node:path";
import * as vscode from "vscode";
import { GAME_FILE, newGameText } from "../../engine/read";
import { activeUri } from "../editor/beside";
import { exists } from "../uris";

export function registerNewGame(): vscode.Disposable {
  return vscode.commands.registerCommand("eightdot.newGame", async () => {
    const open = activeUri();
    const root = (open && vscode.workspace.getWorkspaceFolder(open)) ?? vscode.workspace.workspaceFolders?.[0];
    if (!root) return void vscode.window.showInformationMessage("Open the game's folder first.");
    const uri = vscode.Uri.joinPath(root.uri, GAME_FILE);
    if (!(await exists(uri))) {
      const edit = new vscode.WorkspaceEdit();
      edit.createFile(uri, { contents: new TextEncoder().encode(newGameText(path.posix.basename(root.uri.path))) });
      if (!(await vscode.workspace.applyEdit(edit))) throw new Error("The game file could not be made.");
    }
    await vscode.commands.executeCommand("vscode.open", uri);
  });
}
