import { Worker } from "node:worker_threads";
import * as vscode from "vscode";
import { reasonOf } from "../../engine/base";
import { isSameValue, type Operation } from "../../engine/json";
import type { Repair } from "../../engine/protocol";
import type { FromRepairer } from "../../engine/repair";
import {
  type FromProver,
  LEAST_WINDOW,
  type ProofReport,
  type ToProver,
  unchecked,
  wantsRepair,
} from "../../engine/solve";
import { uriIn } from "../editor/beside";
import { isGameFile, isPrefabFile, isText, type LevelDocument, type Levels } from "../levels";
import { fileOf } from "../maps/uris";

interface Entry {
  readonly id: number;
  report?: ProofReport;
  /** Absent until the first is found, or the search for them has ended. */
  repairs?: readonly Repair[];
  trial?: { readonly id: number; readonly tell: (report: ProofReport) => void };
}

/** Has the worker prove open levels. All that is known of one is dropped the moment that it changes. */
export class Proofs implements vscode.Disposable {
  private readonly entries = new Map<LevelDocument, Entry>();
  private readonly changed = new vscode.EventEmitter<LevelDocument>();
  private readonly repaired = new vscode.EventEmitter<LevelDocument>();
  private readonly subscriptions: vscode.Disposable;
  private readonly dropped = new WeakSet<LevelDocument>();
  private worker: Worker | undefined;
  private lastId = 0;

  /** Fires when a level's report comes, and when it is dropped. */
  readonly onDidChange = this.changed.event;
  /** Fires when a repair is found, and when the search for them ends. */
  readonly onDidRepair = this.repaired.event;

  constructor(
    private readonly workerFile: string,
    private readonly levels: Levels,
  ) {
    this.subscriptions = vscode.Disposable.from(
      this.changed,
      this.repaired,
      levels.onDidChange((document) => {
        this.drop(document);
      }),
      vscode.workspace.onDidCloseTextDocument((document) => {
        this.forget(document);
      }),
      levels.maps.onDidClose((document) => {
        this.forget(document);
      }),
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration("eightdot.leastWindow"))
          for (const open of [...this.entries.keys()]) this.drop(open);
      }),
    );
  }

  /** What is known of the level as it is now. */
  of(document: LevelDocument): ProofReport | undefined {
    return this.entries.get(document)?.report;
  }

  /** Those that are proven for the level as it is now, the best first. */
  repairsOf(document: LevelDocument): readonly Repair[] {
    return this.entries.get(document)?.repairs ?? [];
  }

  /** Whether the first may yet come. */
  awaitsRepair(document: vscode.TextDocument): boolean {
    const { report, repairs } = this.entries.get(document) ?? {};
    return report !== undefined && wantsRepair(report) && !repairs;
  }

  /** Starts the search, unless this version has had one. */
  request(document: LevelDocument): void {
    if (this.entries.has(document) || isPrefabFile(document.uri) || isGameFile(document.uri) || document.isClosed)
      return;
    const id = ++this.lastId;
    this.entries.set(document, { id });
    const { text, record, obstacle } = this.levels.read(document);
    if (obstacle !== undefined) return this.receive({ id, report: unchecked(obstacle) });
    this.post({
      type: "prove",
      level: keyOf(document),
      id,
      // Pictures change nothing in a run.
      subject: { text, record: { ...record, bytes: [] }, leastWindow: leastWindowOf(document.uri) },
      // A change to a game file drops the proofs of all its open levels, and those in sight go first.
      canWait: this.dropped.has(document) && !isInSight(document.uri),
      // A map can be edited only in its own editor.
      seeksRepairs: isText(document),
    });
  }

  /** Proves the level as it would be after `operations`, in place of any earlier trial. */
  try(document: LevelDocument, operations: readonly Operation[], tell: (report: ProofReport) => void): void {
    this.request(document);
    const entry = this.entries.get(document);
    if (!entry) return;
    entry.trial = { id: ++this.lastId, tell };
    this.post({ type: "try", level: keyOf(document), id: entry.trial.id, operations });
  }

  endTrial(document: LevelDocument): void {
    const entry = this.entries.get(document);
    if (entry) entry.trial = undefined;
    this.worker?.postMessage({ type: "stop", level: keyOf(document), only: "try" } satisfies ToProver);
  }

  forget(document: LevelDocument): void {
    this.entries.delete(document);
    this.worker?.postMessage({ type: "forget", level: keyOf(document) } satisfies ToProver);
  }

  dispose(): void {
    this.subscriptions.dispose();
    void this.worker?.terminate();
  }

  private drop(document: LevelDocument): void {
    if (!this.entries.delete(document)) return;
    this.dropped.add(document);
    this.worker?.postMessage({ type: "stop", level: keyOf(document) } satisfies ToProver);
    this.changed.fire(document);
  }

  private post(message: ToProver): void {
    this.worker ??= new Worker(this.workerFile)
      .on("message", (answer: FromProver | FromRepairer) =>
        "report" in answer ? this.receive(answer) : this.offer(answer),
      )
      .on("error", (error) => {
        this.worker = undefined;
        const unfinished = [...this.entries.values()].filter(({ report }) => !report?.isFinal);
        for (const { id } of unfinished) this.receive({ id, report: unchecked(reasonOf(error)) });
      });
    this.worker.postMessage(message);
  }

  private receive({ id, report }: FromProver): void {
    for (const [document, entry] of this.entries) {
      if (entry.trial?.id === id) entry.trial.tell(report);
      if (entry.id !== id) continue;
      entry.report = report;
      this.changed.fire(document);
    }
  }

  private offer({ id, offer, failure }: FromRepairer): void {
    if (failure !== undefined) console.error(`Eightdot's search for repairs has failed: ${failure}`);
    for (const [document, entry] of this.entries) {
      if (entry.id !== id) continue;
      const { repairs = [] } = entry;
      const isNew = offer && !repairs.some(({ operations }) => isSameValue(operations, offer.operations));
      entry.repairs = isNew ? [...repairs, { ...offer, proof: id }] : repairs;
      this.repaired.fire(document);
    }
  }
}

export function leastWindowOf(level: vscode.Uri): number {
  const setting = vscode.workspace.getConfiguration("eightdot", fileOf(level)).get("leastWindow");
  return typeof setting === "number" ? setting : LEAST_WINDOW;
}

const isInSight = (uri: vscode.Uri): boolean =>
  vscode.window.tabGroups.all.some(({ activeTab }) => uriIn(activeTab)?.toString() === uri.toString());

const keyOf = ({ uri }: LevelDocument): string => uri.toString();
