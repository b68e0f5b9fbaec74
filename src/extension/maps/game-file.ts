// What the preview's panel writes, which is only ever the game file.
import path from "node:path";
import * as vscode from "vscode";
import { firstGameText } from "../../engine/convert";
import { applyEdits, editText, isFields, JsonDocument, type Operation } from "../../engine/json";
import type { Ruling } from "../../engine/protocol";
import { GAME_FILE, LEVEL_SUFFIX } from "../../engine/read";
import { filesIn, hasSuffix } from "../../node/folders";
import { workspaceEditOf } from "../text/ranges";
import { nameOf } from "../uris";
import { documentsAt, realPathOf, WorkspaceFiles } from "../workspace-files";
import type { MapDocument } from "./documents";

/** The keys of `roles` that speak of `key`, as their letter case doesn't matter. The one that counts is last. */
export function spellingsOf(key: string, roles: object): string[] {
  const alike = Object.keys(roles).filter((other) => other.toLowerCase() === key.toLowerCase());
  return alike.sort((a, b) => Number(a === key) - Number(b === key));
}

function operationsFor(ruling: Ruling, json: JsonDocument): Operation[] {
  if ("finish" in ruling) return [{ type: "set", path: ["finish"], value: ruling.finish }];
  if ("start" in ruling) return [{ type: "set", path: ["player", "at"], value: ruling.start }];
  const roles = json.find(["roles"])?.value;
  const keys = spellingsOf(ruling.key, isFields(roles) ? roles : {});
  return ruling.role === undefined
    ? keys.map((key) => ({ type: "remove", path: ["roles", key] }))
    : [{ type: "set", path: ["roles", keys.at(-1) ?? ruling.key], value: ruling.role }];
}

/** Gives the game file, which is made beside the map if there is none. */
export async function writeRuling(map: MapDocument, ruling: Ruling): Promise<vscode.Uri> {
  const relative = new WorkspaceFiles(map.file).gameFile();
  const uri = vscode.Uri.joinPath(map.file, "..", relative ?? GAME_FILE);
  await (relative === undefined ? create(uri, firstTextFor(map), ruling) : change(uri, ruling));
  return uri;
}

/** A character or a list of maps would change the ordinary levels in the folder too. */
function firstTextFor({ file, current: { map } }: MapDocument): string {
  const folder = path.dirname(file.fsPath);
  if (filesIn(folder).some((other) => hasSuffix(other, LEVEL_SUFFIX))) return "{\n}\n";
  return firstGameText(path.basename(folder), [nameOf(file)], map ? [map] : []);
}

async function create(uri: vscode.Uri, text: string, ruling: Ruling): Promise<void> {
  const [edit, json] = [new vscode.WorkspaceEdit(), new JsonDocument(text)];
  edit.createFile(uri, { contents: Buffer.from(applyEdits(text, editText(json, operationsFor(ruling, json)))) });
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error("it could not be made");
}

/** Unsaved changes are the user's to save, so a file that has some stays unsaved. */
async function change(uri: vscode.Uri, ruling: Ruling): Promise<void> {
  const unsaved = documentsAt(realPathOf(uri)).find(({ isDirty }) => isDirty);
  const document = unsaved ?? (await vscode.workspace.openTextDocument(uri));
  const json = new JsonDocument(document.getText());
  const edits = editText(json, operationsFor(ruling, json));
  if (edits.length === 0) return;
  const edit = workspaceEditOf(document, edits, { label: "Change a role", needsConfirmation: false });
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error("its text changed at the same moment");
  if (!unsaved && !(await document.save())) throw new Error("it could not be saved");
}
