import * as vscode from "vscode";
import { type Bounds, boundsOverlap, reasonOf } from "../../engine/base";
import { MAP_SUFFIX } from "../../engine/convert";
import type { Renderer } from "../../engine/draw";
import { isSameValue } from "../../engine/json";
import type { Rapier } from "../../engine/physics";
import { Session, type Start } from "../../engine/session";
import type { Canvases } from "../editor/canvases";
import { isGameFile, isLevel, isText, type LevelDocument, type Levels } from "../levels";
import { WebviewSound } from "../music/sound";
import type { MusicView } from "../music/view";
import type { Proofs } from "../proof/proofs";
import { documentAt, exists } from "../uris";
import { connect, USUAL_SIZE } from "./live";
import { WorkspaceRecords } from "./records";
import { takeRightOfWay } from "./right-of-way";
import { openScreen, type Screen } from "./screen";
import { WorkspaceShelf } from "./shelf";
import { GameTerminal } from "./terminal";

/** A session in a terminal of its own, fed with the workspace's edits for as long as that is open. */
export class RunningGame implements vscode.Disposable {
  readonly session: Session;
  readonly screen: Screen;
  private readonly subscriptions: vscode.Disposable;
  /** The trap whose way in is watched in place of the solution, for as long as the level has one there. */
  private watched?: { readonly play: unknown; readonly trap: Bounds };
  /** A map that is played needs no preview to be proven after each save. */
  private heldMap?: { dispose(): void };

  constructor(
    context: vscode.ExtensionContext,
    private readonly levels: Levels,
    canvases: Canvases,
    private readonly proofs: Proofs,
    music: MusicView,
    rapier: Rapier,
  ) {
    const sound = new WebviewSound(music, {
      say: (message) => this.session.say(message),
      focus: () => this.screen.show(),
    });
    const shelf = new WorkspaceShelf(levels);
    const host = { shelf, records: new WorkspaceRecords(), sound };
    const options = { size: USUAL_SIZE, depth: "24-bit", ...settings() } as const;
    const session = (this.session = new Session(rapier, host, options));
    const pty = new GameTerminal(session);
    const watcher = vscode.workspace.createFileSystemWatcher("**/*");
    const touched = (uri: vscode.Uri): void => {
      const stale = shelf.forget(uri);
      const { menu, current } = session;
      const mayBeListed = isLevel(uri) || isGameFile(uri) || MAP_SUFFIX.test(uri.path);
      if (menu ? stale.length > 0 || mayBeListed : current && stale.includes(current.id)) session.refresh();
    };
    const deleted = (uri: vscode.Uri): void => {
      // It may be a folder of levels. The one that is being played goes on, as it may only have been renamed.
      if (!session.menu && isLevel(uri)) return;
      if (session.menu?.cards?.some(({ id }) => id.startsWith(`${uri.toString()}/`))) session.refresh();
      touched(uri);
    };
    const show = (document: LevelDocument): void => {
      if (!session.menu && session.current?.id !== document.uri.toString()) return;
      const showing = session.refreshed().then(() => {
        this.follow(document);
        return pty.drawNow();
      });
      takeRightOfWay(
        document,
        showing.catch((error: unknown) => session.say(reasonOf(error))),
      );
    };
    this.screen = openScreen(pty, context.extensionUri, () => this.dispose());
    this.subscriptions = vscode.Disposable.from(
      sound,
      connect(session, canvases, levels),
      watcher,
      watcher.onDidCreate(touched),
      watcher.onDidChange(touched),
      watcher.onDidDelete(deleted),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (!isLevel(document.uri)) touched(document.uri);
      }),
      // From here on the level is read from the other of its document and its file.
      vscode.workspace.onDidOpenTextDocument((document) => {
        if (!session.menu) show(document);
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => {
        if (session.current?.id !== uri.toString()) return;
        void exists(uri).then((isThere) => {
          if (isThere) session.refresh();
        });
      }),
      levels.onDidChange(show),
      proofs.onDidChange((document) => {
        this.follow(document);
      }),
      vscode.workspace.onDidChangeConfiguration(() => (session.painter.renderer = settings().renderer)),
    );
  }

  async start(level: LevelDocument, start: Start, trap?: Bounds): Promise<void> {
    const held = isText(level) ? undefined : this.levels.maps.hold(level.uri);
    const document = held?.document ?? level;
    this.heldMap?.dispose();
    this.heldMap = held;
    this.proofs.request(document);
    const inputs = start.isWatched ? undefined : this.proofs.of(document)?.inputs;
    await this.session.start(document.uri.toString(), { ...start, inputs });
    this.watched = trap && { play: this.session.current?.play, trap };
    this.follow(document);
  }

  /** Goes on with levels that have got new ids. */
  rename(newIdOf: (id: string) => string): void {
    const { session } = this;
    const played = session.current?.id;
    session.rename(newIdOf);
    if (session.current && session.current.id === played) return;
    session.refresh(() => {
      const document = documentAt(session.current?.id);
      if (document) this.follow(document);
    });
  }

  dispose(): void {
    this.session.close();
    this.heldMap?.dispose();
    this.subscriptions.dispose();
    this.screen.dispose();
  }

  /** A route is watched once it is final, so that it doesn't change under the player. */
  private follow(document: LevelDocument): void {
    const { current } = this.session;
    const report = this.proofs.of(document);
    if (current?.id !== document.uri.toString() || !report || report.verdict === "unchecked") return;
    const place = current.play.isWatched && this.watched?.play === current.play && this.watched.trap;
    const trap =
      place &&
      (report.traps.find(({ bounds }) => isSameValue(bounds, place)) ??
        report.traps.find(({ bounds }) => boundsOverlap(bounds, place)));
    if (trap) {
      // The keys are let go at the end, or the player would walk on.
      const inputs = [...trap.inputs.filter(([tick]) => tick <= trap.ticks), [trap.ticks + 1, 0] as const];
      current.play.follow(inputs, "A way to where the level can no longer be won");
      return;
    }
    const remark = report.isFinal && report.verdict !== "beatable" ? report.summary : undefined;
    if (report.isFinal || !current.play.isWatched) current.play.follow(report.inputs, remark);
  }
}

function settings(): { renderer: Renderer; isMuted: boolean } {
  const configuration = vscode.workspace.getConfiguration("eightdot");
  const renderer = configuration.get("renderer") === "half-block" ? "half-block" : "braille";
  return { renderer, isMuted: configuration.get("mute") === true };
}
