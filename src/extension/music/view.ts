import * as vscode from "vscode";
import type { FromSpeaker, ToSpeaker } from "../../engine/protocol";
import { loadPage } from "../page";

const VIEW_ID = "eightdot.music";

export interface Listener {
  receive(message: FromSpeaker): void;
}

/**
 * A section of the Explorer, as a tab would cover the canvas, or halve it. It stays from the first tune on: the desktop
 * lets a page make sound only after a click in that very page.
 */
export class MusicView implements vscode.WebviewViewProvider, vscode.Disposable {
  private readonly registration = vscode.window.registerWebviewViewProvider(VIEW_ID, this, {
    webviewOptions: { retainContextWhenHidden: true },
  });
  private view: vscode.WebviewView | undefined;
  private owner: Listener | undefined;
  private isReady = false;

  constructor(private readonly extensionUri: vscode.Uri) {
    // The window keeps the key when the extension host restarts.
    void setWanted(false);
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    this.view = view;
    this.isReady = false;
    view.webview.onDidReceiveMessage((message: FromSpeaker) => {
      if (this.view !== view) return;
      this.isReady = true;
      this.owner?.receive(message);
    });
    view.onDidDispose(() => {
      if (this.view === view) [this.view, this.isReady] = [undefined, false];
    });
    loadPage(view.webview, this.extensionUri, "music");
  }

  /** `owner` gets "ready" as soon as there is a page, and again whenever that has been loaded anew. */
  async open(owner: Listener): Promise<void> {
    const isNew = this.owner !== owner;
    this.owner = owner;
    if (isNew && this.isReady) owner.receive({ type: "ready" });
    if (this.view) return;
    await setWanted(true);
    // A view has no page until it has been seen.
    if (this.owner === owner) await vscode.commands.executeCommand(`${VIEW_ID}.focus`, { preserveFocus: true });
  }

  reveal(): void {
    this.view?.show(true);
  }

  post(sender: Listener, message: ToSpeaker): void {
    if (this.owner === sender && this.isReady) void this.view?.webview.postMessage(message);
  }

  close(owner: Listener): void {
    if (this.owner !== owner) return;
    this.post(owner, { type: "end" });
    this.owner = undefined;
  }

  dispose(): void {
    this.registration.dispose();
  }
}

function setWanted(isWanted: boolean): Thenable<unknown> {
  return vscode.commands.executeCommand("setContext", "eightdot.hasMusic", isWanted);
}
