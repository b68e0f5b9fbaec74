import * as vscode from "vscode";
import { byFileName } from "../../engine/file-order";
import type { Opened, Shelf } from "../../engine/game/host";
import { LEVEL_SUFFIX } from "../../engine/level/read";
import type { Levels } from "../levels";
import { createLevel, folderForLevels } from "../new-level";
import { moveToTrash } from "../trash";
import { WorkspaceFiles } from "../workspace-files";

/** The levels of the workspace with their unsaved text, known by their URIs. */
export class WorkspaceShelf implements Shelf {
  readonly changes = {
    async create(name: string): Promise<string> {
      const folder = await folderForLevels();
      if (!folder) throw new Error("A new level needs a folder.");
      return (await createLevel(folder, name, { preserveFocus: true })).toString();
    },
    remove: (id: string) => moveToTrash(vscode.Uri.parse(id)),
  };

  constructor(private readonly levels: Levels) {}

  async list(): Promise<string[]> {
    const uris = await vscode.workspace.findFiles(`**/*${LEVEL_SUFFIX}`, "**/{node_modules,.*}/**");
    return uris.sort((a, b) => byFileName(a.path, b.path)).map(String);
  }

  async open(id: string): Promise<Opened> {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(id));
    const { reading } = this.levels.readAhead(document);
    return { reading, tune: new WorkspaceFiles(document.uri).tuneOf(reading.level) };
  }

  nameOf(id: string): string {
    return vscode.workspace.asRelativePath(vscode.Uri.parse(id));
  }
}
