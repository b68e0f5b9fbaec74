// Shows the verdict: on the canvases, and in the status bar.
import * as vscode from "vscode";
import { isSearching, type ProofReport } from "../../engine/solve/report";
import { activeLevel } from "../active-level";
import type { Canvas, Canvases } from "../editor/canvases";
import type { Proofs } from "./proofs";

const LOOKS = {
  beatable: ["$(pass) Beatable", undefined],
  impossible: ["$(error) Impossible", "statusBarItem.errorBackground"],
  undecided: ["$(question) Undecided", "statusBarItem.warningBackground"],
  unchecked: ["$(circle-slash) Not checked", undefined],
  searching: ["$(loading~spin) Checking", undefined],
} as const;

export function registerVerdicts(context: vscode.ExtensionContext, proofs: Proofs, canvases: Canvases): void {
  const item = vscode.window.createStatusBarItem("eightdot.verdict", vscode.StatusBarAlignment.Left);
  item.name = "Eightdot Verdict";
  const showActive = (): void => {
    const address = activeLevel()?.toString();
    const document = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === address);
    if (document) show(item, proofs.of(document));
    else item.hide();
  };
  const tell = (canvas: Canvas): void => canvas.post({ type: "proof", report: proofs.of(canvas.document) });
  context.subscriptions.push(
    item,
    vscode.window.tabGroups.onDidChangeTabs(showActive),
    vscode.window.tabGroups.onDidChangeTabGroups(showActive),
    proofs.onDidChange((document) => {
      showActive();
      const open = canvases.of(document.uri);
      open.forEach(tell);
      // After the change has been sent to the canvas and the game.
      if (open.length > 0) setImmediate(() => proofs.request(document));
    }),
    canvases.onDidReceive(({ canvas, message }) => {
      const { document } = canvas;
      if (message.type === "ready") {
        proofs.request(document);
        tell(canvas);
      } else if (message.type === "try") {
        const { operations, trial } = message;
        if (operations) {
          show(item, undefined);
          proofs.try(document, operations, (report) => {
            show(item, report);
            canvas.post({ type: "proof", report, trial });
          });
        } else {
          proofs.endTrial(document);
          showActive();
        }
      }
    }),
  );
  showActive();
}

function show(item: vscode.StatusBarItem, report: ProofReport | undefined): void {
  const [text, background] = LOOKS[!report || isSearching(report) ? "searching" : report.verdict];
  item.text = text;
  item.backgroundColor = background && new vscode.ThemeColor(background);
  item.tooltip = report?.summary ?? "Looking for a way to win";
  item.command = report?.verdict === "beatable" ? "eightdot.watchSolution" : "workbench.actions.view.problems";
  item.show();
}
