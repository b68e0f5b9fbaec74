// Opens a level's other view beside the active one, or goes to the one that is there already.
import * as vscode from "vscode";
import type { TextRange } from "../../engine/json";
import { isLevel } from "../levels";
import { isMapLevel } from "../maps/uris";
import { rangeIn } from "../text/ranges";

export const VIEW_TYPE = "eightdot.level";

export async function showText(uri: vscode.Uri, range?: TextRange): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  const selection = range && rangeIn(document, range);
  await vscode.window.showTextDocument(document, {
    viewColumn: columnFor(uri, vscode.TabInputText),
    preview: false,
    selection,
  });
}

export async function showCanvas(uri: vscode.Uri, viewColumn = columnFor(uri, vscode.TabInputCustom)): Promise<void> {
  const options: vscode.TextDocumentShowOptions = { viewColumn, preview: false };
  await vscode.commands.executeCommand("vscode.openWith", uri, VIEW_TYPE, options);
}

/** The file in a tab of text or a canvas. */
export function uriIn(tab: vscode.Tab | undefined): vscode.Uri | undefined {
  const input = tab?.input;
  return input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom ? input.uri : undefined;
}

/** The level or the previewed map in the active tab, or else in any that shows. */
export function activeLevel(): vscode.Uri | undefined {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  return [activeTabGroup, ...all]
    .map(({ activeTab }) => uriIn(activeTab))
    .find((uri) => uri && (isLevel(uri) || isMapLevel(uri)));
}

export const allTabs = (): vscode.Tab[] => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);

export const activeUri = (): vscode.Uri | undefined => uriIn(vscode.window.tabGroups.activeTabGroup.activeTab);

function columnFor(
  uri: vscode.Uri,
  kind: typeof vscode.TabInputText | typeof vscode.TabInputCustom,
): vscode.ViewColumn {
  const holder = vscode.window.tabGroups.all.find(
    ({ isActive, tabs }) =>
      !isActive && tabs.some(({ input }) => input instanceof kind && input.uri.toString() === uri.toString()),
  );
  return holder?.viewColumn ?? vscode.ViewColumn.Beside;
}
