import * as vscode from "vscode";
import { isLevel } from "../levels";
import { DocumentEditor } from "./document-editor";

/** An editor lasts as long as its document, so the history also knows what was typed before a canvas was opened. */
export class DocumentEditors implements vscode.Disposable {
  private readonly editors = new Map<vscode.TextDocument, DocumentEditor>();
  private readonly subscriptions: vscode.Disposable;

  constructor() {
    const opened = (document: vscode.TextDocument): void => {
      if (isLevel(document.uri)) this.of(document);
    };
    vscode.workspace.textDocuments.forEach(opened);
    this.subscriptions = vscode.Disposable.from(
      vscode.workspace.onDidOpenTextDocument(opened),
      vscode.workspace.onDidChangeTextDocument((event) => this.editors.get(event.document)?.follow(event)),
      vscode.workspace.onWillSaveTextDocument((event) => {
        const editor = this.editors.get(event.document);
        if (editor) event.waitUntil(editor.enqueue(() => undefined));
      }),
      vscode.workspace.onDidCloseTextDocument((document) => {
        // A change of language is reported as a close too.
        if (!document.isClosed) return;
        this.editors.get(document)?.dispose();
        this.editors.delete(document);
      }),
    );
  }

  of(document: vscode.TextDocument): DocumentEditor {
    const editor = this.editors.get(document) ?? new DocumentEditor(document);
    this.editors.set(document, editor);
    return editor;
  }

  dispose(): void {
    this.subscriptions.dispose();
    for (const editor of this.editors.values()) editor.dispose();
  }
}
