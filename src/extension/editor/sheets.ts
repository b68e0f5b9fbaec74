// Reading a picture that is to be a tileset, and putting it where the level can reach it.
import path from "node:path";
import * as vscode from "vscode";
import { LIMITS, reasonOf } from "../../engine/base";
import type { SheetFile } from "../../engine/protocol";
import { copyInto, holds } from "../../node/copy-beside";
import { showWarning } from "../notify";
import { nameOf } from "../uris";
import { isVirtual } from "../virtual";
import { WorkspaceFiles } from "../workspace-files";
import type { Canvas, Canvases } from "./canvases";

export function registerSheets(context: vscode.ExtensionContext, canvases: Canvases): void {
  const tell = (error: unknown): undefined => {
    showWarning(`The tileset was not added: ${reasonOf(error)}.`);
  };
  context.subscriptions.push(
    canvases.onDidReceive(async ({ canvas, message }) => {
      if (message.type === "openSheet") {
        const file = await open(canvas, message.uri).catch(tell);
        if (file) canvas.post({ type: "sheetOpened", file });
      }
      if (message.type === "keepSheet")
        canvas.post({ type: "sheetKept", paths: await keep(canvas, message.file).catch(tell) });
    }),
  );
}

function folderOf({ document }: Canvas): vscode.Uri {
  if (document.uri.scheme === "untitled") throw new Error("save the level first, as the picture's path starts from it");
  if (isVirtual(document.uri))
    throw new Error("a picture can't be read in a virtual workspace: open the folder from a disk");
  return vscode.Uri.joinPath(document.uri, "..");
}

/** A page names files as the window does, to which those of a remote extension are remote. */
function fromPage(address: string): vscode.Uri {
  const uri = vscode.Uri.parse(address, true);
  return uri.scheme === "vscode-remote" ? uri.with({ scheme: "file", authority: "" }) : uri;
}

async function open(canvas: Canvas, dropped: string | undefined): Promise<SheetFile | undefined> {
  const options = { title: "Add Tileset", defaultUri: folderOf(canvas), filters: { "PNG pictures": ["png", "PNG"] } };
  const uri = dropped === undefined ? (await vscode.window.showOpenDialog(options))?.[0] : fromPage(dropped);
  if (!uri) return undefined;
  const name = nameOf(uri);
  if (!/\.png$/i.test(name)) throw new Error(`${name} is not a PNG`);
  if ((await vscode.workspace.fs.stat(uri)).size > LIMITS.fileBytes)
    throw new Error(`${name} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`);
  return { name, bytes: new Uint8Array(await vscode.workspace.fs.readFile(uri)), uri: uri.toString() };
}

async function keep(canvas: Canvas, { name, bytes, uri }: SheetFile): Promise<{ level: string; game: string }> {
  const [folder, files] = [folderOf(canvas), new WorkspaceFiles(canvas.document.uri)];
  const pathFrom = (start: string, file: string): string => path.relative(start, file).replaceAll(path.sep, "/");
  const isReachable = (file: string): boolean => {
    const relative = pathFrom(folder.fsPath, file);
    return !path.isAbsolute(relative) && "content" in files.find(relative);
  };
  const isSame = async (file: string): Promise<boolean> => isReachable(file) && (await holds(file, bytes));

  let file: string | undefined;
  for (const candidate of uri === undefined ? await namesakes(folder, name) : [vscode.Uri.parse(uri)])
    if (candidate.scheme === "file" && (await isSame(candidate.fsPath))) file ??= candidate.fsPath;
  file ??= await copyInto(folder.fsPath, name, bytes, isSame);
  const gameFolder = path.dirname(path.resolve(folder.fsPath, files.gameFile() ?? "none"));
  return { level: pathFrom(folder.fsPath, file), game: pathFrom(gameFolder, file) };
}

/** A file that is dropped from the system may be one of the workspace's own. */
async function namesakes(folder: vscode.Uri, name: string): Promise<vscode.Uri[]> {
  const root = vscode.workspace.getWorkspaceFolder(folder)?.uri ?? folder;
  const pattern = new vscode.RelativePattern(root, `**/${name.replace(/[^\w .-]/g, "*")}`);
  return vscode.workspace.findFiles(pattern, "**/{node_modules,.git}/**");
}
