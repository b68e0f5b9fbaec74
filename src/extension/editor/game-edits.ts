// A canvas's edits of its level's game file.
import * as vscode from "vscode";
import { differences } from "../../engine/json";
import type { ToExtension } from "../../engine/protocol";
import { documentsAt, realPathOf } from "../workspace-files";

/** A document has no byte order mark, and one kind of line end. */
const asIn = ({ eol }: vscode.TextDocument, text: string): string =>
  text.replace(/^\uFEFF/, "").replace(/\r\n?|\n/g, eol === vscode.EndOfLine.CRLF ? "\r\n" : "\n");

/** Leaves the file unsaved, as any edit does, until it or the level is saved. */
export class GameEditor {
  private edited?: vscode.TextDocument;

  /** One step of the game file's own undo. Tells whether its text was still as the canvas had it. */
  async edit(uri: vscode.Uri, { label, before, after }: Extract<ToExtension, { type: "editGame" }>): Promise<boolean> {
    const document =
      documentsAt(realPathOf(uri)).find(({ isDirty }) => isDirty) ?? (await vscode.workspace.openTextDocument(uri));
    const text = document.getText();
    if (text !== asIn(document, before)) return false;
    const edit = new vscode.WorkspaceEdit();
    for (const { offset, length, text: inserted } of differences(0, text, asIn(document, after))) {
      const range = new vscode.Range(document.positionAt(offset), document.positionAt(offset + length));
      edit.replace(document.uri, range, inserted, { label, needsConfirmation: false });
    }
    this.edited = document;
    return vscode.workspace.applyEdit(edit);
  }

  async save(): Promise<void> {
    const { edited } = this;
    this.edited = undefined;
    if (edited?.isDirty) await edited.save();
  }
}
