// Two canvases show no difference. The manifest gives old revisions to the text editor, by their schemes, but a
// comparison of two ordinary files can be told from two ordinary editors only once it is open.
import * as vscode from "vscode";
import { isText } from "../levels";
import { allTabs, VIEW_TYPE } from "./beside";
import type { Canvases } from "./canvases";

export function showDiffsAsText(canvases: Canvases): vscode.Disposable {
  const { tabGroups } = vscode.window;
  let handled: vscode.Tab | undefined;

  async function look(): Promise<void> {
    const { activeTab, viewColumn } = tabGroups.activeTabGroup;
    const shown = canvases.all.filter(({ panel }) => panel.visible && panel.viewColumn === viewColumn);
    // The API gives no input for a tab with two canvases. With one level in both, it is a split and no diff.
    if (!activeTab || activeTab.input !== undefined || activeTab === handled) return;
    const documents = new Set(shown.map(({ document }) => document).filter(isText));
    if (documents.size < 2) return;
    handled = activeTab;
    for (const { isDirty, uri } of documents) if (isDirty && activeTab.isDirty) await keepCanvas(uri);
    // The oldest versions of VS Code can only offer the choice.
    const canReopen = (await vscode.commands.getCommands()).includes("reopenActiveEditorWith");
    if (tabGroups.activeTabGroup.activeTab !== activeTab) handled = undefined;
    else if (canReopen) await vscode.commands.executeCommand("reopenActiveEditorWith", "default");
    else await vscode.commands.executeCommand("workbench.action.reopenWithEditor");
  }

  return vscode.Disposable.from(
    canvases.onDidReceive(({ message }) => message.type === "ready" && look()),
    tabGroups.onDidChangeTabGroups(look),
  );
}

/** VS Code would offer to drop unsaved changes when their last canvas closes, even if the text is open too. */
async function keepCanvas(uri: vscode.Uri): Promise<void> {
  const hasTab = allTabs().some(
    ({ input }) => input instanceof vscode.TabInputCustom && input.uri.toString() === uri.toString(),
  );
  const options = { background: true, preserveFocus: true, preview: false };
  if (!hasTab) await vscode.commands.executeCommand("vscode.openWith", uri, VIEW_TYPE, options);
}
