import type * as vscode from "vscode";
import { Canvases } from "./editor/canvases";
import { registerLevelEditor } from "./editor/provider";
import { Levels } from "./levels";
import { registerMusic } from "./music/register";
import { registerNewLevel } from "./new-level";
import { registerPlay } from "./play/command";
import { registerTextSupport } from "./text/register";

export function activate(context: vscode.ExtensionContext): void {
  const levels = new Levels();
  const canvases = new Canvases();
  context.subscriptions.push(levels, canvases);
  registerLevelEditor(context, levels, canvases);
  registerTextSupport(context, levels, canvases);
  registerMusic(context);
  registerPlay(context, levels, canvases);
  registerNewLevel(context);
}
