import * as vscode from "vscode";
import { reasonOf } from "../../engine/base";
import type { Size } from "../../engine/draw";
import type { Session } from "../../engine/session";
import { drive } from "../../node/clock";
import { showError } from "../notify";

/** A session as a terminal that has no process behind it. */
export class GameTerminal implements vscode.Pseudoterminal {
  private readonly written = new vscode.EventEmitter<string>();
  private readonly ended = new vscode.EventEmitter<void>();

  readonly onDidWrite = this.written.event;
  readonly onDidClose = this.ended.event;

  constructor(private readonly session: Session) {}

  open(size: Size | undefined): void {
    if (size) this.session.resize(size);
    this.enter();
    drive(this.session, (text) => this.written.fire(text))
      .catch((error: unknown) => showError(`The game stopped: ${reasonOf(error)}`))
      .finally(() => {
        this.session.display.stopWaiting();
        this.ended.fire();
      });
  }

  /** Sets up a screen that is new. */
  enter(): void {
    this.written.fire(this.session.display.enter());
  }

  /** Without waiting for the next tick. Ends when the terminal has taken the frame in. */
  async drawNow(): Promise<void> {
    const frame = this.session.display.isReady && !this.session.hasQuit && this.session.frame(performance.now());
    if (!frame) return;
    this.written.fire(frame);
    await this.session.display.caughtUp();
  }

  close(): void {
    this.session.close();
  }

  handleInput(text: string): void {
    this.session.input(text, performance.now());
  }

  setDimensions(size: Size): void {
    this.session.resize(size);
  }
}
