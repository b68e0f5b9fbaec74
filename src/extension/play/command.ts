import * as vscode from "vscode";
import { levelToPlay, type Refusal } from "../../engine/game/playable";
import type { Point } from "../../engine/geometry";
import { loadRapier } from "../../engine/physics/rapier";
import type { Canvases } from "../editor/canvases";
import { isLevel, type Levels } from "../levels";
import { asPlainText } from "../plain-text";
import { Game } from "./game";
import { answerArc, USUAL_SIZE } from "./live";

export function registerPlay(context: vscode.ExtensionContext, levels: Levels, canvases: Canvases): void {
  let game: Game | undefined;

  async function play(target?: unknown, options?: { from?: Point }): Promise<void> {
    const uri = target instanceof vscode.Uri ? target : activeLevel();
    const document = uri && (await vscode.workspace.openTextDocument(uri));
    const level = document && levelToPlay(levels.read(document).reading);
    if (document && level && "reason" in level) {
      void explain(level, document);
      return;
    }
    const rapier = await loadRapier();
    if (!game || game.session.hasQuit) game = new Game(context, levels, canvases, rapier);
    game.terminal.show();
    await (document ? game.session.start(document.uri.toString(), options?.from) : game.session.showMenu());
  }

  context.subscriptions.push(
    vscode.commands.registerCommand("eightdot.play", play),
    canvases.onDidReceive(({ canvas, message }) => {
      if (message.type === "arc")
        void answerArc(canvas, message.point, levels, game?.session.display.size ?? USUAL_SIZE);
    }),
    { dispose: () => game?.dispose() },
  );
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
