// Gathers the files that the engine looks prefabs up in.
import path from "node:path";
import * as vscode from "vscode";
import { BUILT_IN_ID, builtInFile, findNames, type PrefabNames, type Scope } from "../../engine/language";
import { type Mode, resolvePath } from "../../engine/level";
import { GAME_FILE, LEVEL_SUFFIX, skimGame } from "../../engine/read";
import { isGameFile, isPrefabFile } from "../levels";
import { isVirtual } from "../virtual";
import { documentsAt, realPathOf, WorkspaceFiles } from "../workspace-files";

const found = new WeakMap<vscode.TextDocument, { version: number; mode?: Mode; names: PrefabNames }>();

/** The same object for as long as the document doesn't change. */
function namesIn(document: vscode.TextDocument): PrefabNames {
  const { uri, version } = document;
  const known = found.get(document);
  const { mode } = gameAbove(uri);
  if (known?.version === version && known.mode === mode) return known.names;
  const names = findNames(uri.toString(), path.posix.basename(uri.path), document.getText(), mode);
  found.set(document, { version, mode, names });
  return names;
}

/** What a level takes from its game file, as far as that parses. The paths are from the level. */
function gameAbove(uri: vscode.Uri): { mode?: Mode; use: string[] } {
  const files = new WorkspaceFiles(uri);
  const gameFile = isPrefabFile(uri) || isGameFile(uri) ? undefined : files.gameFile();
  const text = gameFile === undefined ? undefined : files.text(gameFile);
  if (gameFile === undefined || !text || !("content" in text)) return { use: [] };
  const { mode, use = [] } = skimGame(text.content);
  return { mode, use: use.flatMap((written) => resolvePath(written, gameFile) ?? []) };
}

/** Reads each file once, without opening it, which would publish its problems. */
export class Scopes {
  /** By their real paths, so that a link is not taken for another file. */
  private readonly files = new Map<string, PrefabNames>();

  of(document: vscode.TextDocument): Scope {
    const { uri } = document;
    if (uri.toString() === BUILT_IN_ID) return [builtInFile()];
    if (uri.scheme === "file") this.files.set(realPathOf(uri), namesIn(document));
    return this.around(uri, namesIn(document));
  }

  /** The scopes of all levels and game files in the workspace, of `document`, and of the file that declares a prefab. */
  async all(document: vscode.TextDocument, holder: PrefabNames): Promise<Scope[]> {
    // In a virtual workspace no prefab is shared, and a search may never end.
    const levels = isVirtual(document.uri)
      ? []
      : await vscode.workspace.findFiles(`**/{*${LEVEL_SUFFIX},${GAME_FILE}}`, "**/node_modules/**");
    const others = levels.flatMap((uri) => {
      const names = uri.toString() === document.uri.toString() ? undefined : this.read(uri, path.basename(uri.fsPath));
      return names ? [this.around(uri, names)] : [];
    });
    const own = this.of(document);
    const isShared = holder.id !== BUILT_IN_ID && holder !== own.at(-1);
    return [own, ...others, ...(isShared ? [[builtInFile(), holder]] : [])];
  }

  private around(uri: vscode.Uri, names: PrefabNames): Scope {
    const shared = [...gameAbove(uri).use, ...names.use].flatMap((written) => {
      const relative = resolvePath(written, "");
      return (relative !== undefined && this.read(uri, relative)) || [];
    });
    // A file that the game and the level both use counts once, in the level's place.
    return [builtInFile(), ...shared.filter((file, index) => shared.lastIndexOf(file) === index), names];
  }

  private read(neighbour: vscode.Uri, relative: string): PrefabNames | undefined {
    const files = new WorkspaceFiles(neighbour);
    const real = files.find(relative);
    if (!("content" in real)) return undefined;
    if (this.files.has(real.content)) return this.files.get(real.content);
    const uri = vscode.Uri.file(path.resolve(path.dirname(neighbour.fsPath), relative));
    const documents = documentsAt(real.content);
    const open = documents.find(({ isDirty }) => isDirty) ?? documents[0];
    const saved = open ? undefined : files.text(relative);
    if (open) this.files.set(real.content, namesIn(open));
    else if (saved && "content" in saved)
      this.files.set(
        real.content,
        findNames(uri.toString(), path.basename(uri.fsPath), saved.content, gameAbove(uri).mode),
      );
    return this.files.get(real.content);
  }
}
