import * as vscode from "vscode";
import type { TextEdit, TextRange } from "../../engine/json";

export function rangeIn(document: vscode.TextDocument, { offset, length }: TextRange): vscode.Range {
  return new vscode.Range(document.positionAt(offset), document.positionAt(offset + length));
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
