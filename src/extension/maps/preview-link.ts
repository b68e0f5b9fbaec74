import * as vscode from "vscode";
import { reasonOf } from "../../engine/base";
import type { MapLevel } from "../../engine/convert";
import { lineFinder } from "../../engine/json";
import type { MapAccount, RoleRow, Ruling, ToExtension, ToWebview } from "../../engine/protocol";
import { GAME_FILE } from "../../engine/read";
import { showText } from "../editor/beside";
import type { Canvas } from "../editor/canvases";
import { RecordSender } from "../editor/record-sender";
import { showError } from "../notify";
import type { Proofs } from "../proof/proofs";
import { WorkspaceFiles } from "../workspace-files";
import type { MapDocument, MapDocuments } from "./documents";
import { spellingsOf, writeRuling } from "./game-file";
import { showPreview } from "./open";
import { problemsOf } from "./problems";
import { levelNameOf, mapLevelAt } from "./uris";

const DOUBTS: readonly RoleRow["reason"][] = ["guess", "unknown", "picture", "elsewhere"];

/** The extension's end of one preview: it sends each save there, and writes the roles that come back. */
export class PreviewLink implements Canvas, vscode.Disposable {
  private readonly subscriptions: vscode.Disposable;
  private isReady = false;
  private isDisposed = false;
  /** Whether the canvas has a picture that rests on no broken file, and so is worth keeping. */
  private hasWholePicture = false;
  private account?: MapAccount;
  /** VS Code drops an edit that overtakes another. */
  private writing: Promise<unknown> = Promise.resolve();

  delivery: Thenable<unknown> = Promise.resolve();

  constructor(
    readonly panel: vscode.WebviewPanel,
    readonly document: MapDocument,
    private readonly maps: MapDocuments,
    private readonly proofs: Proofs,
  ) {
    this.subscriptions = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((message: ToExtension) => {
        this.receive(message).catch((error: unknown) => showError(reasonOf(error)));
      }),
      maps.onDidChange((changed) => {
        if (changed === document && this.isReady) this.sendMap();
      }),
      proofs.onDidChange((proven) => {
        if (proven === document && this.isReady && proofs.of(document)) this.sendProblems();
      }),
    );
  }

  post(message: ToWebview): void {
    if (!this.isDisposed) this.delivery = this.panel.webview.postMessage(message);
  }

  dispose(): void {
    this.isDisposed = true;
    this.subscriptions.dispose();
  }

  private async receive(message: ToExtension): Promise<unknown> {
    const { uri, file } = this.document;
    const { executeCommand } = vscode.commands;
    switch (message.type) {
      case "ready":
        [this.isReady, this.hasWholePicture] = [true, false];
        this.sendMap();
        return undefined;
      case "play":
        return executeCommand("eightdot.play", uri, { from: message.from });
      case "watch":
        return executeCommand("eightdot.watchSolution", uri, { trap: message.trap });
      case "showText":
        return showText(file, message.range);
      case "showGameFile":
        return showText(vscode.Uri.joinPath(file, "..", new WorkspaceFiles(file).gameFile() ?? GAME_FILE));
      case "importMap":
        return executeCommand("eightdot.import", uri);
      case "showLevel":
        await showPreview(mapLevelAt(file, message.name), this.panel.viewColumn);
        return this.panel.dispose();
      case "rule":
        return (this.writing = this.writing.then(() => this.write(message.ruling)));
      default:
        return undefined;
    }
  }

  private async write(ruling: Ruling): Promise<void> {
    try {
      this.maps.refreshUsersOf(await writeRuling(this.document, ruling));
    } catch (error) {
      showError(`${GAME_FILE} was not written: ${reasonOf(error)}`);
    }
  }

  private sendMap(): void {
    const { map, fileName, text, record, levels } = this.document.current;
    const broken = problemsOf(this.document, this.proofs).find(
      ({ code, elsewhere }) => !map || code === "missing-tileset" || (elsewhere && code === "syntax"),
    );
    const isShown = map && !(broken && this.hasWholePicture);
    if (isShown) {
      const [bytes, files] = [new TextEncoder().encode(text), new RecordSender().whole(record)];
      this.post({ type: "open", fileName, text: bytes, version: 0, steps: {}, record: files });
      this.hasWholePicture = !broken;
      this.account = accountOf(map);
    }
    const [level, fault] = [levelNameOf(this.document.uri), isShown ? undefined : broken?.message];
    this.post({ type: "map", map: { levels, level, fault, account: this.account } });
    this.sendProblems();
  }

  private sendProblems(): void {
    const lineAt = lineFinder(this.document.current.mapText);
    const problems = problemsOf(this.document, this.proofs).map((it) => ({ ...it, line: lineAt(it.offset).line }));
    this.post({ type: "mapProblems", problems });
  }
}

function accountOf({ takings, notes, level: { gameFile } }: MapLevel): MapAccount {
  const roles = gameFile?.roles ?? {};
  const rows = takings.map((taking) => ({
    ...taking,
    isGiven: spellingsOf(taking.key, roles).length > 0,
    isDoubtful: DOUBTS.includes(taking.reason),
  }));
  return { rows, notes };
}
