// VS Code's watcher misses what is in a folder that was made with its parent, and merges events that come close together.
// It can also lose one, as it restarts or hands over a batch, so a change is made again until it has been reported.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import * as vscode from "vscode";
import { until } from "../../../scripts/until.ts";

export async function writeWatched(file: string, text: string): Promise<void> {
  await makeWatchedFolder(path.dirname(file));
  await repeatUntilReported(file, () => writeFile(file, text));
}

export async function removeWatched(file: string): Promise<void> {
  const isFolder = (await stat(file)).isDirectory();
  await repeatUntilReported(file, async (listen) => {
    if (!existsSync(file)) await (isFolder ? makeWatchedFolder(file) : writeWatched(file, ""));
    listen();
    await rm(file, { recursive: true });
  });
}

/** `change` can call `listen` to discount the events so far. */
export async function repeatUntilReported(file: string, change: (listen: () => void) => Promise<void>): Promise<void> {
  const watcher = vscode.workspace.createFileSystemWatcher(`**/${path.basename(file)}`);
  let reported = false;
  for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) {
    event(({ fsPath }) => (reported ||= fsPath === file));
  }
  await until(async () => {
    await change(() => (reported = false));
    await catchUp(path.dirname(file));
    return reported;
  }, `a change of ${file} to be reported`).finally(() => watcher.dispose());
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
