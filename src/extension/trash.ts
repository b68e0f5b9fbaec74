import { randomUUID } from "node:crypto";
import { constants, copyFile, mkdir, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import * as vscode from "vscode";

export async function moveToTrash(uri: vscode.Uri): Promise<void> {
  // Over a remote connection VS Code has no trash, and refuses to use one.
  const isRemote = vscode.env.remoteName !== undefined;
  if (isRemote) await copyToTrash(uri.fsPath);
  await vscode.workspace.fs.delete(uri, { useTrash: !isRemote });
}

/** Into the user's trash, as the freedesktop.org specification lays it out. */
async function copyToTrash(file: string): Promise<void> {
  const trash = path.join(process.env.XDG_DATA_HOME ?? path.join(homedir(), ".local", "share"), "Trash");
  const name = `${randomUUID().slice(0, 8)}-${path.basename(file)}`;
  for (const folder of ["files", "info"]) await mkdir(path.join(trash, folder), { recursive: true, mode: 0o700 });
  // The Swedish way to write a local time is the one that the specification asks for.
  const date = new Date().toLocaleString("sv").replace(" ", "T");
  const info = `[Trash Info]\nPath=${pathToFileURL(file).pathname}\nDeletionDate=${date}\n`;
  await writeFile(path.join(trash, "info", `${name}.trashinfo`), info, { flag: "wx" });
  await copyFile(file, path.join(trash, "files", name), constants.COPYFILE_EXCL);
}
