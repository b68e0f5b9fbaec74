import path from "node:path";
import { Worker } from "node:worker_threads";
import * as vscode from "vscode";
import { reasonOf } from "../../engine/reason";
import { deliver } from "../../node/jobs/deliver";
import type { Job, LevelText, Product } from "../../node/jobs/job";
import type { Levels } from "../levels";
import { asPlainText } from "../plain-text";
import type { FromJob, Outcome } from "./worker";

/** Runs jobs with progress and a way to cancel, and tells what came of them. */
export class Jobs implements vscode.Disposable {
  private readonly log = vscode.window.createOutputChannel("Eightdot");

  constructor(
    readonly dist: string,
    readonly levels: Levels,
  ) {}

  /** Gives nothing if it was cancelled, or has failed and said so. */
  async run(title: string, job: Job): Promise<Product | undefined> {
    const options = { title: asPlainText(title), location: vscode.ProgressLocation.Notification, cancellable: true };
    const worker = new Worker(path.join(this.dist, "jobs.cjs"), { workerData: job });
    const outcome = await vscode.window.withProgress(
      options,
      (progress, token) =>
        new Promise<Outcome | undefined>((resolve) => {
          token.onCancellationRequested((): void => resolve(undefined));
          worker.on("error", (error) => resolve({ failure: reasonOf(error) }));
          worker.on("message", (message: FromJob) => {
            if ("doing" in message) progress.report({ message: asPlainText(message.doing) });
            else resolve(message);
          });
        }),
    );
    void worker.terminate();
    if (!outcome || "product" in outcome) return outcome?.product;
    if ("failure" in outcome)
      return void vscode.window.showErrorMessage(asPlainText(`${title} failed: ${outcome.failure}`));
    const level = await vscode.window.showQuickPick(outcome.among, { title: "Which level?" });
    return level === undefined || job.type !== "import"
      ? undefined
      : this.run(title, { ...job, choices: { ...job.choices, level } });
  }

  textOf(document: vscode.TextDocument): LevelText {
    const { fileName, record } = this.levels.read(document);
    return { fileName, record, text: document.getText() };
  }

  /** Asks where, and the dialog asks before it lets a file be replaced. */
  async save(product: Product, proposal: vscode.Uri): Promise<vscode.Uri | undefined> {
    const uri = await vscode.window.showSaveDialog({ defaultUri: proposal });
    if (uri) deliver(uri.fsPath, product, { file: true, copies: false });
    if (uri) this.tell(path.basename(uri.fsPath), product);
    return uri;
  }

  tell(name: string, { notes }: Product): void {
    if (notes.length === 0) return;
    this.log.appendLine([name, ...notes].join("\n  "));
    const message = asPlainText(
      `${name}: ${notes[0] ?? ""}${notes.length > 1 ? `, and ${notes.length - 1} more to know` : ""}.`,
    );
    void vscode.window.showInformationMessage(message, "Show All").then((choice) => choice && this.log.show());
  }

  dispose(): void {
    this.log.dispose();
  }
}
