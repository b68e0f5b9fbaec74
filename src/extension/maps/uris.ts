// A map's level has an address of its own, so that no editor of ours ever holds the map's file.
import * as vscode from "vscode";
import { idOf, partsOf } from "../../node/maps";

const SCHEME = "eightdot-map";

export const PREVIEW_TYPE = "eightdot.preview";

export const isMapLevel = ({ scheme }: vscode.Uri): boolean => scheme === SCHEME;

/** A level's name may have a slash, which would make it a folder. */
export const mapLevelAt = (file: vscode.Uri, level?: string): vscode.Uri =>
  file.with({ scheme: SCHEME, path: idOf(file.path, level && encodeURIComponent(level)) });

/** The file that a level is in, whether that is a map or not. */
export const fileOf = (uri: vscode.Uri): vscode.Uri =>
  isMapLevel(uri) ? uri.with({ scheme: "file", path: partsOf(uri.path).file }) : uri;

export function levelNameOf(uri: vscode.Uri): string | undefined {
  const { level } = partsOf(uri.path);
  return level && decodeURIComponent(level);
}

/** Of any level, from the workspace's folder. */
export const labelOf = (uri: vscode.Uri): string =>
  idOf(vscode.workspace.asRelativePath(fileOf(uri)), isMapLevel(uri) ? levelNameOf(uri) : undefined);
