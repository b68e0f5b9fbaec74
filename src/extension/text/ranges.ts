import * as vscode from "vscode";
import type { TextRange } from "../../engine/json";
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
