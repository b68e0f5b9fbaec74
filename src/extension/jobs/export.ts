import * as vscode from "vscode";
import { stemOf } from "../../engine/convert";
import { asPageName } from "../../node/jobs/names";
import { activeLevel } from "../editor/beside";
import { WorkspaceShelf } from "../play/shelf";
import { nameOf } from "../uris";
import { WorkspaceFiles } from "../workspace-files";
import type { Jobs } from "./jobs";

export async function exportLevels(jobs: Jobs): Promise<void> {
  const [shelf, active] = [new WorkspaceShelf(jobs.levels), activeLevel()?.toString()];
  const ids = new Set([...(await shelf.list()), ...(active ? [active] : [])]);
  const items = [...ids].map((id) => ({
    label: shelf.nameOf(id),
    uri: vscode.Uri.parse(id),
    picked: (active ?? id) === id,
  }));
  if (items.length === 0) throw new Error("There is no level to export.");
  const chosen =
    items.length === 1
      ? items
      : await vscode.window.showQuickPick(items, { title: "The levels of the page", canPickMany: true });
  const [first] = chosen ?? [];
  if (!chosen || !first) return;
  const documents = await Promise.all(chosen.map(async ({ uri }) => vscode.workspace.openTextDocument(uri)));
  const levels = documents.map((document) => ({
    ...jobs.textOf(document),
    tune: new WorkspaceFiles(document.uri).tuneOf(jobs.levels.read(document).reading.level),
  }));
  const inputs = documents.flatMap((document) => jobs.filesOf(document));
  const product = await jobs.run("Exporting", { type: "export", levels, dist: jobs.dist });
  const name = `${chosen.length === 1 ? stemOf(first.uri.path) : "game"}.html`;
  const uri = product && (await jobs.save(product, vscode.Uri.joinPath(first.uri, "..", name), asPageName, inputs));
  if (uri) jobs.tell(`Wrote ${nameOf(uri)}, which plays offline in any browser.`, product);
}
