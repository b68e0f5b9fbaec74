// The clipboard, and the stamps that the workspace keeps.
import path from "node:path";
import * as vscode from "vscode";
import { draftOfClip, readClip } from "../../engine/edit/clip";
import type { SentStamp } from "../../engine/edit/clip-messages";
import { recordFiles } from "../../engine/level/files";
import type { ToExtension } from "../../engine/protocol";
import { reasonOf } from "../../engine/reason";
import { asPlainText } from "../plain-text";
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

  async function replaceStamp(name: string, stamps: readonly KeptStamp[]): Promise<void> {
    await workspaceState.update(STAMPS, [...kept().filter((stamp) => stamp.name !== name), ...stamps]);
    for (const canvas of canvases.all) sendStamps(canvas, kept());
  }

  async function handle(canvas: Canvas, message: ToExtension): Promise<void> {
    const { clipboard } = vscode.env;
    if (message.type === "ready") sendStamps(canvas, kept());
    if (message.type === "copy") await clipboard.writeText(message.text);
    if (message.type === "paste")
      canvas.post({ type: "clipboard", text: await clipboard.readText(), point: message.point });
    if (message.type === "keepStamp") await replaceStamp(message.name, [{ name: message.name, text: message.text }]);
    if (message.type === "deleteStamp") await replaceStamp(message.name, []);
  }

  // One at a time, so that a paste can't overtake the copy before it.
  let queue = Promise.resolve();
  subscriptions.push(
    canvases.onDidReceive(({ canvas, message }) => {
      queue = queue
        .then(() => handle(canvas, message))
        .catch((error: unknown) => {
          void vscode.window.showErrorMessage(
            asPlainText(`Can't reach the clipboard or the stamps: ${reasonOf(error)}`),
          );
        });
    }),
  );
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
  canvas.post({ type: "stamps", folder, stamps });
}

/** From the workspace folder, so that a clip holds no path of one machine. */
function folderOf(uri: vscode.Uri): string {
  const root = vscode.workspace.getWorkspaceFolder(uri)?.uri;
  return (root && path.posix.relative(root.path, path.posix.dirname(uri.path))) || ".";
}
