// A game's levels as the prover takes them, with the unsaved text of those that are open.
import { createHash } from "node:crypto";
import path from "node:path";
import { setImmediate } from "node:timers/promises";
import * as vscode from "vscode";
import { LIMITS, reasonOf } from "../../engine/base";
import { type FileRecord, type Level, type LevelFiles, recordFiles } from "../../engine/level";
import { LEVEL_SUFFIX, levelToPlay, readLevel } from "../../engine/read";
import type { Subject } from "../../engine/solve";
import type { OpenLevel } from "../levels";
import { readMap } from "../maps/read";
import { fileOf, isMapLevel, levelNameOf } from "../maps/uris";
import { leastWindowOf } from "../proof/proofs";
import { documentAt, nameOf } from "../uris";
import { WorkspaceFiles } from "../workspace-files";

export type Entrant = { readonly name: string; readonly record?: FileRecord } & (
  { readonly key: string; readonly subject: Subject } | { readonly refusal: string }
);

/** An earlier text of the game file at `uri`. */
export interface Earlier {
  readonly uri: vscode.Uri;
  readonly text: string;
}

/** A level that isn't open stays so, as an open one is checked and proven by itself. */
async function textOf(uri: vscode.Uri): Promise<string> {
  const document = documentAt(uri.toString());
  if (document) return document.getText();
  if ((await vscode.workspace.fs.stat(uri)).size > LIMITS.fileBytes) throw new Error("the file is too large");
  return vscode.workspace.decode(await vscode.workspace.fs.readFile(uri), { uri });
}

export async function entrantAt(uri: vscode.Uri, earlier?: Earlier): Promise<Entrant> {
  const name = levelNameOf(uri) ?? path.posix.basename(uri.path, LEVEL_SUFFIX);
  const around = earlier ? filesWith(fileOf(uri), earlier) : new WorkspaceFiles(fileOf(uri));
  if (isMapLevel(uri)) {
    // A map is read in one go, so whatever else is waiting goes first.
    await setImmediate();
    const { sources, obstacle, ...level } = readMap(uri, around);
    const entrant = entrantOf(uri, name, level);
    return obstacle === undefined
      ? { ...entrant, record: sources }
      : { name: entrant.name, record: sources, refusal: obstacle };
  }
  let text: string;
  try {
    text = await textOf(uri);
  } catch (error) {
    return { name, refusal: reasonOf(error) };
  }
  const { files, record } = recordFiles(around);
  return entrantOf(uri, name, { text, record, reading: readLevel(text, { fileName: nameOf(uri), files }) });
}

function entrantOf(uri: vscode.Uri, name: string, { text, record, reading }: Omit<OpenLevel, "fileName">): Entrant {
  const level = levelToPlay(reading);
  if ("reason" in level) {
    const refusal = level.problem?.elsewhere ? "the game file has an error" : level.reason;
    return { name: reading.level?.name ?? name, record, refusal };
  }
  // Pictures change nothing in a run.
  const subject = { text, record: { ...record, bytes: [] }, leastWindow: leastWindowOf(uri) };
  return { name: level.name, record, key: keyOf(level, text, record), subject };
}

function filesWith(level: vscode.Uri, earlier: Earlier): LevelFiles {
  const files = new WorkspaceFiles(level);
  const isEarlier = (relative: string): boolean => vscode.Uri.joinPath(level, "..", relative).path === earlier.uri.path;
  return {
    text: (relative) => (isEarlier(relative) ? { content: earlier.text } : files.text(relative)),
    bytes: (relative) => files.bytes(relative),
    exists: (relative) => files.exists(relative),
    gameFile: () => files.gameFile(),
  };
}

/** Of the game file it holds only what reaches the level, so a level with its own jump isn't proven again for the game's. */
export function keyOf({ mode, finish, physics, player }: Level, text: string, record: FileRecord): string {
  const prefabFiles = record.text.filter(([file]) => file !== record.gameFile);
  const rules = { mode, finish, physics, player: { ...player, kind: player.kind.size }, prefabFiles };
  return createHash("sha256").update(text).update(JSON.stringify(rules)).digest("base64");
}
