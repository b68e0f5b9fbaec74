import * as vscode from "vscode";
import { newLevelText } from "../engine/level-template";
import { LEVEL_SUFFIX } from "../engine/level/read";
import { isLevel } from "./levels";

const SUFFIXES = /(\.level)?(\.json)?$/i;

export function registerNewLevel(context: vscode.ExtensionContext): void {
  context.subscriptions.push(vscode.commands.registerCommand("eightdot.newLevel", newLevel));
}

async function newLevel(): Promise<void> {
  const folder = await chooseFolder();
  if (!folder) return;
  const uriOf = (typed: string): vscode.Uri => vscode.Uri.joinPath(folder, nameOf(typed) + LEVEL_SUFFIX);
  const typed = await vscode.window.showInputBox({
    title: "New Level",
    prompt: "Its name, which is also the file's",
    placeHolder: "First steps",
    async validateInput(value) {
      if (nameOf(value) === "") return "Type a name.";
      if (/[\\/:*?"<>|\p{Cc}]/u.test(value)) return "A file's name can't hold any of \\ / : * ? \" < > |";
      return (await exists(uriOf(value))) ? "There is a level of that name already." : undefined;
    },
  });
  if (typed === undefined) return;
  const edit = new vscode.WorkspaceEdit();
  // Unlike writeFile, this refuses to replace a file that has appeared since the check.
  edit.createFile(uriOf(typed), { contents: new TextEncoder().encode(newLevelText(nameOf(typed))) });
  if (await vscode.workspace.applyEdit(edit)) await vscode.commands.executeCommand("vscode.open", uriOf(typed));
  else void vscode.window.showErrorMessage("The level's file could not be made. Is the folder read-only?");
}

function nameOf(typed: string): string {
  return typed.trim().replace(SUFFIXES, "").trim();
}

/** Beside the level that is open, else in the workspace's levels/ folder or its root, else wherever the user says. */
async function chooseFolder(): Promise<vscode.Uri | undefined> {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const open = input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText ? input.uri : undefined;
  if (open && isLevel(open) && vscode.workspace.getWorkspaceFolder(open)) return vscode.Uri.joinPath(open, "..");
  const root = vscode.workspace.workspaceFolders?.[0]?.uri;
  if (!root) {
    const options = { canSelectFiles: false, canSelectFolders: true, title: "Folder for the new level" };
    return (await vscode.window.showOpenDialog(options))?.[0];
  }
  const levels = vscode.Uri.joinPath(root, "levels");
  return (await exists(levels)) ? levels : root;
}

function exists(uri: vscode.Uri): Thenable<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}
