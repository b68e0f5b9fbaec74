import * as vscode from "vscode";
import type { Size } from "../../engine/draw/camera";
import { ENTER } from "../../engine/game/display";
import type { Session } from "../../engine/game/session";
import { drive } from "../../node/clock";

/** A session as a terminal that has no process behind it. */
export class GameTerminal implements vscode.Pseudoterminal {
  private readonly written = new vscode.EventEmitter<string>();
  private readonly ended = new vscode.EventEmitter<void>();
  private readonly closing = new AbortController();

  readonly onDidWrite = this.written.event;
  readonly onDidClose = this.ended.event;

  constructor(readonly session: Session) {}

  open(size: Size | undefined): void {
    if (size) this.session.resize(size);
    this.written.fire(ENTER);
    drive(this.session, (text) => this.written.fire(text), this.closing.signal)
      .catch((error: unknown) => vscode.window.showErrorMessage(`The game stopped: ${String(error)}`))
      .finally(() => this.ended.fire());
  }

  close(): void {
    this.closing.abort();
  }

  handleInput(text: string): void {
    this.session.input(text, performance.now());
  }

  setDimensions(size: Size): void {
    this.session.resize(size);
  }
}
