import type * as vscode from "vscode";
import type { Levels } from "../levels";
import { Diagnostics } from "./diagnostics";
import { registerJsonFeatures } from "./json-features";
import { registerPrefabCompletion } from "./prefab-completion";

const LANGUAGE = "eightdot";

export function registerTextSupport(context: vscode.ExtensionContext, levels: Levels): void {
  context.subscriptions.push(
    new Diagnostics(levels, LANGUAGE),
    registerJsonFeatures(LANGUAGE),
    registerPrefabCompletion(LANGUAGE),
  );
}
