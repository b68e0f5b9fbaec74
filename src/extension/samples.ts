import * as vscode from "vscode";
import { GAME_FILE } from "../engine/read";
import { folderForLevels } from "./new-level";
import { exists } from "./uris";
import { WorkspaceFiles } from "./workspace-files";

const FIRST = "1-first-steps.level.json";

export function registerSamples(context: vscode.ExtensionContext): void {
  context.subscriptions.push(
    vscode.commands.registerCommand("eightdot.addSamples", async () => {
      const parent = vscode.workspace.workspaceFolders?.[0]?.uri ?? (await folderForLevels());
      if (!parent) return;
      // Always a new folder, as the user may have changed the last copy.
      let folder = vscode.Uri.joinPath(parent, "samples");
      for (let count = 2; await exists(folder); count++) folder = vscode.Uri.joinPath(parent, `samples-${count}`);
      await vscode.workspace.fs.copy(vscode.Uri.joinPath(context.extensionUri, "levels"), folder);
      // A game file of their own keeps the numbers of the user's game away from them.
      const gameFile = vscode.Uri.joinPath(folder, GAME_FILE);
      if (new WorkspaceFiles(gameFile).gameFile()?.startsWith("../"))
        await vscode.workspace.fs.writeFile(gameFile, new TextEncoder().encode('{ "name": "Samples" }\n'));
      await vscode.commands.executeCommand("vscode.open", vscode.Uri.joinPath(folder, FIRST));
    }),
  );
}
