import type * as vscode from "vscode";
import type { Canvases } from "../editor/canvases";
import type { Levels } from "../levels";
import type { Proofs } from "../proof/proofs";
import { Diagnostics } from "./diagnostics";
import { registerJsonFeatures } from "./json-features";
import { registerPrefabNavigation } from "./prefab-navigation";
import { registerQuickFixes } from "./quick-fixes";
import { SelectionSync } from "./selection-sync";
import { registerSwatches } from "./swatches";
import { registerValueCompletion } from "./value-completion";

const LANGUAGE = "eightdot";

export function registerTextSupport(
  context: vscode.ExtensionContext,
  levels: Levels,
  canvases: Canvases,
  proofs: Proofs,
): void {
  context.subscriptions.push(
    new Diagnostics(levels, proofs, LANGUAGE),
    registerJsonFeatures(LANGUAGE),
    registerValueCompletion(LANGUAGE),
    registerPrefabNavigation(LANGUAGE),
    registerSwatches(LANGUAGE),
    registerQuickFixes(LANGUAGE, levels),
    new SelectionSync(levels, canvases),
  );
}
