// Shows the sheet for a tileset's name, and the tile for its number.
import { encode } from "fast-png";
import * as vscode from "vscode";
import { JsonDocument } from "../../engine/json";
import { describeMention, sheetMentionAt, skimLevel } from "../../engine/language";
import type { Picture } from "../../engine/level";
import { WorkspaceFiles } from "../workspace-files";
import { rangeIn } from "./ranges";

/** In pixels. VS Code cuts a hover's text off at 100,000 characters, which a picture of this size stays under. */
const [TILE_SIDE, SHEET_SIDE] = [64, 128];

export function registerTilesetHover(language: string): vscode.Disposable {
  return vscode.languages.registerHoverProvider(language, { provideHover });
}

function provideHover(document: vscode.TextDocument, position: vscode.Position): vscode.Hover | undefined {
  const text = document.getText();
  const mention = sheetMentionAt(new JsonDocument(text), document.offsetAt(position));
  const level = mention && skimLevel(text, new WorkspaceFiles(document.uri));
  const description = level && describeMention(level, mention);
  if (!description) return undefined;
  const markdown = new vscode.MarkdownString().appendText(description.text);
  if (description.picture) {
    const png = pngOf(description.picture, mention.tile === undefined ? SHEET_SIDE : TILE_SIDE);
    markdown.appendMarkdown(`\n\n![](data:image/png;base64,${Buffer.from(png).toString("base64")})`);
  }
  return new vscode.Hover(markdown, rangeIn(document, mention.range));
}

/** Of about the area of a square of `side`. It is scaled here, as a hover would blur it. */
function pngOf({ width, height, rgba }: Picture, side: number): Uint8Array {
  const fitting = Math.min(side / Math.sqrt(width * height), (3 * side) / Math.max(width, height));
  const scale = fitting >= 1 ? Math.floor(fitting) : fitting;
  const [across, down] = [Math.max(1, Math.floor(width * scale)), Math.max(1, Math.floor(height * scale))];
  const data = new Uint8Array(4 * across * down);
  for (let at = 0; at < across * down; at++) {
    const from = 4 * (Math.floor(Math.floor(at / across) / scale) * width + Math.floor((at % across) / scale));
    data.set(rgba.subarray(from, from + 4), 4 * at);
  }
  return encode({ width: across, height: down, data });
}
