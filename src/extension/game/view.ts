import { Worker } from "node:worker_threads";
import * as vscode from "vscode";
import { reasonOf } from "../../engine/base";
import { GRID_SUFFIX, MAP_SUFFIX } from "../../engine/convert";
import type { FromGameView } from "../../engine/protocol";
import { levelToPlay } from "../../engine/read";
import { type FromProver, type ToProver, unchecked } from "../../engine/solve";
import { activeLevel } from "../editor/beside";
import { isGameFile, isLevel, type Levels, mayHoldLevels } from "../levels";
import { isMapLevel, PREVIEW_TYPE } from "../maps/uris";
import { loadPage } from "../page";
import type { Proofs } from "../proof/proofs";
import { onDidChangeVirtualGame } from "../virtual-games";
import { WorkspaceFiles } from "../workspace-files";
import { Board } from "./board";
import { keyOf } from "./subjects";
import { Survey } from "./survey";

const VIEW_ID = "eightdot.game";

/** In milliseconds: a pause in a person's typing. */
const PAUSE = 100;

/** The side bar's list of a game's levels. It proves them in a worker of its own, and only while it is in sight. */
export class GameView implements vscode.WebviewViewProvider, vscode.Disposable {
  private readonly survey = new Survey(
    (message) => this.post(message),
    () => this.show(),
  );
  private readonly board = new Board(this.survey);
  private readonly subscriptions: vscode.Disposable;
  private view?: vscode.WebviewView;
  private worker?: Worker;
  private timer?: NodeJS.Timeout;
  private isUpToDate = false;
  private hasGame?: boolean;
  private sent?: string;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly levels: Levels,
    private readonly proofs: Proofs,
  ) {
    const watcher = vscode.workspace.createFileSystemWatcher("**/*");
    const changed = (uri: vscode.Uri): void => this.touch(uri, false);
    const cameOrWent = (uri: vscode.Uri): void => this.touch(uri, this.mayBeListed(uri));
    this.subscriptions = vscode.Disposable.from(
      vscode.window.registerWebviewViewProvider(VIEW_ID, this),
      watcher,
      watcher.onDidChange(changed),
      watcher.onDidCreate(cameOrWent),
      watcher.onDidDelete((uri) => {
        this.board.accept(uri.toString());
        cameOrWent(uri);
      }),
      onDidChangeVirtualGame(cameOrWent),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0) changed(document.uri);
      }),
      // The watcher misses what is made while it starts.
      vscode.workspace.onDidOpenTextDocument(({ uri }) => {
        if (!this.hasGame && (isLevel(uri) || isGameFile(uri)) && new WorkspaceFiles(uri).gameFile()) cameOrWent(uri);
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => {
        changed(uri);
      }),
      vscode.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        for (const { uri } of [...added, ...removed]) this.touch(uri, true);
      }),
      vscode.window.tabGroups.onDidChangeTabs(() => {
        this.proceed();
      }),
      vscode.window.tabGroups.onDidChangeTabGroups(() => {
        this.proceed();
      }),
      proofs.onDidChange((document) => {
        const report = this.view?.visible ? proofs.of(document) : undefined;
        if (!report) return;
        const { reading, text, record } = levels.read(document);
        const level = levelToPlay(reading);
        if (!("reason" in level) && level.gameFile && report.verdict !== "unchecked")
          this.survey.learn(keyOf(level, text, record), report);
        this.proceed();
      }),
    );
    void this.update();
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    this.view = view;
    view.webview.onDidReceiveMessage((message: FromGameView) => {
      this.receive(message)?.then(undefined, (error: unknown) => vscode.window.showErrorMessage(reasonOf(error)));
    });
    view.onDidChangeVisibility(() => {
      this.survey.forgetUndecided();
      void this.update();
    });
    view.onDidDispose(() => {
      if (this.view === view) this.view = undefined;
      this.proceed();
    });
    loadPage(view.webview, this.context.extensionUri, "game");
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
    void this.worker?.terminate();
  }

  /** A build that writes a thousand files must not have the workspace searched for each. */
  private mayBeListed(uri: vscode.Uri): boolean {
    const isMap = MAP_SUFFIX.test(uri.path) || GRID_SUFFIX.test(uri.path);
    return mayHoldLevels(uri) && (isMap || isLevel(uri) || isGameFile(uri) || !/\.[a-z][a-z\d]*$/i.test(uri.path));
  }

  private touch(uri: vscode.Uri, cameOrWent: boolean): void {
    if (!this.board.forget(uri, cameOrWent)) return;
    this.isUpToDate = false;
    this.proceed();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.update(), PAUSE);
  }

  private async update(): Promise<void> {
    const hasGame = (await this.board.findGames()).length > 0;
    if (hasGame !== this.hasGame) void vscode.commands.executeCommand("setContext", "eightdot.hasGame", hasGame);
    this.hasGame = hasGame;
    if (this.view?.visible && (await this.board.update(() => this.show()))) this.isUpToDate = true;
    this.proceed();
  }

  private proceed(): void {
    this.survey.ask(this.view?.visible && this.isUpToDate && !this.awaitsOpenLevel() ? this.board.questions : []);
    this.show();
  }

  /** The open level has the machine to itself until its first report, which is its verdict unless that is slow. */
  private awaitsOpenLevel(): boolean {
    const document = this.levels.at(activeLevel()?.toString());
    if (document) this.proofs.request(document);
    return document !== undefined && !this.proofs.of(document);
  }

  private show(): void {
    if (!this.view?.visible) return;
    const cards = this.board.shown;
    const text = JSON.stringify(cards);
    if (text !== this.sent) void this.view.webview.postMessage(cards);
    this.sent = text;
  }

  private receive(message: FromGameView): Thenable<unknown> | undefined {
    if (message.type === "ready") this.sent = undefined;
    if (message.type === "accept") this.board.accept(message.id);
    if (message.type === "ready" || message.type === "accept") return this.update();
    const uri = vscode.Uri.parse(message.id);
    const { executeCommand } = vscode.commands;
    if (message.type === "play") return executeCommand("eightdot.play", uri);
    if (message.type === "watch") return executeCommand("eightdot.watchSolution", uri);
    if (isMapLevel(uri)) return executeCommand("vscode.openWith", uri, PREVIEW_TYPE);
    const selection =
      message.line === undefined ? undefined : new vscode.Range(message.line - 1, 0, message.line - 1, 0);
    return executeCommand("vscode.open", uri, { selection });
  }

  private post(message: ToProver): void {
    this.worker ??= new Worker(this.context.asAbsolutePath("dist/prover.cjs"))
      .on("message", (answer: FromProver) => this.survey.receive(answer))
      .on("error", (error) => {
        this.worker = undefined;
        this.survey.fail(unchecked(reasonOf(error)));
      });
    this.worker.postMessage(message);
  }
}
