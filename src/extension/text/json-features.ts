// VS Code's own JSON support leaves other languages alone, so its library gives ours the same features.
import * as vscode from "vscode";
import type * as json from "vscode-json-languageservice";
import { type Heading, headingsOf, typingAt } from "../../engine/language";
import type { Levels } from "../levels";
import { gameHasShown } from "../play/right-of-way";
import { analyse } from "./json-service";
import { rangeIn } from "./ranges";

/** VS Code asks for folds after every edit, which in a longer text would hold up the game. That folds by indentation. */
const FOLDED_LENGTH = 1_000_000;
const MOST_FOLDS = 5000;

const KINDS = {
  fields: vscode.SymbolKind.Module,
  list: vscode.SymbolKind.Array,
  string: vscode.SymbolKind.String,
  literal: vscode.SymbolKind.Number,
  missing: vscode.SymbolKind.Variable,
};

/** The library counts the kinds of completions from 1, and VS Code from 0. */
const FIRST_KIND = 1;

export function registerJsonFeatures(language: string, levels: Levels): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.languages.registerCompletionItemProvider(language, { provideCompletionItems }, '"', ":"),
    vscode.languages.registerHoverProvider(language, { provideHover }),
    vscode.languages.registerFoldingRangeProvider(language, { provideFoldingRanges }),
    vscode.languages.registerDocumentSymbolProvider(language, {
      provideDocumentSymbols: (document) => symbolsOf(document, levels),
    }),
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

async function provideFoldingRanges(
  document: vscode.TextDocument,
  _context: vscode.FoldingContext,
  token: vscode.CancellationToken,
): Promise<vscode.FoldingRange[] | undefined> {
  await gameHasShown(document);
  if (token.isCancellationRequested || document.getText().length > FOLDED_LENGTH) return undefined;
  const { service, text } = await analyse(document);
  return service
    .getFoldingRanges(text, { rangeLimit: MOST_FOLDS })
    .map(({ startLine, endLine }) => new vscode.FoldingRange(startLine, endLine));
}

async function symbolsOf(document: vscode.TextDocument, levels: Levels): Promise<vscode.DocumentSymbol[]> {
  await gameHasShown(document);
  return document.isClosed
    ? []
    : headingsOf(levels.jsonOf(document).root).map((heading) => toSymbol(document, heading));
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

function toSymbol(document: vscode.TextDocument, { node, name, detail, children }: Heading): vscode.DocumentSymbol {
  const whole = rangeIn(document, { offset: node.start, length: node.end - node.start });
  const kind = node.type === "literal" && /^[tf]/.test(node.written) ? vscode.SymbolKind.Boolean : KINDS[node.type];
  const symbol = new vscode.DocumentSymbol(name, detail, kind, whole, node.key ? rangeIn(document, node.key) : whole);
  symbol.children = children.map((child) => toSymbol(document, child));
  return symbol;
}

function toMarkdown(content: string | { value: string }): vscode.MarkdownString {
  return new vscode.MarkdownString(typeof content === "string" ? content : content.value);
}

function toRange({ start, end }: json.Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}
