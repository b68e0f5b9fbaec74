// The clipboard, and the stamps that the workspace keeps.
import { createHash } from "node:crypto";
import * as vscode from "vscode";
import { reasonOf } from "../../engine/base";
import { draftOfClip, folderWithin, readClip } from "../../engine/edit";
import { recordFiles } from "../../engine/level";
import type { SentStamp } from "../../engine/protocol";
import { showError } from "../notify";
import { WorkspaceFiles } from "../workspace-files";
import type { Canvas, Canvases } from "./canvases";

const STAMPS = "stamps";

interface KeptStamp {
  readonly name: string;
  /** As the clipboard would hold it. */
  readonly text: string;
}

export function registerClips({ subscriptions, workspaceState }: vscode.ExtensionContext, canvases: Canvases): void {
  const kept = (): KeptStamp[] => workspaceState.get<KeptStamp[]>(STAMPS, []);

  async function changeStamps(change: (stamps: KeptStamp[]) => KeptStamp[]): Promise<void> {
    await workspaceState.update(STAMPS, change(kept()));
    for (const canvas of canvases.all) sendStamps(canvas, kept());
  }

  function replaceStamp(name: string, added: readonly KeptStamp[]): Promise<void> {
    return changeStamps((stamps) => [...stamps.filter((stamp) => stamp.name !== name), ...added]);
  }

  // A paste waits for the copy before it. Nothing waits for a paste: a browser that refuses one leaves it unanswered
  // for as long as VS Code shows the reason.
  let [copied, stored] = [Promise.resolve(), Promise.resolve()];
  const store = (work: () => Promise<void> | void): void => {
    stored = stored.then(work).catch(complaint("the stamps"));
  };
  subscriptions.push(
    canvases.onDidReceive(({ canvas, message }) => {
      const { clipboard } = vscode.env;
      if (message.type === "ready") store(() => sendStamps(canvas, kept()));
      if (message.type === "keepStamp")
        store(() => replaceStamp(message.name, [{ name: message.name, text: message.text }]));
      if (message.type === "deleteStamp") store(() => replaceStamp(message.name, []));
      if (message.type === "copy")
        copied = copied.then(() => clipboard.writeText(message.text)).catch(complaint("the clipboard"));
      if (message.type === "paste") {
        copied
          .then(async () => canvas.post({ type: "clipboard", text: await clipboard.readText(), point: message.point }))
          .catch(complaint("the clipboard"));
      }
    }),
    // A level that is renamed is still the one that its stamps were made in.
    vscode.workspace.onDidRenameFiles(({ files }) => {
      const renamed = (text: string): string =>
        files.reduce((each, { oldUri, newUri }) => each.replace(sourceOf(oldUri), sourceOf(newUri)), text);
      store(() => changeStamps((stamps) => stamps.map(({ name, text }) => ({ name, text: renamed(text) }))));
    }),
  );
}

function complaint(subject: string): (error: unknown) => void {
  return (error) => showError(`Can't reach ${subject}: ${reasonOf(error)}`);
}

function sendStamps(canvas: Canvas, kept: readonly KeptStamp[]): void {
  const { uri } = canvas.document;
  const folder = folderOf(uri);
  const stamps = kept.flatMap(({ name, text }): SentStamp[] => {
    const clip = readClip(text, folder);
    if (typeof clip === "string") return [];
    const { files, record } = recordFiles(new WorkspaceFiles(uri));
    return draftOfClip(clip, files) ? [{ name, clip, record }] : [];
  });
  canvas.post({ type: "stamps", folder, source: sourceOf(uri), stamps });
}

/** From the workspace folder, so that a clip holds no path of one machine. */
function folderOf(uri: vscode.Uri): string {
  const root = vscode.workspace.getWorkspaceFolder(uri)?.uri;
  return root ? folderWithin(root.path, uri.path) : ".";
}

/** Tells a level from all others without giving its path away. A URI's text has a drive's letter in lower case. */
function sourceOf(uri: vscode.Uri): string {
  return createHash("sha256").update(uri.toString()).digest("hex").slice(0, 12);
}
