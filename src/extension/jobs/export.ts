import * as vscode from "vscode";
import { stemOf } from "../../engine/convert";
import { deliver } from "../../node/jobs/deliver";
import { asExportName, type ExportFormat, exportFormatOf } from "../../node/jobs/names";
import { activeLevel } from "../editor/beside";
import type { LevelDocument } from "../levels";
import { fileOf, isMapLevel, levelNameOf } from "../maps/uris";
import { WorkspaceShelf } from "../play/shelf";
import { nameOf } from "../uris";
import { WorkspaceFiles } from "../workspace-files";
import { askForFile, folderOf } from "./destination";
import type { Jobs } from "./jobs";

const USES: Readonly<Record<ExportFormat, string>> = {
  html: "plays offline in any browser",
  zip: "itch.io takes as an HTML game",
  png: "shows the whole level",
  json: "has nothing left to resolve",
  tmx: "Tiled opens",
  tmj: "Tiled opens",
};

/** The folder of the game that a level is of. */
function gameFolderOf(jobs: Jobs, document: LevelDocument): vscode.Uri | undefined {
  const game = jobs.levels.read(document).reading.level?.gameFile;
  return game && vscode.Uri.joinPath(fileOf(document.uri), "..", game.path, "..");
}

/** The suffix of the file that is chosen decides, and `usual` is the one that is proposed. */
export async function exportLevels(jobs: Jobs, usual: ExportFormat, isBraille = false): Promise<void> {
  const [shelf, active] = [new WorkspaceShelf(jobs.levels), activeLevel()?.toString()];
  const ids = new Set([...(await shelf.list()), ...(active ? [active] : [])]);
  const game = active && gameFolderOf(jobs, await jobs.levels.open(vscode.Uri.parse(active)));
  const items = [...ids].map((id) => ({
    label: shelf.nameOf(id),
    uri: vscode.Uri.parse(id),
    picked:
      (active ?? id) === id ||
      (game ? fileOf(vscode.Uri.parse(id)).toString().startsWith(vscode.Uri.joinPath(game, "/").toString()) : false),
  }));
  if (items.length === 0) throw new Error("There is no level to export.");
  const isOfOne = usual !== "html" && usual !== "zip";
  if (isOfOne && !active) throw new Error(`Open the level to ${usual === "png" ? "draw" : "export"} first.`);
  const chosen = isOfOne
    ? items.filter(({ uri }) => uri.toString() === active)
    : items.length === 1
      ? items
      : await vscode.window.showQuickPick(items, { title: "The levels of the page", canPickMany: true });
  const [first] = chosen ?? [];
  if (!chosen || !first) return;
  const documents = await Promise.all(chosen.map(async ({ uri }) => jobs.levels.open(uri)));
  const levels = documents.map((document) => ({
    ...jobs.textOf(document),
    folder: vscode.Uri.joinPath(fileOf(document.uri), "..").fsPath,
    tune: new WorkspaceFiles(fileOf(document.uri)).tuneOf(jobs.levels.read(document).reading.level),
  }));
  const inputs = documents.flatMap((document) => jobs.filesOf(document));
  const file = fileOf(first.uri);
  const stem = chosen.length === 1 ? stemOf(levelNameOf(first.uri) ?? file.path) : "game";
  const name = `${stem}${isMapLevel(first.uri) && nameOf(file) === `${stem}.${usual}` ? "-export" : ""}.${usual}`;
  const uri = await askForFile(vscode.Uri.joinPath(file, "..", name), (typed) => asExportName(typed, usual), inputs);
  if (!uri) return;
  const format = exportFormatOf(uri.path);
  const product = await jobs.run("Exporting", { type: "export", format, levels, isBraille, dist: jobs.dist });
  if (!product) return;
  await deliver(folderOf(uri), nameOf(uri), product);
  jobs.tell(`Wrote ${nameOf(uri)}, which ${USES[format]}.`, product);
}
