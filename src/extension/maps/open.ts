// The command that opens a preview.
import * as vscode from "vscode";
import { FAULTS } from "../../engine/convert";
import { activeUri } from "../editor/beside";
import { showWarning } from "../notify";
import { nameOf } from "../uris";
import { isMapFile, levelsOfMap } from "./read";
import { fileOf, levelNameOf, PREVIEW_TYPE } from "./uris";

export async function showPreview(level: vscode.Uri, viewColumn?: vscode.ViewColumn): Promise<void> {
  await vscode.commands.executeCommand("vscode.openWith", level, PREVIEW_TYPE, { viewColumn, preview: false });
}

export async function openPreview(given?: unknown): Promise<void> {
  const active = activeUri();
  const file = given instanceof vscode.Uri ? fileOf(given) : await mapInSightOrAsked(active && fileOf(active));
  if (!file) return;
  if (file.scheme !== "file") showWarning(`${nameOf(file)} ${FAULTS["not-on-disk"]}: preview a copy that is.`);
  else if (!isMapFile(file)) showWarning(`${nameOf(file)} is not a Tiled, LDtk or CSV map.`);
  else await previewChosenLevel(file, active?.toString() === file.toString());
}

async function previewChosenLevel(file: vscode.Uri, isBesideText: boolean): Promise<void> {
  const items = levelsOfMap(file).map((uri) => ({ label: levelNameOf(uri) ?? "", uri }));
  const chosen = items.length > 1 ? await vscode.window.showQuickPick(items, { title: "Which level?" }) : items[0];
  if (chosen) await showPreview(chosen.uri, isBesideText ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active);
}

async function mapInSightOrAsked(active: vscode.Uri | undefined): Promise<vscode.Uri | undefined> {
  if (active && isMapFile(active)) return active;
  const filters = { Maps: ["tmx", "tmj", "ldtk", "csv", "json"] };
  return (await vscode.window.showOpenDialog({ title: "Preview a Map", filters }))?.[0];
}
