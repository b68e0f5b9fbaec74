// VS Code's own JSON support leaves other languages alone, so its library gives ours the same features.
import * as vscode from "vscode";
import type * as json from "vscode-json-languageservice";
import { typingAt } from "../../engine/language";
import { analyse } from "./json-service";
import { rangeIn } from "./ranges";

/** VS Code asks for folds and the outline after every edit, which in a longer text would hold up the game. */
const OUTLINED_LENGTH = 1_000_000;
const OUTLINED_ITEMS = 5000;

/** The library counts the kinds of symbols and completions from 1, and VS Code from 0. */
const FIRST_KIND = 1;

export function registerJsonFeatures(language: string): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.languages.registerCompletionItemProvider(language, { provideCompletionItems }, '"', ":"),
    vscode.languages.registerHoverProvider(language, { provideHover }),
    vscode.languages.registerFoldingRangeProvider(language, { provideFoldingRanges }),
    vscode.languages.registerDocumentSymbolProvider(language, { provideDocumentSymbols }),
  );
}

async function provideCompletionItems(
  document: vscode.TextDocument,
  position: vscode.Position,
): Promise<vscode.CompletionItem[] | undefined> {
  const typing = typingAt(document.getText(), document.offsetAt(position));
  if (!typing) return undefined;
  const range = typing.range && rangeIn(document, typing.range);
  const { service, text, tree } = await analyse(document, typing.text);
  const list = await service.doComplete(text, text.positionAt(typing.offset), tree);
  return list?.items.map((item) => toCompletion(item, range));
}

async function provideHover(
  document: vscode.TextDocument,
  position: vscode.Position,
): Promise<vscode.Hover | undefined> {
  const { service, text, tree } = await analyse(document);
  const hover = await service.doHover(text, position, tree);
  if (!hover) return undefined;
  return new vscode.Hover([hover.contents].flat().map(toMarkdown), hover.range && toRange(hover.range));
}

async function provideFoldingRanges(document: vscode.TextDocument): Promise<vscode.FoldingRange[] | undefined> {
  if (document.getText().length > OUTLINED_LENGTH) return undefined;
  const { service, text } = await analyse(document);
  return service
    .getFoldingRanges(text, { rangeLimit: OUTLINED_ITEMS })
    .map(({ startLine, endLine }) => new vscode.FoldingRange(startLine, endLine));
}

async function provideDocumentSymbols(document: vscode.TextDocument): Promise<vscode.DocumentSymbol[] | undefined> {
  if (document.getText().length > OUTLINED_LENGTH) return undefined;
  const { service, text, tree } = await analyse(document);
  return service.findDocumentSymbols2(text, tree, { resultLimit: OUTLINED_ITEMS }).map(toSymbol);
}

function toCompletion(item: json.CompletionItem, range: vscode.Range | undefined): vscode.CompletionItem {
  const { label, kind = 1, detail, filterText, sortText, command, documentation, insertText, textEdit } = item;
  return Object.assign(new vscode.CompletionItem(label), {
    kind: kind - FIRST_KIND,
    detail,
    filterText,
    sortText,
    command,
    documentation: documentation && toMarkdown(documentation),
    insertText: new vscode.SnippetString(insertText),
    range: range ?? (textEdit && "range" in textEdit ? toRange(textEdit.range) : undefined),
  });
}

function toSymbol(symbol: json.DocumentSymbol): vscode.DocumentSymbol {
  const { name, detail = "", kind, range, selectionRange, children = [] } = symbol;
  // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- The kinds are in the same order.
  const converted = new vscode.DocumentSymbol(name, detail, kind - FIRST_KIND, toRange(range), toRange(selectionRange));
  converted.children = children.map(toSymbol);
  return converted;
}

function toMarkdown(content: string | { value: string }): vscode.MarkdownString {
  return new vscode.MarkdownString(typeof content === "string" ? content : content.value);
}

function toRange({ start, end }: json.Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}
