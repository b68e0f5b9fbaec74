import * as vscode from "vscode";

/**
 * Whether a file's path is none on this machine's disk, as in a repository that is browsed without a clone.
 * An old revision has another scheme too, but it is read-only, in no workspace, and stands for a file on the disk.
 */
export const isVirtual = (uri: vscode.Uri): boolean =>
  uri.scheme !== "file" &&
  (vscode.workspace.fs.isWritableFileSystem(uri.scheme) === true ||
    vscode.workspace.getWorkspaceFolder(uri)?.uri.scheme === uri.scheme);
