// Where a job's product goes: the question for a file, and the folder that takes it.
import * as vscode from "vscode";
import type { Destination } from "../../node/jobs/deliver";
import { DiskFolder } from "../../node/jobs/disk-folder";
import { asPlainText } from "../notify";
import { exists, hasUnsavedChanges, isSame, nameOf } from "../uris";

/** Asks until it is given a file that can be written with nothing lost unawares. `complete` adds the suffix. */
export async function askForFile(
  proposal: vscode.Uri,
  complete: (name: string) => string,
  inputs: readonly vscode.Uri[],
): Promise<vscode.Uri | undefined> {
  const typed = await vscode.window.showSaveDialog({ defaultUri: proposal });
  if (!typed) return undefined;
  const uri = typed.with({ path: complete(typed.path) });
  const fault = faultOf(uri, inputs);
  if (fault) await vscode.window.showWarningMessage(fault, { modal: true, detail: "Choose another name." });
  // The dialog has asked only about the name that it saw.
  else if (uri.path === typed.path || !(await exists(uri)) || (await mayReplace(uri))) return uri;
  return askForFile(uri, complete, inputs);
}

async function mayReplace(uri: vscode.Uri): Promise<boolean> {
  const question = asPlainText(`${nameOf(uri)} is there already. Replace it?`);
  return (await vscode.window.showWarningMessage(question, { modal: true }, "Replace")) !== undefined;
}

function faultOf(uri: vscode.Uri, inputs: readonly vscode.Uri[]): string | undefined {
  if (hasUnsavedChanges(uri)) return asPlainText(`${nameOf(uri)} has unsaved changes, which would be lost.`);
  if (inputs.some((input) => isSame(input, uri)))
    return asPlainText(`${nameOf(uri)} is an input, which would be lost.`);
  return undefined;
}

export function folderOf(file: vscode.Uri): Destination {
  const folder = vscode.Uri.joinPath(file, "..");
  if (folder.scheme === "file") return new DiskFolder(folder.fsPath);
  const { fs } = vscode.workspace;
  return {
    async compare(relative, bytes) {
      const uri = vscode.Uri.joinPath(folder, relative);
      if (!(await exists(uri))) return "free";
      return Buffer.compare(await fs.readFile(uri), bytes) === 0 ? "same" : "other";
    },
    write: async (relative, content) => fs.writeFile(vscode.Uri.joinPath(folder, relative), Buffer.from(content)),
  };
}
