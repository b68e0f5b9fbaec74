import path from "node:path";
import * as vscode from "vscode";
import { stemOf, type Choices } from "../../engine/convert/source";
import { LEVEL_SUFFIX } from "../../engine/level/read";
import { deliverCopies } from "../../node/jobs/deliver";
import type { ImportJob } from "../../node/jobs/job";
import { folderForLevels } from "../new-level";
import type { Jobs } from "./jobs";
import { replaceText } from "./replace-text";

const MODES: readonly (vscode.QuickPickItem & Choices)[] = [
  { label: "The usual", description: "A cave, and for Termdash a runner level" },
  { label: "A runner level", mode: "runner" },
];

function jobFor(uri: vscode.Uri, choices: Choices, text?: string): ImportJob {
  const root = vscode.workspace.getWorkspaceFolder(uri)?.uri.fsPath;
  return { type: "import", file: uri.fsPath, text, choices, roots: root ? [root] : [] };
}

export async function importMap(jobs: Jobs, given?: unknown): Promise<void> {
  const source =
    given instanceof vscode.Uri ? given : (await vscode.window.showOpenDialog({ title: "Import a Map" }))?.[0];
  const game = source && (await vscode.window.showQuickPick(MODES, { title: "Import it as" }));
  if (!source || !game) return;
  const product = await jobs.run(`Importing ${path.basename(source.fsPath)}`, jobFor(source, { mode: game.mode }));
  const folder = product && (await folderForLevels());
  const uri =
    product && folder && (await jobs.save(product, vscode.Uri.joinPath(folder, stemOf(source.path) + LEVEL_SUFFIX)));
  if (uri) await vscode.commands.executeCommand("vscode.open", uri);
}

/** Turns an open Termdash level into ours, as an edit that can be undone. */
export async function convertInPlace(jobs: Jobs, uri: vscode.Uri): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  const { version } = document;
  const beside = vscode.Uri.joinPath(uri, "../prefabs.json");
  const prefabs = await vscode.workspace.fs.stat(beside).then(
    () => beside.fsPath,
    () => undefined,
  );
  const product = await jobs.run("Converting", jobFor(uri, { prefabs }, document.getText()));
  if (!product) return;
  deliverCopies(path.dirname(uri.fsPath), product, false);
  await replaceText(document, version, product.text);
  jobs.tell(path.basename(uri.fsPath), product);
}
