// Best results outside the game: they follow a rename, and a command resets one.
import * as vscode from "vscode";
import { reasonOf } from "../../engine/base";
import { activeLevel } from "../editor/beside";
import { labelOf } from "../maps/uris";
import { showNote, showWarning } from "../notify";
import { WorkspaceRecords } from "./records";
import type { RunningGame } from "./running-game";

export function registerBests(runningGame: () => RunningGame | undefined): vscode.Disposable {
  const records = new WorkspaceRecords();

  function reset(target: unknown): void {
    const uri = target instanceof vscode.Uri ? target : activeLevel();
    const id = uri?.toString() ?? runningGame()?.session.current?.id;
    if (id === undefined) return showNote("Open a level to reset its best result.");
    records.reset(id);
    runningGame()?.session.forgetBest(id);
    const name = labelOf(vscode.Uri.parse(id));
    showNote(`The best result of ${name} is reset.`);
  }

  function follow(from: string, to: string): void {
    try {
      records.move(from, to);
    } catch (error) {
      showWarning(`A best result could not follow the rename: ${reasonOf(error)}`);
    }
    runningGame()?.rename((id) => (`${id}/`.startsWith(`${from}/`) ? to + id.slice(from.length) : id));
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand("eightdot.resetBest", reset),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files) follow(oldUri.toString(), newUri.toString());
    }),
  );
}
