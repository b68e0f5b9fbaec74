import path from "node:path";
import * as vscode from "vscode";
import type { FileRecord, Found, LevelFiles } from "../engine/level";
import { GAME_FILE, type GameReading, readGame } from "../engine/read";
import { DiskFiles, isInside, withoutLinks } from "../node/files";
import { type GameLevels, listLevels } from "../node/folders";
import { nameOf } from "./uris";
import { isVirtual } from "./virtual";
import { gamePlacesAbove, virtualGameAt } from "./virtual-games";

/** The files around a document, with the unsaved text of those that are open. */
export class WorkspaceFiles extends DiskFiles {
  private readonly base: vscode.Uri;
  private readonly isVirtual: boolean;
  private readonly realPaths = new Map<string, string>();

  constructor(private readonly holder: vscode.Uri) {
    // An old revision from source control has the working file's path under another scheme.
    const base = vscode.Uri.file(path.dirname(holder.fsPath));
    super(base.fsPath, path.isAbsolute(holder.fsPath) ? [rootOf(holder).fsPath] : []);
    this.base = base;
    this.isVirtual = isVirtual(holder);
  }

  override find(relative: string): Found<string> {
    if (this.isVirtual) return { fault: "not-on-disk" };
    const found = super.find(relative);
    if ("content" in found) this.realPaths.set(relative, found.content);
    return found;
  }

  override gameFile(): string | undefined {
    if (!this.isVirtual) return super.gameFile();
    return gamePlacesAbove(this.holder).find(([, uri]) => virtualGameAt(uri) !== undefined)?.[0];
  }

  override text(relative: string): Found<string> {
    const game = this.isVirtual ? virtualGameAt(vscode.Uri.joinPath(this.holder, "..", relative)) : undefined;
    if (game !== undefined) return { content: game };
    const saved = super.text(relative);
    if (!("content" in saved)) return saved;
    const unsaved = documentsAt(this.realPaths.get(relative)).find(({ isDirty }) => isDirty);
    return unsaved ? { content: unsaved.getText() } : saved;
  }

  /** For a game file with this text. `files` may record what it refers to. */
  readGame(text: string, files: LevelFiles = this): GameReading & GameLevels {
    const reading = readGame(text, files);
    return this.isVirtual ? reading : { ...reading, ...listLevels(this.base.fsPath, text, reading, this) };
  }

  /** Whether `changed` is a file in the record or a folder that holds one, under any name, or a new game file. */
  refersTo({ text, bytes, exists }: FileRecord, changed: vscode.Uri): boolean {
    const names = [...text, ...bytes, ...exists].map(([relative]) => relative);
    const isNear = changed.scheme === (this.isVirtual ? this.holder.scheme : "file");
    if (isNear && nameOf(changed) === GAME_FILE && isInside(path.dirname(changed.fsPath), this.base.fsPath))
      return true;
    if (names.length === 0 || changed.scheme !== "file") return false;
    const real = realPathOf(changed);
    return names.some((relative) => {
      const written = path.resolve(this.base.fsPath, relative);
      return isInside(changed.fsPath, written) || isInside(real, this.realPaths.get(relative) ?? written);
    });
  }
}

/** The folder in which all that a file refers to must lie. */
export function rootOf(holder: vscode.Uri): vscode.Uri {
  const base = vscode.Uri.file(path.dirname(holder.fsPath));
  return vscode.workspace.getWorkspaceFolder(base)?.uri ?? base;
}

export const realPathOf = (uri: vscode.Uri): string => withoutLinks(uri.fsPath);

/** Links can give a file several names, and VS Code opens a document for each. */
export function documentsAt(realPath: string | undefined): vscode.TextDocument[] {
  return vscode.workspace.textDocuments.filter(({ uri }) => uri.scheme === "file" && realPathOf(uri) === realPath);
}
