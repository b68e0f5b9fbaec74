import * as vscode from "vscode";
import { folderForLevels } from "./new-level";
import { exists } from "./uris";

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
      await vscode.commands.executeCommand("vscode.open", vscode.Uri.joinPath(folder, FIRST));
    }),
  );
}
