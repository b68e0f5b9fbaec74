import * as vscode from "vscode";
import { uriIn } from "./editor/beside";
import { isLevel } from "./levels";

/** The level in the active tab, or else in any that shows. */
export function activeLevel(): vscode.Uri | undefined {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  return [activeTabGroup, ...all].map(({ activeTab }) => uriIn(activeTab)).find((uri) => uri && isLevel(uri));
}
