import * as vscode from "vscode";
import type { ToExtension, ToWebview } from "../../engine/protocol";
import type { LevelDocument } from "../levels";

export interface Canvas {
  readonly document: LevelDocument;
  readonly panel: vscode.WebviewPanel;
  /** Ends when all that was posted has reached the window. Slow work waits for it, or it would hold the messages up. */
  readonly delivery: Thenable<unknown>;
  post(message: ToWebview): void;
}

/** The open canvases, for the parts of the extension that have something to say to them. */
export class Canvases implements vscode.Disposable {
  private readonly open = new Set<Canvas>();
  private readonly received = new vscode.EventEmitter<{ canvas: Canvas; message: ToExtension }>();

  readonly onDidReceive = this.received.event;

  get all(): Canvas[] {
    return [...this.open];
  }

  get active(): Canvas | undefined {
    return this.all.find(({ panel }) => panel.active);
  }

  add(canvas: Canvas): void {
    this.open.add(canvas);
    canvas.panel.webview.onDidReceiveMessage((message: ToExtension) => {
      this.received.fire({ canvas, message });
    });
    canvas.panel.onDidDispose(() => this.open.delete(canvas));
  }

  of(uri: vscode.Uri | string): Canvas[] {
    return this.all.filter(({ document }) => document.uri.toString() === uri.toString());
  }

  dispose(): void {
    this.received.dispose();
  }
}
