import * as vscode from "vscode";
import type { TextEdit, TextRange } from "../../engine/json";
import type { Problem } from "../../engine/level";

export function rangeIn(document: vscode.TextDocument, { offset, length }: TextRange): vscode.Range {
  return new vscode.Range(document.positionAt(offset), document.positionAt(offset + length));
}

/** Where in its game file the problem of a level lies. */
export function locationOf(
  level: vscode.Uri,
  { path, line, column }: NonNullable<Problem["elsewhere"]>,
): vscode.Location {
  return new vscode.Location(vscode.Uri.joinPath(level, "..", path), new vscode.Position(line - 1, column - 1));
}

export function workspaceEditOf(
  document: vscode.TextDocument,
  edits: readonly TextEdit[],
  metadata?: vscode.WorkspaceEditEntryMetadata,
): vscode.WorkspaceEdit {
  const whole = new vscode.WorkspaceEdit();
  for (const edit of edits) whole.replace(document.uri, rangeIn(document, edit), edit.text, metadata);
  return whole;
}
