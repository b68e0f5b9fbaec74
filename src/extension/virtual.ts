import * as vscode from "vscode";

/** Whether a file belongs to a workspace that is on no disk, such as a repository that is browsed without a clone. */
export const isVirtual = (uri: vscode.Uri): boolean =>
  uri.scheme !== "file" && vscode.workspace.getWorkspaceFolder(uri)?.uri.scheme === uri.scheme;
