// Offers the files that a level may refer to.
import path from "node:path";
import * as vscode from "vscode";
import type { FileKind, Question } from "../../engine/protocol";
import { PREFABS_SUFFIX } from "../../engine/read";
import { showNote } from "../notify";
import { isVirtual } from "../virtual";

const KINDS: Record<FileKind, { readonly name: string; readonly suffixes: readonly string[] }> = {
  picture: { name: "picture", suffixes: [".png"] },
  tune: { name: "tune", suffixes: [".ogg", ".mp3", ".wav", ".flac"] },
  prefabs: { name: "prefab file", suffixes: [PREFABS_SUFFIX] },
};

/** Gives its path from the level. The nearest are listed first. */
export async function pickFile(
  level: vscode.Uri,
  title: string,
  { kind, except }: NonNullable<Question["files"]>,
): Promise<string | undefined> {
  const { name, suffixes } = KINDS[kind];
  if (isVirtual(level)) {
    showNote(`A ${name} can't be read in a virtual workspace: open the folder from a disk.`);
    return undefined;
  }
  const folder = vscode.Uri.joinPath(level, "..");
  const workspace = vscode.workspace.getWorkspaceFolder(level)?.uri;
  const inAnyCase = suffixes.join().replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  const pattern = new vscode.RelativePattern(workspace ?? folder, `**/*{${inAnyCase}}`);
  const found = await vscode.workspace.findFiles(pattern, "**/{node_modules,.git}/**");
  const depthOf = (file: string): number => file.split("/").length;
  const paths = found
    .map(({ fsPath }) => path.relative(folder.fsPath, fsPath).replaceAll(path.sep, "/"))
    .filter((file) => !except.includes(file))
    .sort((a, b) => depthOf(a) - depthOf(b) || a.localeCompare(b));
  if (paths.length > 0) return vscode.window.showQuickPick(paths, { title });
  const place = workspace ? "the workspace" : "the level's folder";
  const wanted = `${found.length > 0 ? "other " : ""}${name} (${suffixes.join(", ")})`;
  showNote(`There is no ${wanted} in ${place}. Put one there first.`);
  return undefined;
}
