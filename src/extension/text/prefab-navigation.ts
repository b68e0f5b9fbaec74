// Hover, definition, references and rename, for prefabs.
import * as vscode from "vscode";
import { memoized } from "../../engine/base";
import { lineFinder, type TextRange } from "../../engine/json";
import {
  BUILT_IN_ID,
  builtInFile,
  definitionAt,
  describe,
  mentionsOf,
  pointedAt,
  type PrefabNames,
  rename,
  siteOf,
  skimLevel,
  whyFixed,
} from "../../engine/language";
import { isPrefabFile } from "../levels";
import { asPlainText } from "../notify";
import { WorkspaceFiles } from "../workspace-files";
import { rangeIn } from "./ranges";
import { Scopes } from "./scopes";

export function registerPrefabNavigation(language: string): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(vscode.Uri.parse(BUILT_IN_ID).scheme, {
      provideTextDocumentContent: () => builtInFile().json.text,
    }),
    vscode.languages.registerHoverProvider(language, { provideHover }),
    vscode.languages.registerDefinitionProvider(language, { provideDefinition }),
    vscode.languages.registerReferenceProvider(language, { provideReferences }),
    vscode.languages.registerRenameProvider(language, { prepareRename, provideRenameEdits }),
  );
}

const lineFinderOf = memoized(({ json }: PrefabNames) => lineFinder(json.text));

/** The file need not be open. */
function locationIn(file: PrefabNames, { offset, length }: TextRange): vscode.Location {
  const positionAt = (at: number): vscode.Position => {
    const { line, column } = lineFinderOf(file)(at);
    return new vscode.Position(line - 1, column - 1);
  };
  return new vscode.Location(
    vscode.Uri.parse(file.id),
    new vscode.Range(positionAt(offset), positionAt(offset + length)),
  );
}

function provideHover(document: vscode.TextDocument, position: vscode.Position): vscode.Hover | undefined {
  const scope = new Scopes().of(document);
  const pointed = pointedAt(scope, document.offsetAt(position));
  if (!pointed) return undefined;
  const { uri } = document;
  const level = isPrefabFile(uri) ? undefined : skimLevel(document.getText(), new WorkspaceFiles(uri));
  return new vscode.Hover(new vscode.MarkdownString(describe(scope, pointed, level)), rangeIn(document, pointed.range));
}

function provideDefinition(document: vscode.TextDocument, position: vscode.Position): vscode.LocationLink[] {
  const link = definitionAt(new Scopes().of(document), document.offsetAt(position));
  if (!link) return [];
  const { uri, range } = locationIn(link.to.file, link.to);
  return [{ originSelectionRange: rangeIn(document, link.from), targetUri: uri, targetRange: range }];
}

async function provideReferences(
  document: vscode.TextDocument,
  position: vscode.Position,
  { includeDeclaration }: vscode.ReferenceContext,
): Promise<vscode.Location[]> {
  const scopes = new Scopes();
  const definition = pointedAt(scopes.of(document), document.offsetAt(position))?.definition;
  if (!definition) return [];
  const mentions = mentionsOf(await scopes.all(document, definition.file), definition);
  return [
    ...(includeDeclaration ? [locationIn(definition.file, siteOf(definition))] : []),
    ...Array.from(mentions, ([mention, file]) => locationIn(file, mention)),
  ];
}

const NO_NAME = "Only the name of a prefab can be renamed.";

function prepareRename(
  document: vscode.TextDocument,
  position: vscode.Position,
): { range: vscode.Range; placeholder: string } {
  const pointed = pointedAt(new Scopes().of(document), document.offsetAt(position));
  if (!pointed?.definition || !pointed.isName) throw new Error(NO_NAME);
  const refusal = whyFixed(pointed.definition);
  if (refusal) throw new Error(refusal);
  return { range: rangeIn(document, pointed.range), placeholder: pointed.definition.name };
}

async function provideRenameEdits(
  document: vscode.TextDocument,
  position: vscode.Position,
  name: string,
): Promise<vscode.WorkspaceEdit> {
  const scopes = new Scopes();
  const definition = pointedAt(scopes.of(document), document.offsetAt(position))?.definition;
  if (!definition) throw new Error(NO_NAME);
  const renaming = rename(await scopes.all(document, definition.file), definition, name);
  if ("refusal" in renaming) throw new Error(asPlainText(renaming.refusal));
  const change = new vscode.WorkspaceEdit();
  for (const [file, edits] of renaming.edits) {
    for (const edit of edits) {
      const { uri, range } = locationIn(file, edit);
      change.replace(uri, range, edit.text);
    }
  }
  return change;
}
