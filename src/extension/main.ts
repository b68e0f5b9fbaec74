import type * as vscode from "vscode";
import { registerLevelEditor } from "./editor/provider";
import { Levels } from "./levels";
import { registerNewLevel } from "./new-level";
import { registerPlay } from "./play/command";
import { registerTextSupport } from "./text/register";

export function activate(context: vscode.ExtensionContext): void {
  const levels = new Levels();
  context.subscriptions.push(levels);
  registerLevelEditor(context, levels);
  registerTextSupport(context, levels);
  registerPlay(context, levels);
  registerNewLevel(context);
}
