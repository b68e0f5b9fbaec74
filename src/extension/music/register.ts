import * as vscode from "vscode";
import { MusicView, VIEW_ID } from "./view";

const views = new WeakMap<vscode.ExtensionContext, MusicView>();

/** Gives the window's one music view, which the first call makes. */
export function registerMusic(context: vscode.ExtensionContext): MusicView {
  const known = views.get(context);
  if (known) return known;
  const view = new MusicView(context.extensionUri);
  views.set(context, view);
  context.subscriptions.push(
    vscode.window.registerWebviewViewProvider(VIEW_ID, view, { webviewOptions: { retainContextWhenHidden: true } }),
  );
  return view;
}
