import * as vscode from "vscode";
import { recordChange, startHistory, stepsOf, type Cause, type Gesture, type History } from "../../engine/edit/history";
import { changeText, isSameText, wholeText, type SharedText } from "../../engine/edit/shared-text";
import type { DocumentChange } from "../../engine/protocol";
import type { TextEdit } from "../../engine/text/edit-text";
import type { Levels } from "../levels";

export interface SessionChange extends DocumentChange {
  /** The very object that was given to `apply`, if that made the change. */
  readonly gesture?: Gesture;
}

/** One open level's history, and the queue through which all of its canvases change it. */
export class Session implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<SessionChange>();
  private queue: Promise<unknown> = Promise.resolve();
  private inFlight?: { readonly gesture: Gesture; readonly result: SharedText; landed: boolean };

  readonly onDidChange = this.changed.event;
  history: History;

  constructor(
    readonly document: vscode.TextDocument,
    private readonly levels: Levels,
  ) {
    this.history = startHistory(document.getText());
  }

  /** Runs `task` after all that came before it. VS Code drops an edit that is sent while another is in flight. */
  enqueue(task: () => unknown): Promise<unknown> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /**
   * Makes one undo step of `edits`, and tells whether it landed. Call it from a queued task, with no `await` since
   * the text was read: VS Code refuses the edit only if the text changes after this call.
   */
  async apply(edits: readonly TextEdit[], gesture: Gesture): Promise<boolean> {
    const { document } = this;
    const lineEnd = document.eol === vscode.EndOfLine.CRLF ? "\r\n" : "\n";
    const fitted = edits.map((edit) => ({ ...edit, text: edit.text.replace(/\r?\n/g, lineEnd) }));
    const workspaceEdit = new vscode.WorkspaceEdit();
    for (const { offset, length, text } of fitted) {
      const range = new vscode.Range(document.positionAt(offset), document.positionAt(offset + length));
      // Without metadata, VS Code reworks the edits of an active text editor and forgets which version they were for.
      workspaceEdit.replace(document.uri, range, text, { label: gesture.label, needsConfirmation: false });
    }
    const flight = { gesture, result: changeText(this.history.present.text, fitted.toReversed()), landed: false };
    this.inFlight = flight;
    try {
      this.levels.foresee(document, wholeText(flight.result));
      await vscode.workspace.applyEdit(workspaceEdit);
      return flight.landed;
    } finally {
      this.inFlight = undefined;
      this.levels.foresee(document, undefined);
    }
  }

  follow({ document, contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length === 0) return;
    const changes = contentChanges.map(({ rangeOffset, rangeLength, text }) => ({
      offset: rangeOffset,
      length: rangeLength,
      text,
    }));
    const cause = this.causeOf(changes, reason);
    const { history, selection } = recordChange(this.history, changes, cause);
    this.history = history;
    const gesture = typeof cause === "object" ? cause : undefined;
    this.changed.fire({ version: document.version, changes, steps: stepsOf(history), selection, gesture });
  }

  dispose(): void {
    this.changed.dispose();
  }

  private causeOf(changes: readonly TextEdit[], reason: vscode.TextDocumentChangeReason | undefined): Cause {
    if (reason === vscode.TextDocumentChangeReason.Undo) return "undo";
    if (reason === vscode.TextDocumentChangeReason.Redo) return "redo";
    // An event doesn't say who made it, and another change can overtake the edit in flight.
    const flight = this.inFlight;
    if (!flight || flight.landed) return "text";
    if (!isSameText(flight.result, changeText(this.history.present.text, changes))) return "text";
    flight.landed = true;
    return flight.gesture;
  }
}
