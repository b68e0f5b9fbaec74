import * as vscode from "vscode";
import { isLevel, type Levels } from "../levels";
import { Session } from "./session";

/** A session lasts as long as its document, so the history also knows what was typed before a canvas was opened. */
export class Sessions implements vscode.Disposable {
  private readonly sessions = new Map<vscode.TextDocument, Session>();
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly levels: Levels) {
    const opened = (document: vscode.TextDocument): void => {
      if (isLevel(document.uri)) this.of(document);
    };
    vscode.workspace.textDocuments.forEach(opened);
    this.subscriptions = vscode.Disposable.from(
      vscode.workspace.onDidOpenTextDocument(opened),
      vscode.workspace.onDidChangeTextDocument((event) => this.sessions.get(event.document)?.follow(event)),
      vscode.workspace.onWillSaveTextDocument((event) => {
        const session = this.sessions.get(event.document);
        if (session) event.waitUntil(session.enqueue(() => undefined));
      }),
      vscode.workspace.onDidCloseTextDocument((document) => {
        // A change of language is reported as a close too.
        if (!document.isClosed) return;
        this.sessions.get(document)?.dispose();
        this.sessions.delete(document);
      }),
    );
  }

  of(document: vscode.TextDocument): Session {
    const session = this.sessions.get(document) ?? new Session(document, this.levels);
    this.sessions.set(document, session);
    return session;
  }

  dispose(): void {
    this.subscriptions.dispose();
    for (const session of this.sessions.values()) session.dispose();
  }
}
