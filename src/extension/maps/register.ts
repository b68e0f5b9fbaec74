import * as vscode from "vscode";
import type { Canvases } from "../editor/canvases";
import { loadPage } from "../page";
import type { Proofs } from "../proof/proofs";
import type { MapDocuments } from "./documents";
import { openPreview } from "./open";
import { PreviewLink } from "./preview-link";
import { publishMapProblems } from "./problems";
import { isMapFile } from "./read";
import { PREVIEW_TYPE } from "./uris";

export function registerPreview(
  context: vscode.ExtensionContext,
  maps: MapDocuments,
  canvases: Canvases,
  proofs: Proofs,
): void {
  const provider: vscode.CustomReadonlyEditorProvider<ReturnType<MapDocuments["hold"]>> = {
    openCustomDocument: (uri) => maps.hold(uri),
    resolveCustomEditor({ document }, panel) {
      const link = new PreviewLink(panel, document, maps, proofs);
      canvases.add(link);
      panel.onDidDispose(() => {
        link.dispose();
      });
      loadPage(panel.webview, context.extensionUri, "preview");
    },
  };
  context.subscriptions.push(
    // A hidden preview lives on, so that it still has the last good picture.
    vscode.window.registerCustomEditorProvider(PREVIEW_TYPE, provider, {
      webviewOptions: { retainContextWhenHidden: true },
      supportsMultipleEditorsPerDocument: true,
    }),
    vscode.commands.registerCommand("eightdot.openPreview", openPreview),
    publishMapProblems(maps, proofs),
    markJsonMaps(),
  );
}

/** Only its text tells a Tiled `.json` from any other, so the menus learn of those that have been opened. */
function markJsonMaps(): vscode.Disposable {
  const paths = new Set<string>();
  const look = ({ uri }: vscode.TextDocument): void => {
    if (!/\.json$/i.test(uri.path) || paths.has(uri.fsPath) || !isMapFile(uri)) return;
    paths.add(uri.fsPath);
    void vscode.commands.executeCommand("setContext", "eightdot.jsonMaps", [...paths]);
  };
  vscode.workspace.textDocuments.forEach(look);
  return vscode.workspace.onDidOpenTextDocument(look);
}
