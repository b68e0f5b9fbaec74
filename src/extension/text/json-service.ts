import type * as vscode from "vscode";
import type { JSONDocument, LanguageService, TextDocument } from "vscode-json-languageservice";
import gameSchema from "../../../syntaxes/game.schema.json";
import levelSchema from "../../../syntaxes/level.schema.json";
import prefabsSchema from "../../../syntaxes/prefabs.schema.json";
import { isGameFile, isPrefabFile } from "../levels";

export interface Analysis {
  readonly service: LanguageService;
  readonly text: TextDocument;
  /** Parsed when it is first asked for. */
  readonly tree: JSONDocument;
}

const analyses = new WeakMap<vscode.TextDocument, Analysis>();

/** A document as the JSON language service sees it. The first call loads the service. */
export async function analyse(document: vscode.TextDocument, content = document.getText()): Promise<Analysis> {
  const json = await import("vscode-json-languageservice");
  const known = analyses.get(document);
  if (known?.text.getText() === content) return known;

  const schema = isGameFile(document.uri) ? gameSchema : isPrefabFile(document.uri) ? prefabsSchema : levelSchema;
  const service = json.getLanguageService({
    // Whatever a file's `$schema` names, it gets ours, and nothing is fetched.
    schemaRequestService: () => Promise.resolve(JSON.stringify(schema)),
    clientCapabilities: json.ClientCapabilities.LATEST,
  });
  service.configure({ schemas: [{ uri: "eightdot:schema", fileMatch: ["*"] }] });
  const text = json.TextDocument.create(document.uri.toString(), "jsonc", document.version, content);
  let tree: JSONDocument | undefined;
  const analysis = {
    service,
    text,
    get tree(): JSONDocument {
      return (tree ??= service.parseJSONDocument(text));
    },
  };
  analyses.set(document, analysis);
  return analysis;
}
