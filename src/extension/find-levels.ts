import * as vscode from "vscode";
import { GAME_FILE, LEVEL_SUFFIX } from "../engine/read";
import { isGameFile, isLevel } from "./levels";
import { isVirtual } from "./virtual";
import { loadGamesAbove } from "./virtual-games";

/** Each folder of a virtual workspace may be a request over the network. */
const VIRTUAL_DEPTH = 3;

/** The levels of the workspace. Hidden folders and dependencies are left out. */
export const findLevels = (): Promise<vscode.Uri[]> => find(`*${LEVEL_SUFFIX}`, isLevel);

export const findGameFiles = (): Promise<vscode.Uri[]> => find(GAME_FILE, isGameFile);

type Test = (uri: vscode.Uri) => boolean;

async function find(name: string, isWanted: Test): Promise<vscode.Uri[]> {
  const found = (vscode.workspace.workspaceFolders ?? []).map(async ({ uri }) =>
    isVirtual(uri)
      ? walk(uri, VIRTUAL_DEPTH, isWanted)
      : vscode.workspace.findFiles(new vscode.RelativePattern(uri, `**/${name}`), "**/{node_modules,.*}/**"),
  );
  // One folder of a workspace may lie inside another.
  const uris = [...new Map((await Promise.all(found)).flat().map((uri) => [uri.toString(), uri])).values()];
  await Promise.all(uris.filter(isGameFile).map(loadGamesAbove));
  return uris;
}

/** `findFiles` never answers where a file system has no search of its own. */
async function walk(folder: vscode.Uri, depth: number, isWanted: Test): Promise<vscode.Uri[]> {
  const found = (await vscode.workspace.fs.readDirectory(folder)).map(async ([name, type]) => {
    const uri = vscode.Uri.joinPath(folder, name);
    if (type !== vscode.FileType.Directory) return isWanted(uri) ? [uri] : [];
    return depth > 0 && name !== "node_modules" && !name.startsWith(".")
      ? walk(uri, depth - 1, isWanted).catch(() => [])
      : [];
  });
  return (await Promise.all(found)).flat();
}
