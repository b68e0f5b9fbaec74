import type * as vscode from "vscode";
import type { Canvases } from "./canvases";

export function registerClips(context: vscode.ExtensionContext, canvases: Canvases): void {
  context.subscriptions.push(canvases.onDidReceive(() => undefined));
}
