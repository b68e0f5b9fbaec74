import * as vscode from "vscode";
import { LIMITS } from "../../engine/base";
import { type FileRecord, recordFiles } from "../../engine/level";
import { type Reading, readLevel } from "../../engine/read";
import type { Opened, Shelf } from "../../engine/session";
import { moveToTrash } from "../editor/deleted";
import { findLevelsInOrder } from "../game/games";
import type { Levels } from "../levels";
import { readMap } from "../maps/read";
import { fileOf, isMapLevel, labelOf } from "../maps/uris";
import { createLevel, folderForLevels } from "../new-level";
import { documentAt, nameOf } from "../uris";
import { WorkspaceFiles } from "../workspace-files";

interface Saved {
  /** A map has none, as it rests on several files. */
  readonly stamp?: string;
  readonly reading: Reading;
  readonly files: WorkspaceFiles;
  readonly record: FileRecord;
}

/** The levels of the workspace with their unsaved text, known by their URIs. */
export class WorkspaceShelf implements Shelf {
  readonly changes = {
    create: async (name: string): Promise<string> => {
      const folder = await folderForLevels();
      if (!folder) throw new Error("A new level needs a folder.");
      const id = (await createLevel(folder, name, { preserveFocus: true })).toString();
      this.made.add(id);
      return id;
    },
    remove: async (id: string): Promise<void> => {
      const uri = vscode.Uri.parse(id);
      if (isMapLevel(uri)) throw new Error("A map is never changed or deleted from here.");
      await moveToTrash(uri);
    },
  };

  /** Levels that were made here are shown even if their game doesn't list them yet. */
  private readonly made = new Set<string>();
  private readonly saved = new Map<string, Saved>();

  constructor(private readonly levels: Levels) {}

  async list(): Promise<string[]> {
    const { listed, unlisted } = await findLevelsInOrder();
    return [...listed, ...unlisted.filter((uri) => this.made.has(uri.toString()))].map(String);
  }

  /** A level that isn't open stays so: VS Code would keep its document for minutes, and it would be checked and proven. */
  async open(id: string): Promise<Opened> {
    const uri = vscode.Uri.parse(id);
    const document = documentAt(id);
    const { reading } = document ? this.levels.read(document) : await this.readSaved(uri);
    return { reading, tune: new WorkspaceFiles(fileOf(uri)).tuneOf(reading.level) };
  }

  /** Call this when a file or a folder has changed. Gives the levels that were read from disk and rest on it. */
  forget(changed: vscode.Uri): string[] {
    const stale = [...this.saved]
      .filter(([id, { files, record }]) => id === changed.toString() || files.refersTo(record, changed))
      .map(([id]) => id);
    for (const id of stale) this.saved.delete(id);
    return stale;
  }

  nameOf(id: string): string {
    return labelOf(vscode.Uri.parse(id));
  }

  private async readSaved(uri: vscode.Uri): Promise<Saved> {
    if (isMapLevel(uri)) {
      const { reading, sources } = readMap(uri);
      const saved = { reading, files: new WorkspaceFiles(fileOf(uri)), record: sources };
      this.saved.set(uri.toString(), saved);
      return saved;
    }
    const { mtime, size } = await vscode.workspace.fs.stat(uri);
    const [known, stamp] = [this.saved.get(uri.toString()), `${mtime} ${size}`];
    if (known?.stamp === stamp) return known;
    if (size > LIMITS.fileBytes) throw new Error("the file is too large");
    const text = await vscode.workspace.decode(await vscode.workspace.fs.readFile(uri), { uri });
    const around = new WorkspaceFiles(uri);
    const { files, record } = recordFiles(around);
    const reading = readLevel(text, { fileName: nameOf(uri), files });
    const saved = { stamp, reading, files: around, record };
    this.saved.set(uri.toString(), saved);
    return saved;
  }
}
