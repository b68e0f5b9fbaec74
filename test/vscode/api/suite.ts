// What a file of cases needs. Each `*.cases.ts` in this folder is bundled, and runs inside the extension host.
import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import { writeWatched } from "./disk.ts";

export interface Outcome {
  name: string;
  failure?: string;
}

export interface Folder {
  uri: (name: string) => vscode.Uri;
  /** Writes to the disk, behind VS Code's back. */
  write: (name: string, text: string) => Promise<vscode.Uri>;
  /** Writes a file and opens it in the editor of this view type, where "default" is the text editor. */
  open: (name: string, text: string, editor?: string) => Promise<vscode.TextDocument>;
}

const cases: { name: string; body: (folder: Folder) => Promise<void> }[] = [];

/** Each case gets a folder of its own in the workspace. */
export function test(name: string, body: (folder: Folder) => Promise<void>): void {
  cases.push({ name, body });
}

/** Repeats an assertion until it holds, and otherwise throws its last failure. */
export async function eventually(assertion: () => unknown): Promise<void> {
  const deadline = Date.now() + 20_000;
  for (;;) {
    try {
      return void (await assertion());
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(25);
  }
}

export async function replace(document: vscode.TextDocument, old: string, text: string): Promise<void> {
  const offset = document.getText().indexOf(old);
  const edit = new vscode.WorkspaceEdit();
  const range = new vscode.Range(document.positionAt(offset), document.positionAt(offset + old.length));
  edit.replace(document.uri, range, text);
  if (offset < 0 || !(await vscode.workspace.applyEdit(edit))) throw new Error(`Could not replace ${old}.`);
}

function folderAt(base: vscode.Uri): Folder {
  const uri: Folder["uri"] = (name) => vscode.Uri.joinPath(base, name);
  const write: Folder["write"] = async (name, text) => {
    await writeWatched(uri(name).fsPath, text);
    return uri(name);
  };
  const open: Folder["open"] = async (name, text, editor = "default") => {
    await vscode.commands.executeCommand("vscode.openWith", await write(name, text), editor, { preview: false });
    return vscode.workspace.openTextDocument(uri(name));
  };
  return { uri, write, open };
}

async function closeEditors(): Promise<void> {
  while (vscode.window.tabGroups.all.some(({ tabs }) => tabs.length > 0)) {
    await vscode.commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
  }
}

export async function runCases(report: string): Promise<void> {
  const workspace = vscode.workspace.workspaceFolders?.[0]?.uri;
  if (!workspace) throw new Error("The suite needs an open folder.");
  const outcomes: Outcome[] = [];
  for (const [index, { name, body }] of cases.entries()) {
    try {
      await body(folderAt(vscode.Uri.joinPath(workspace, `case-${index}`)));
      outcomes.push({ name });
    } catch (error) {
      outcomes.push({ name, failure: error instanceof Error ? error.stack : String(error) });
    }
    await closeEditors();
  }
  await writeFile(report, JSON.stringify(outcomes));
}
