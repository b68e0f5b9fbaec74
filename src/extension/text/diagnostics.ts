import * as vscode from "vscode";
import type { Problem, ProblemCode } from "../../engine/level";
import { uriIn } from "../editor/beside";
import { isGameFile, isLevel, isPrefabFile, type Levels } from "../levels";
import type { Proofs } from "../proof/proofs";
import { documentAt } from "../uris";
import { isVirtual } from "../virtual";
import { Deletions } from "./deletions";
import { locationOf, rangeIn } from "./ranges";

/** In milliseconds: a pause in a person's typing. Until then the problems of half a word would only flicker. */
const PAUSE = 100;

const JSON_LANGUAGES = ["json", "jsonc"];
const REPORTED_BY_JSON: readonly ProblemCode[] = ["syntax", "duplicate-key"];

const SEVERITIES = { error: vscode.DiagnosticSeverity.Error, warning: vscode.DiagnosticSeverity.Warning };

/** Keeps the problems of every open level, prefab file and game file published, whichever editor shows it. */
export class Diagnostics implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection("eightdot");
  /** Apart, as they come later, and go at once with any change. */
  private readonly proven = vscode.languages.createDiagnosticCollection("eightdot-proof");
  /** A document that an extension has opened stays in memory for minutes after its last tab has closed. */
  private readonly dismissed = new WeakSet<vscode.TextDocument>();
  private readonly deletions = new Deletions((document) => this.covers(document));
  private readonly due = new Set<string>();
  private readonly subscriptions: vscode.Disposable;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly levels: Levels,
    private readonly proofs: Proofs,
    private readonly language: string,
  ) {
    const refresh = (document: vscode.TextDocument): void => this.refresh(document);
    this.subscriptions = vscode.Disposable.from(
      this.collection,
      this.proven,
      this.deletions,
      this.deletions.onDidChange(refresh),
      levels.onDidChange(refresh),
      proofs.onDidChange((document) => {
        if (this.collection.has(document.uri)) this.publishProof(document);
        if (!proofs.of(document)) refresh(document);
      }),
      vscode.workspace.onDidOpenTextDocument(refresh),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        refresh(document);
      }),
      vscode.workspace.onDidCloseTextDocument(refresh),
      vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
        this.followTabs([...opened, ...closed]);
      }),
    );
    vscode.workspace.textDocuments.forEach(refresh);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  private followTabs(tabs: readonly vscode.Tab[]): void {
    const shown = vscode.window.tabGroups.all.flatMap((group) => group.tabs).map(addressOf);
    for (const document of tabs.flatMap((tab) => documentAt(addressOf(tab)) ?? [])) {
      if (shown.includes(document.uri.toString())) this.dismissed.delete(document);
      else this.dismissed.add(document);
      this.refresh(document);
    }
  }

  private refresh(document: vscode.TextDocument): void {
    if (!this.covers(document) && !this.collection.has(document.uri)) return;
    this.due.add(document.uri.toString());
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.publish(), PAUSE);
  }

  private covers({ uri, languageId }: vscode.TextDocument): boolean {
    // Other schemes hold old revisions, from source control or the local history.
    if (uri.scheme !== "file" && uri.scheme !== "untitled" && !isVirtual(uri)) return false;
    return languageId === this.language || isLevel(uri) || isPrefabFile(uri) || isGameFile(uri);
  }

  private publish(): void {
    for (const address of this.due) {
      this.due.delete(address);
      const document = documentAt(address);
      if (document && this.covers(document) && !this.dismissed.has(document) && !this.deletions.has(document)) {
        this.collection.set(document.uri, diagnosticsOf(document, this.levels.read(document).reading.problems));
        this.proofs.request(document);
        this.publishProof(document);
      } else {
        for (const collection of [this.collection, this.proven]) collection.delete(vscode.Uri.parse(address));
        if (document && this.dismissed.has(document)) this.proofs.forget(document);
      }
    }
  }

  private publishProof(document: vscode.TextDocument): void {
    const diagnostics = diagnosticsOf(document, this.proofs.of(document)?.problems ?? []);
    // Most reports have no problem, and each call is a message to the window.
    if (diagnostics.length > 0 || this.proven.get(document.uri)?.length) this.proven.set(document.uri, diagnostics);
  }
}

function diagnosticsOf(document: vscode.TextDocument, problems: readonly Problem[]): vscode.Diagnostic[] {
  const skipped = JSON_LANGUAGES.includes(document.languageId) ? REPORTED_BY_JSON : [];
  return problems
    .filter(({ code, elsewhere }) => elsewhere ?? !skipped.includes(code))
    .map(({ offset, length, message, severity, code, elsewhere }) => {
      const diagnostic = new vscode.Diagnostic(rangeIn(document, { offset, length }), message, SEVERITIES[severity]);
      const relatedInformation = elsewhere && [
        new vscode.DiagnosticRelatedInformation(locationOf(document.uri, elsewhere), "It is here."),
      ];
      return Object.assign(diagnostic, { source: "eightdot", code, relatedInformation });
    });
}

function addressOf(tab: vscode.Tab): string | undefined {
  return (tab.input instanceof vscode.TabInputTextDiff ? tab.input.modified : uriIn(tab))?.toString();
}
