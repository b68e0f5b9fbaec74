import { getLocation, parse, type Location } from "jsonc-parser";
import * as vscode from "vscode";
import { PLACES_OF_NAMES } from "../../engine/language/names";
import type { NamedPrefab } from "../../engine/level/level";
import { isFields } from "../../engine/level/parse";
import { readLevel } from "../../engine/level/read";
import { WorkspaceFiles } from "../workspace-files";
import { rangeIn } from "./ranges";

export function registerPrefabCompletion(language: string): vscode.Disposable {
  return vscode.languages.registerCompletionItemProvider(language, { provideCompletionItems }, '"', ":");
}

function provideCompletionItems(document: vscode.TextDocument, position: vscode.Position): vscode.CompletionItem[] {
  const offset = document.offsetAt(position);
  const location = getLocation(document.getText(), offset);
  if (!holdsName(location)) return [];
  const typed = location.previousNode ?? { offset, length: 0 };
  const range = rangeIn(document, typed);
  return [...prefabsOf(document)].map(([name, { origin }]) => {
    const label = { label: JSON.stringify(name), description: origin };
    return Object.assign(new vscode.CompletionItem(label, vscode.CompletionItemKind.Class), { range });
  });
}

function holdsName(location: Location): boolean {
  const { isAtPropertyKey, path } = location;
  return !isAtPropertyKey && PLACES_OF_NAMES.some((place) => place.length === path.length && location.matches(place));
}

/** A half-typed text has no reading, so this reads only the fields that declare prefabs, as far as they parse. */
function prefabsOf(document: vscode.TextDocument): ReadonlyMap<string, NamedPrefab> {
  const value: unknown = parse(document.getText());
  const { use, prefabs } = isFields(value) ? value : {};
  const source = { fileName: "", files: new WorkspaceFiles(document.uri) };
  return readLevel(JSON.stringify({ use, prefabs }), source).level?.prefabs ?? new Map();
}
