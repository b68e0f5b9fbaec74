// A map's problems, on its own lines.
import * as vscode from "vscode";
import { lineFinder } from "../../engine/json";
import type { Problem } from "../../engine/level";
import { isSearching } from "../../engine/solve";
import type { Proofs } from "../proof/proofs";
import { diagnosticOf } from "../text/diagnostics";
import { MapDocument, type MapDocuments } from "./documents";
import { levelNameOf } from "./uris";

export function problemsOf(document: MapDocument, proofs: Proofs): readonly Problem[] {
  const [{ map, reading }, report] = [document.current, proofs.of(document)];
  const isProven = report && !isSearching(report) && report.verdict !== "unchecked";
  return map?.problems(isProven ? report : undefined) ?? reading.problems;
}

export function publishMapProblems(maps: MapDocuments, proofs: Proofs): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection("eightdot-maps");

  function diagnosticsOf(document: MapDocument): vscode.Diagnostic[] {
    const { mapText, levels } = document.current;
    const [lineAt, name] = [lineFinder(mapText), levels.length > 1 ? levelNameOf(document.uri) : undefined];
    const positionAt = (offset: number): vscode.Position => {
      const { line, column } = lineAt(offset);
      return new vscode.Position(line - 1, column - 1);
    };
    return problemsOf(document, proofs).map((problem) => {
      const range = new vscode.Range(positionAt(problem.offset), positionAt(problem.offset + problem.length));
      return diagnosticOf(
        document.file,
        range,
        name ? { ...problem, message: `${name}: ${problem.message}` } : problem,
      );
    });
  }

  function publish({ file }: MapDocument): void {
    const levels = maps.all.filter((other) => other.file.path === file.path);
    collection.set(file, levels.length > 0 ? levels.flatMap(diagnosticsOf) : undefined);
  }

  return vscode.Disposable.from(
    collection,
    maps.onDidClose(publish),
    proofs.onDidChange((document) => {
      if (!(document instanceof MapDocument)) return;
      publish(document);
      // A level that is only played has no canvas to ask for its proof.
      if (!proofs.of(document)) setImmediate(() => proofs.request(document));
    }),
  );
}
