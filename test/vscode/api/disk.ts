// VS Code's watcher misses what is in a folder that was made with its parent, and merges events that come close together.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import * as vscode from "vscode";
import { until } from "../../../scripts/until.ts";

/** Writes a file, and waits until the watcher is ready to report its next change. */
export async function writeWatched(file: string, text: string): Promise<void> {
  await makeWatchedFolder(path.dirname(file));
  await writeFile(file, text);
  await catchUp(path.dirname(file));
}

async function makeWatchedFolder(folder: string): Promise<void> {
  if (!existsSync(folder)) {
    await makeWatchedFolder(path.dirname(folder));
    await mkdir(folder);
  }
  await catchUp(folder);
}

/** Events come in order, so once that of a new file is here, so are all before it. */
async function catchUp(folder: string): Promise<void> {
  const marker = randomUUID();
  const watcher = vscode.workspace.createFileSystemWatcher(`**/${marker}*`);
  let reported = false;
  watcher.onDidCreate(() => (reported = true));
  await until(async () => {
    await writeFile(path.join(folder, marker + randomUUID()), "");
    return reported;
  }, `${folder} to be watched`).finally(() => watcher.dispose());
}
