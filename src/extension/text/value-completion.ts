// Completes the names of prefabs and tilesets, colours and paths.
import path from "node:path";
import * as vscode from "vscode";
import { byFileName, toCss } from "../../engine/base";
import { JsonDocument } from "../../engine/json";
import {
  describeTileset,
  offeredColors,
  offeredPrefabs,
  skimLevel,
  type Typing,
  typingAt,
  type Wanted,
  wantedAt,
} from "../../engine/language";
import { LEVEL_SUFFIX, PREFABS_SUFFIX } from "../../engine/read";
import { isGameFile, isPrefabFile } from "../levels";
import { WorkspaceFiles } from "../workspace-files";
import { rangeIn } from "./ranges";

interface Offer extends Pick<vscode.CompletionItem, "kind" | "documentation"> {
  readonly value: string;
  readonly remark?: string;
}

type Offers = (
  document: vscode.TextDocument,
  typing: Typing,
  token: vscode.CancellationToken,
) => Offer[] | Promise<Offer[]>;

/** A workspace can hold any number of pictures. */
const MOST_FILES = 5000;

export function registerValueCompletion(language: string): vscode.Disposable {
  return vscode.languages.registerCompletionItemProvider(language, { provideCompletionItems }, '"', ":");
}

async function provideCompletionItems(
  document: vscode.TextDocument,
  position: vscode.Position,
  token: vscode.CancellationToken,
): Promise<vscode.CompletionItem[]> {
  const offset = document.offsetAt(position);
  const typing = typingAt(document.getText(), offset);
  const wanted = typing && wantedAt(typing);
  if (!wanted) return [];
  const range = rangeIn(document, typing.range ?? { offset, length: 0 });
  return (await OFFERS[wanted](document, typing, token)).map(({ value, remark, kind, documentation }, index) => {
    const item = new vscode.CompletionItem({ label: JSON.stringify(value), description: remark }, kind);
    return Object.assign(item, { range, documentation, sortText: String(index).padStart(6, "0") });
  });
}

const prefabs: Offers = ({ uri }, { text }) => {
  const level = skimLevel(text, new WorkspaceFiles(uri));
  const mode = isPrefabFile(uri) ? undefined : level?.mode;
  return (level ? offeredPrefabs(level, mode) : []).map(({ name, origin, description }) => ({
    value: name,
    kind: vscode.CompletionItemKind.Class,
    remark: origin,
    documentation: description,
  }));
};

const roles: Offers = async (document, typing, token) => [
  ...["start", "scenery"].map((value) => ({ value, kind: vscode.CompletionItemKind.Keyword })),
  ...(await prefabs(document, typing, token)),
];

const tilesets: Offers = ({ uri }, { text }) =>
  Array.from(skimLevel(text, new WorkspaceFiles(uri))?.tilesets.values() ?? [], (tileset) => ({
    value: tileset.name,
    kind: vscode.CompletionItemKind.Struct,
    remark: tileset.holder || undefined,
    documentation: describeTileset(tileset),
  }));

const colors: Offers = (_document, typing) =>
  offeredColors(typing).map(({ css, color, isUsed }) => ({
    value: css,
    kind: vscode.CompletionItemKind.Color,
    remark: isUsed ? "in this file" : undefined,
    // VS Code paints the item's swatch from this.
    documentation: toCss(color).slice(0, -2),
  }));

/** The files that the document may refer to, the nearest first. */
const filesEndingIn =
  (...endings: string[]): Offers =>
  async ({ uri }, _typing, token) => {
    if (uri.scheme !== "file") return [];
    const [folder, files] = [path.dirname(uri.fsPath), new WorkspaceFiles(uri)];
    const inAnyCase = endings.join().replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
    const root = vscode.workspace.getWorkspaceFolder(uri)?.uri ?? vscode.Uri.file(folder);
    const pattern = new vscode.RelativePattern(root, `**/*${endings.length > 1 ? `{${inAnyCase}}` : inAnyCase}`);
    const found = await vscode.workspace.findFiles(pattern, "**/node_modules/**", MOST_FILES, token);
    const stepsUp = (relative: string): number => relative.split("../").length;
    return found
      .map(({ fsPath }) => path.relative(folder, fsPath).replaceAll(path.sep, "/"))
      .filter((relative) => "content" in files.find(relative))
      .sort((a, b) => stepsUp(a) - stepsUp(b) || byFileName(a, b))
      .map((value) => ({ value, kind: vscode.CompletionItemKind.File }));
  };

const unusedPrefabFiles: Offers = async (document, typing, token) => {
  if (isPrefabFile(document.uri)) return [];
  const listed = new JsonDocument(typing.text).findAll(["use", "*"]);
  const others = listed
    .filter(({ step }) => step !== typing.location.path[1] || !typing.range)
    .map(({ value }) => value);
  return (await filesEndingIn(PREFABS_SUFFIX)(document, typing, token)).filter(({ value }) => !others.includes(value));
};

/** A glob for each folder that has levels, and then the levels themselves. */
const levels: Offers = async (document, typing, token) => {
  if (!isGameFile(document.uri)) return [];
  const files = (await filesEndingIn(LEVEL_SUFFIX)(document, typing, token)).filter(
    ({ value }) => !value.startsWith("../"),
  );
  const globs = new Set(files.map(({ value }) => value.replace(/[^/]*$/, `*${LEVEL_SUFFIX}`)));
  return [...Array.from(globs, (value) => ({ value, kind: vscode.CompletionItemKind.Folder })), ...files];
};

const OFFERS: Record<Wanted, Offers> = {
  prefab: prefabs,
  role: roles,
  tileset: tilesets,
  color: colors,
  "prefab-file": unusedPrefabFiles,
  level: levels,
  picture: filesEndingIn(".png"),
  tune: filesEndingIn(".ogg", ".oga", ".mp3", ".flac", ".wav"),
};
