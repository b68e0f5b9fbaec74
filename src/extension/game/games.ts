// The games of the workspace, and their levels in playing order.
import path from "node:path";
import * as vscode from "vscode";
import { byFileName } from "../../engine/base";
import { type FileRecord, type Problem, problemAt, recordFiles } from "../../engine/level";
import { GAME_FILE, type GameReading } from "../../engine/read";
import { findGameFiles, findLevels } from "../find-levels";
import { isMapFile, levelsOfMap } from "../maps/read";
import { WorkspaceFiles } from "../workspace-files";

export interface Game {
  readonly uri: vscode.Uri;
  readonly text: string;
  readonly game: GameReading["game"];
  readonly problems: readonly Problem[];
  /** With each level of its maps. Absent if it has no `levels`. */
  readonly listed?: readonly vscode.Uri[];
  readonly record: FileRecord;
}

export const byPath = (a: vscode.Uri, b: vscode.Uri): number => byFileName(a.path, b.path);

export const holds = (gameFile: vscode.Uri, uri: vscode.Uri): boolean =>
  uri.scheme === gameFile.scheme && uri.path.startsWith(path.posix.join(gameFile.path, "../"));

/** With its unsaved text. */
export function gameAt(uri: vscode.Uri): Game {
  const around = new WorkspaceFiles(uri);
  const { files, record } = recordFiles(around);
  const found = around.text(GAME_FILE);
  if ("fault" in found) {
    const problem = problemAt({ offset: 0, length: 0 }, "missing-file", "it can't be read as UTF-8 text");
    return { uri, text: "", game: {}, problems: [problem], record };
  }
  const { game, problems, levels } = around.readGame(found.content, files);
  const listed = levels
    ?.map((file) => vscode.Uri.file(file))
    .flatMap((file) => (isMapFile(file) ? levelsOfMap(file) : file));
  return { uri, text: found.content, game, problems, listed, record };
}

/** By name, but that the folder of a game with `levels` stands for those. */
export async function findLevelsInOrder(): Promise<{ listed: vscode.Uri[]; unlisted: vscode.Uri[] }> {
  const [levels, gameFiles] = await Promise.all([findLevels(), findGameFiles()]);
  const games = gameFiles.map(gameAt).filter(({ listed }) => listed);
  const places = [
    ...games.map(({ uri, listed = [] }) => ({ uri, listed })),
    ...levels.filter((uri) => !games.some((game) => holds(game.uri, uri))).map((uri) => ({ uri, listed: [uri] })),
  ].sort((a, b) => byPath(a.uri, b.uri));
  const listed = new Map(places.flatMap((place) => place.listed).map((uri) => [uri.toString(), uri]));
  return { listed: [...listed.values()], unlisted: levels.filter((uri) => !listed.has(uri.toString())).sort(byPath) };
}
