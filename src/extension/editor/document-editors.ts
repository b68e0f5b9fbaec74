// An editor lasts as long as its document, so the history also knows what was typed before a canvas was opened.
import * as vscode from "vscode";
import { cached } from "../../engine/base";
import { isLevel } from "../levels";
import { DocumentEditor } from "./document-editor";

const editors = new WeakMap<vscode.TextDocument, DocumentEditor>();

export const editorOf = (document: vscode.TextDocument): DocumentEditor =>
  cached(editors, document, () => new DocumentEditor(document));

export function followDocuments(): vscode.Disposable {
  const opened = (document: vscode.TextDocument): void => {
    if (isLevel(document.uri)) editorOf(document);
  };
  vscode.workspace.textDocuments.forEach(opened);
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(opened),
    vscode.workspace.onDidChangeTextDocument((event) => editors.get(event.document)?.follow(event)),
    vscode.workspace.onWillSaveTextDocument((event) => {
      const editor = editors.get(event.document);
      if (editor) event.waitUntil(editor.landed());
    }),
  );
}
