import * as vscode from "vscode";
import type { Renderer } from "../../engine/draw/painter";
import type { Records } from "../../engine/game/host";
import type { Start } from "../../engine/game/play";
import { Session } from "../../engine/game/session";
import { LEVEL_SUFFIX } from "../../engine/level/read";
import type { Rapier } from "../../engine/physics/rapier";
import { DiskRecords } from "../../node/records";
import type { Canvases } from "../editor/canvases";
import type { Levels } from "../levels";
import { WebviewSound } from "../music/sound";
import type { Proofs } from "../proof/proofs";
import { connect, USUAL_SIZE } from "./live";
import { openScreen, type Screen } from "./screen";
import { WorkspaceShelf } from "./shelf";
import { GameTerminal } from "./terminal";

/** A session in a terminal of its own, fed with the workspace's edits for as long as that is open. */
export class Game implements vscode.Disposable {
  readonly session: Session;
  readonly screen: Screen;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    context: vscode.ExtensionContext,
    private readonly levels: Levels,
    canvases: Canvases,
    private readonly proofs: Proofs,
    rapier: Rapier,
  ) {
    const sound = new WebviewSound(context, (message) => this.session.say(message));
    const host = { shelf: new WorkspaceShelf(levels), records: recordsByUri(), sound };
    const options = { size: USUAL_SIZE, depth: "24-bit", ...settings() } as const;
    const session = (this.session = new Session(rapier, host, options));
    const pty = new GameTerminal(session);
    const watcher = vscode.workspace.createFileSystemWatcher(`**/*${LEVEL_SUFFIX}`);
    const refreshMenu = (): void => {
      if (session.menu) session.refresh();
    };
    const show = (document: vscode.TextDocument): void => {
      if (!session.menu && session.current?.id !== document.uri.toString()) return;
      session.refresh(() => {
        this.follow(document);
        pty.drawNow();
      });
    };
    this.screen = openScreen(pty, context.extensionUri, () => this.dispose());
    this.subscriptions = vscode.Disposable.from(
      sound,
      connect(session, canvases, levels),
      watcher,
      watcher.onDidCreate(refreshMenu),
      watcher.onDidDelete(refreshMenu),
      levels.onDidChange(show),
      // The game doesn't wait for a canvas's edit to go to the window and back.
      levels.onDidForesee((document) => {
        if (!session.menu) show(document);
      }),
      proofs.onDidChange((document) => {
        this.follow(document);
      }),
      vscode.workspace.onDidChangeConfiguration(() => (session.painter.renderer = settings().renderer)),
    );
  }

  async start(document: vscode.TextDocument, start: Start): Promise<void> {
    this.proofs.request(document);
    const inputs = start.isWatched ? undefined : this.proofs.of(document)?.inputs;
    await this.session.start(document.uri.toString(), { ...start, inputs });
    this.follow(document);
  }

  dispose(): void {
    this.session.close();
    this.subscriptions.dispose();
    this.screen.dispose();
  }

  /** A route is watched once it is final, so that it doesn't change under the player. */
  private follow(document: vscode.TextDocument): void {
    const { current } = this.session;
    const report = this.proofs.of(document);
    if (current?.id !== document.uri.toString() || !report || report.verdict === "unchecked") return;
    // The report is then on the version before the one that is being played.
    if (this.levels.isAhead(document)) return;
    if (report.isFinal || !current.play.isWatched) current.play.follow(report.inputs);
    if (current.play.isWatched && report.isFinal && report.verdict !== "beatable") this.session.say(report.summary);
  }
}

function settings(): { renderer: Renderer; isMuted: boolean } {
  const configuration = vscode.workspace.getConfiguration("eightdot");
  const renderer = configuration.get("renderer") === "half-block" ? "half-block" : "braille";
  return { renderer, isMuted: configuration.get("mute") === true };
}

function recordsByUri(): Records {
  const records = new DiskRecords();
  return {
    read: (id) => records.read(vscode.Uri.parse(id).fsPath),
    write: (id, best) => records.write(vscode.Uri.parse(id).fsPath, best),
  };
}
