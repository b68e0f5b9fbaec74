import * as vscode from "vscode";
import type { Bounds } from "../../engine/base";
import { loadRapier } from "../../engine/physics";
import { levelToPlay, type Refusal } from "../../engine/read";
import type { Start } from "../../engine/session";
import { activeLevel } from "../editor/beside";
import type { Canvases } from "../editor/canvases";
import { isGameFile, isText, type LevelDocument, type Levels } from "../levels";
import { showPreview } from "../maps/open";
import { fileOf } from "../maps/uris";
import type { MusicView } from "../music/view";
import { asPlainText, showNote } from "../notify";
import type { Proofs } from "../proof/proofs";
import { locationOf, rangeIn } from "../text/ranges";
import { registerBests } from "./bests";
import { answerArc, USUAL_SIZE } from "./live";
import { RunningGame } from "./running-game";

export function registerPlay(
  context: vscode.ExtensionContext,
  levels: Levels,
  canvases: Canvases,
  proofs: Proofs,
  music: MusicView,
): void {
  let game: RunningGame | undefined;

  async function play(target?: unknown, { from, isWatched }: Start = {}, trap?: Bounds): Promise<void> {
    // The game file stands for the menu of its levels.
    const uri = target instanceof vscode.Uri ? (isGameFile(target) ? undefined : target) : activeLevel();
    const document = uri && (await levels.open(uri));
    const level = document && levelToPlay(levels.read(document).reading);
    if (document && level && "reason" in level) {
      void explain(level, document);
      return;
    }
    if (!document && isWatched) {
      showNote("Open a level to watch its solution.");
      return;
    }
    const obstacle = document && isWatched ? levels.read(document).obstacle : undefined;
    if (obstacle !== undefined) {
      showNote(`There is no solution to watch: ${obstacle}.`);
      return;
    }
    const rapier = await loadRapier();
    if (!game || game.session.hasQuit) game = new RunningGame(context, levels, canvases, proofs, music, rapier);
    game.screen.show();
    await (document ? game.start(document, { from, isWatched }, trap) : game.session.showMenu());
  }

  context.subscriptions.push(
    vscode.commands.registerCommand("eightdot.play", (target, options?: Start) =>
      play(target, { from: options?.from }),
    ),
    vscode.commands.registerCommand("eightdot.watchSolution", (target, options?: { trap?: Bounds }) =>
      play(target, { isWatched: true }, options?.trap),
    ),
    registerBests(() => (game?.session.hasQuit ? undefined : game)),
    canvases.onDidReceive(({ canvas, message }) => {
      if (message.type === "arc")
        void answerArc(canvas, message.point, levels, proofs, game?.session.display.size ?? USUAL_SIZE);
    }),
    { dispose: () => game?.dispose() },
  );
}

async function explain({ reason, problem }: Refusal, document: LevelDocument): Promise<void> {
  const message = asPlainText(`This level can't be played: ${reason}`);
  if (!(await vscode.window.showErrorMessage(message, ...(problem ? ["Go to Problem"] : []))) || !problem) return;
  if (problem.elsewhere) {
    const { uri, range } = locationOf(fileOf(document.uri), problem.elsewhere);
    await vscode.window.showTextDocument(uri, { selection: range });
    return;
  }
  if (isText(document)) await vscode.window.showTextDocument(document, { selection: rangeIn(document, problem) });
  else await showPreview(document.uri);
}
