import * as vscode from "vscode";
import { levelToPlay, type Refusal } from "../../engine/game/playable";
import { Session } from "../../engine/game/session";
import { loadRapier } from "../../engine/physics/rapier";
import { isLevel, type Levels } from "../levels";
import { asPlainText } from "../plain-text";
import { GameTerminal } from "./terminal";

export function registerPlay(context: vscode.ExtensionContext, levels: Levels): void {
  let terminal: vscode.Terminal | undefined;

  async function play(target?: unknown): Promise<void> {
    const uri = target instanceof vscode.Uri ? target : activeLevel();
    if (!uri) return void vscode.window.showInformationMessage("Open a *.level.json file to play it.");
    const [document, rapier] = await Promise.all([vscode.workspace.openTextDocument(uri), loadRapier()]);
    const level = levelToPlay(levels.read(document).reading);
    if ("reason" in level) return void explain(level, document);
    terminal?.dispose();
    const pty = new GameTerminal(new Session(rapier, level, { columns: 80, rows: 24 }));
    terminal = vscode.window.createTerminal({ name: "Eightdot", iconPath: new vscode.ThemeIcon("play"), pty });
    terminal.show();
  }

  context.subscriptions.push(vscode.commands.registerCommand("eightdot.play", play), {
    dispose: () => terminal?.dispose(),
  });
}

/** The level in the active tab, or else in any that shows. */
function activeLevel(): vscode.Uri | undefined {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  return [activeTabGroup, ...all]
    .map(({ activeTab }) => activeTab?.input)
    .map((input) => (input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText) && input.uri)
    .find((uri): uri is vscode.Uri => uri !== false && isLevel(uri));
}

async function explain({ reason, problem }: Refusal, document: vscode.TextDocument): Promise<void> {
  const message = asPlainText(`This level can't be played: ${reason}`);
  if (!(await vscode.window.showErrorMessage(message, ...(problem ? ["Go to Problem"] : []))) || !problem) return;
  const [start, end] = [document.positionAt(problem.offset), document.positionAt(problem.offset + problem.length)];
  await vscode.window.showTextDocument(document, { selection: new vscode.Range(start, end) });
}
