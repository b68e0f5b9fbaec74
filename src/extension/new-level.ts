import * as vscode from "vscode";
import type { Mode } from "../engine/level";
import { faultOfName, LEVEL_SUFFIX, levelNameIn, modeAmong, NAME_TAKEN, newLevelText } from "../engine/read";
import { activeUri } from "./editor/beside";
import { isLevel } from "./levels";
import { exists, hasUnsavedChanges } from "./uris";
import { WorkspaceFiles } from "./workspace-files";

export function registerNewLevel(context: vscode.ExtensionContext): void {
  context.subscriptions.push(
    vscode.commands.registerCommand("eightdot.newLevel", () => newLevel("New Level")),
    vscode.commands.registerCommand("eightdot.newCave", () => newLevel("New Cave", "explorer")),
  );
}

const GAMES_ON_OFFER: Readonly<Record<Mode, vscode.QuickPickItem>> = {
  runner: { label: "Runner", detail: "Runs by itself, and jumps with one key." },
  platformer: { label: "Platformer", detail: "Your own character, with keys, doors and lifts." },
  explorer: { label: "Cave", detail: "Explored with a grappling hook." },
};

async function newLevel(title: string, given?: Mode): Promise<void> {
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
  if (typed === undefined) return;
  const name = levelNameIn(typed);
  const mode = given ?? modeAmong(new WorkspaceFiles(fileFor(folder, name))) ?? (await askForMode(title));
  if (mode) await createLevel(folder, name, undefined, mode);
}

async function askForMode(title: string): Promise<Mode | undefined> {
  const items = Object.entries(GAMES_ON_OFFER).map(([mode, item]) => ({ ...item, mode: mode as Mode }));
  return (await vscode.window.showQuickPick(items, { title, placeHolder: "Which game is it for?" }))?.mode;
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
  mode?: Mode,
): Promise<vscode.Uri> {
  const uri = fileFor(folder, name);
  if (await isTaken(uri)) throw new Error(NAME_TAKEN);
  const edit = new vscode.WorkspaceEdit();
  // Unlike writeFile, this refuses to replace a file that has appeared since the check.
  edit.createFile(uri, { contents: new TextEncoder().encode(newLevelText(name, new WorkspaceFiles(uri), mode)) });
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
