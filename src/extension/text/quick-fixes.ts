import * as vscode from "vscode";
import { fixesFor } from "../../engine/language";
import type { Levels } from "../levels";
import { workspaceEditOf } from "./ranges";

/** A selection may span hundreds of problems, and each fix costs a pass over the text. */
const MOST_PROBLEMS = 5;

export function registerQuickFixes(language: string, levels: Levels): vscode.Disposable {
  return vscode.languages.registerCodeActionsProvider(
    language,
    {
      provideCodeActions: (document, _range, { diagnostics }) =>
        diagnostics
          .filter(({ source }) => source === "eightdot")
          .slice(0, MOST_PROBLEMS)
          .flatMap((diagnostic) => actionsFor(document, diagnostic, levels)),
    },
    { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
  );
}

function actionsFor(document: vscode.TextDocument, diagnostic: vscode.Diagnostic, levels: Levels): vscode.CodeAction[] {
  if (diagnostic.code === "termdash") {
    const command = {
      title: "Convert this Termdash level",
      command: "eightdot.convertTermdash",
      arguments: [document.uri],
    };
    const action = new vscode.CodeAction(command.title, vscode.CodeActionKind.QuickFix);
    return [Object.assign(action, { command, isPreferred: true, diagnostics: [diagnostic] })];
  }
  const { reading } = levels.read(document);
  const start = document.offsetAt(diagnostic.range.start);
  const problem = reading.problems.find(({ code, offset }) => code === diagnostic.code && offset === start);
  return (problem ? fixesFor(document.getText(), reading, problem) : []).map(({ title, edits, isPreferred }) => {
    const edit = workspaceEditOf(document, edits);
    const action = new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix);
    return Object.assign(action, { edit, isPreferred, diagnostics: [diagnostic] });
  });
}
