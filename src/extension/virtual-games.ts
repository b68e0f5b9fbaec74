// The game files of a virtual workspace. A level is read at once, and such a file only slowly, so they are read ahead.
import * as vscode from "vscode";
import { GAME_FILE } from "../engine/read";
import { documentAt, nameOf } from "./uris";
import { isVirtual } from "./virtual";

const saved = new Map<string, string>();
const changed = new vscode.EventEmitter<vscode.Uri>();

export const onDidChangeVirtualGame = changed.event;

/** With its unsaved text. */
export function virtualGameAt(uri: vscode.Uri): string | undefined {
  const address = uri.toString();
  return saved.has(address) ? (documentAt(address)?.getText() ?? saved.get(address)) : undefined;
}

/** The folders above a file, nearest first, each as its path from the file's own. */
export function gamePlacesAbove(uri: vscode.Uri): [relative: string, uri: vscode.Uri][] {
  const root = vscode.workspace.getWorkspaceFolder(uri)?.uri;
  const depth = root ? uri.path.slice(root.path.replace(/\/$/, "").length).split("/").length - 1 : 1;
  return Array.from({ length: depth }, (_, up) => {
    const relative = "../".repeat(up) + GAME_FILE;
    return [relative, vscode.Uri.joinPath(uri, "..", relative)];
  });
}

async function load(uri: vscode.Uri): Promise<void> {
  const read = async (): Promise<string> => vscode.workspace.decode(await vscode.workspace.fs.readFile(uri), { uri });
  const [address, text] = [uri.toString(), await read().catch(() => undefined)];
  if (text === saved.get(address)) return;
  if (text === undefined) saved.delete(address);
  else saved.set(address, text);
  changed.fire(uri);
}

/** Ends when the game files above a level are known. */
export async function loadGamesAbove(level: vscode.Uri): Promise<void> {
  if (isVirtual(level)) await Promise.all(gamePlacesAbove(level).map(([, uri]) => load(uri)));
}

export function watchVirtualGames(): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher(`**/${GAME_FILE}`);
  const reload = (uri: vscode.Uri): void => {
    if (isVirtual(uri) && nameOf(uri) === GAME_FILE) void load(uri);
  };
  const opened = ({ uri, languageId }: vscode.TextDocument): void => {
    if (languageId === "eightdot") void loadGamesAbove(uri);
  };
  vscode.workspace.textDocuments.forEach(opened);
  return vscode.Disposable.from(
    watcher,
    ...[watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete].map((event) => event(reload)),
    vscode.workspace.onDidSaveTextDocument(({ uri }) => {
      reload(uri);
    }),
    vscode.workspace.onDidOpenTextDocument(opened),
  );
}
