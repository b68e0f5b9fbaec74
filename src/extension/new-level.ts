import * as vscode from "vscode";
import { faultOfName, LEVEL_SUFFIX, levelNameIn, NAME_TAKEN, newCaveText, newLevelText } from "../engine/read";
import { activeUri } from "./editor/beside";
import { isLevel } from "./levels";
import { exists, hasUnsavedChanges } from "./uris";

export function registerNewLevel(context: vscode.ExtensionContext): void {
  context.subscriptions.push(
    vscode.commands.registerCommand("eightdot.newLevel", () => newLevel("New Level", newLevelText)),
    vscode.commands.registerCommand("eightdot.newCave", () => newLevel("New Cave", newCaveText)),
  );
}

async function newLevel(title: string, template: (name: string) => string): Promise<void> {
  const folder = await folderForLevels();
  if (!folder) return;
  const typed = await vscode.window.showInputBox({
    title,
    prompt: "Its name, which is also the file's",
    placeHolder: "First steps",
    async validateInput(value) {
      const name = levelNameIn(value);
      return faultOfName(name) ?? ((await isTaken(fileFor(folder, name))) ? NAME_TAKEN : undefined);
    },
  });
  if (typed !== undefined) await createLevel(folder, levelNameIn(typed), undefined, template);
}

function fileFor(folder: vscode.Uri, name: string): vscode.Uri {
  return vscode.Uri.joinPath(folder, name + LEVEL_SUFFIX);
}

const isTaken = async (uri: vscode.Uri): Promise<boolean> => hasUnsavedChanges(uri) || exists(uri);

/** Makes a level and opens it on the canvas. */
export async function createLevel(
  folder: vscode.Uri,
  name: string,
  show?: vscode.TextDocumentShowOptions,
  template = newLevelText,
): Promise<vscode.Uri> {
  const uri = fileFor(folder, name);
  if (await isTaken(uri)) throw new Error(NAME_TAKEN);
  const edit = new vscode.WorkspaceEdit();
  // Unlike writeFile, this refuses to replace a file that has appeared since the check.
  edit.createFile(uri, { contents: new TextEncoder().encode(template(name)) });
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error("The level's file could not be made.");
  await vscode.commands.executeCommand("vscode.open", uri, show);
  return uri;
}

/** Beside the level that is open, else in the workspace's levels/ folder or its root, else wherever the user says. */
export async function folderForLevels(): Promise<vscode.Uri | undefined> {
  const open = activeUri();
  if (open && isLevel(open) && vscode.workspace.getWorkspaceFolder(open)) return vscode.Uri.joinPath(open, "..");
  const root = vscode.workspace.workspaceFolders?.[0]?.uri;
  if (!root) {
    const options = { canSelectFiles: false, canSelectFolders: true, title: "Folder for the new level" };
    return (await vscode.window.showOpenDialog(options))?.[0];
  }
  const levels = vscode.Uri.joinPath(root, "levels");
  return (await exists(levels)) ? levels : root;
}
