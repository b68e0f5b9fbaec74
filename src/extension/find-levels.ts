import * as vscode from "vscode";
import { LEVEL_SUFFIX } from "../engine/read";
import { isLevel } from "./levels";
import { isVirtual } from "./virtual";

/** Each folder of a virtual workspace may be a request over the network. */
const VIRTUAL_DEPTH = 3;

/** The levels of the workspace. Hidden folders and dependencies are left out. */
export async function findLevels(): Promise<vscode.Uri[]> {
  const found = (vscode.workspace.workspaceFolders ?? []).map(async ({ uri }) =>
    isVirtual(uri)
      ? walk(uri, VIRTUAL_DEPTH)
      : vscode.workspace.findFiles(new vscode.RelativePattern(uri, `**/*${LEVEL_SUFFIX}`), "**/{node_modules,.*}/**"),
  );
  // One folder of a workspace may lie inside another.
  return [...new Map((await Promise.all(found)).flat().map((uri) => [uri.toString(), uri])).values()];
}

/** `findFiles` never answers where a file system has no search of its own. */
async function walk(folder: vscode.Uri, depth: number): Promise<vscode.Uri[]> {
  const found = (await vscode.workspace.fs.readDirectory(folder)).map(async ([name, type]) => {
    const uri = vscode.Uri.joinPath(folder, name);
    if (type !== vscode.FileType.Directory) return isLevel(uri) ? [uri] : [];
    return depth > 0 && name !== "node_modules" && !name.startsWith(".") ? walk(uri, depth - 1).catch(() => []) : [];
  });
  return (await Promise.all(found)).flat();
}
