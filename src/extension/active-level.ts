import * as vscode from "vscode";
import { isLevel } from "./levels";

/** The level in the active tab, or else in any that shows. */
export function activeLevel(): vscode.Uri | undefined {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  return [activeTabGroup, ...all]
    .map(({ activeTab }) => activeTab?.input)
    .map((input) => (input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText) && input.uri)
    .find((uri): uri is vscode.Uri => uri !== false && isLevel(uri));
}
