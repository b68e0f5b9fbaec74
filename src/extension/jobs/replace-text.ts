import * as vscode from "vscode";
import { lineEdits } from "../../engine/edit";
import { rangeIn } from "../text/ranges";

/** One edit of the lines that differ. Throws if the text has changed since `version`, as that change would be lost. */
export async function replaceText(document: vscode.TextDocument, version: number, text: string): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  for (const change of lineEdits(document.getText(), text))
    edit.replace(document.uri, rangeIn(document, change), change.text);
  if (document.version !== version || !(await vscode.workspace.applyEdit(edit))) {
    throw new Error("The level has changed in the meantime, so it was left as it is.");
  }
}
