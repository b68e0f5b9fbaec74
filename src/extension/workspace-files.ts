import path from "node:path";
import * as vscode from "vscode";
import type { FileRecord, Found } from "../engine/level/files";
import { DiskFiles } from "../node/files";

/** The files around a document, with the unsaved text of those that are open. */
export class WorkspaceFiles extends DiskFiles {
  private readonly base: vscode.Uri;

  constructor(holder: vscode.Uri) {
    // An old revision from source control has the working file's path under another scheme.
    const base = vscode.Uri.file(path.dirname(holder.fsPath));
    const root = vscode.workspace.getWorkspaceFolder(base)?.uri ?? base;
    super(base.fsPath, path.isAbsolute(holder.fsPath) ? [root.fsPath] : []);
    this.base = base;
  }

  override text(relative: string): Found<string> {
    const saved = super.text(relative);
    const address = vscode.Uri.joinPath(this.base, relative).toString();
    const unsaved = vscode.workspace.textDocuments.find(({ uri, isDirty }) => isDirty && uri.toString() === address);
    return unsaved && "content" in saved ? { content: unsaved.getText() } : saved;
  }

  /** Whether `changed` is a file in the record, or a folder that holds one. */
  refersTo({ text, bytes, exists }: FileRecord, changed: vscode.Uri): boolean {
    return [...text, ...bytes, ...exists].some(([relative]) =>
      `${vscode.Uri.joinPath(this.base, relative).toString()}/`.startsWith(`${changed.toString()}/`),
    );
  }
}
