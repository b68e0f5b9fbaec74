// Questions about a file that hold for any scheme.
import path from "node:path";
import * as vscode from "vscode";
import { isSameFile } from "../node/files";

export const nameOf = (uri: vscode.Uri): string => path.posix.basename(uri.path);

export const documentAt = (address: string | undefined): vscode.TextDocument | undefined =>
  vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === address);

export function exists(uri: vscode.Uri): Thenable<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}

export const isSame = (a: vscode.Uri, b: vscode.Uri): boolean =>
  a.toString() === b.toString() || (a.scheme === "file" && b.scheme === "file" && isSameFile(a.fsPath, b.fsPath));

/** Also of a file that has been deleted. */
export const hasUnsavedChanges = (uri: vscode.Uri): boolean =>
  vscode.workspace.textDocuments.some((document) => document.isDirty && isSame(document.uri, uri));

export const isAtOrBelow = (fileOrFolder: vscode.Uri, uri: vscode.Uri): boolean =>
  `${uri.toString()}/`.startsWith(`${fileOrFolder.toString()}/`);
