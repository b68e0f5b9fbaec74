// The canvas's end of the proof: the report on the document, and while a gesture is under way, on what that would make.
import type { Edit } from "../engine/edit/edit";
import type { Problem } from "../engine/level/problems";
import type { ToWebview } from "../engine/protocol/canvas";
import { isSearching, type ProofReport } from "../engine/solve/core/report";
import type { Editor } from "./editor";
import { currentPreview } from "./tools/active";

/** Working out a gesture takes no more than this share of the time, however much it moves. */
const SHARE = 0.2;

export class Verdict {
  /** The last that had a route, which is drawn faintly until the next comes. */
  lastRoute: ProofReport | undefined;
  private ofDocument: ProofReport | undefined;
  private trial: { readonly id: number; readonly operations: string; report?: ProofReport } | undefined;
  private trials = 0;
  private timer: number | undefined;
  private rest = 0;
  private tried: readonly unknown[] = [];

  constructor(private readonly editor: Editor) {
    editor.listen((message) => this.receive(message));
    editor.subscribe(() => this.followGesture());
  }

  /** The report on what the canvas shows, if there is one yet. */
  get current(): ProofReport | undefined {
    if (this.editor.mirror.isWaiting) return undefined;
    return this.trial ? this.trial.report : this.ofDocument;
  }

  /** The level's own, and those of the proof. */
  get problems(): readonly Problem[] {
    const own = this.editor.mirror.reading?.problems ?? [];
    const proven = this.current?.problems ?? [];
    return proven.length > 0 ? [...own, ...proven] : own;
  }

  private receive(message: ToWebview): void {
    if (message.type === "change") this.ofDocument = undefined;
    if (message.type !== "proof") return;
    if (message.trial === undefined) this.ofDocument = message.report;
    else if (message.trial === this.trial?.id) this.trial.report = message.report;
    const { current } = this;
    // A cave's reach is known well before its search gives up.
    if (current && (!isSearching(current) || current.reached.length > 0)) this.lastRoute = current;
  }

  private followGesture(): void {
    const { tool, pointer, view, mirror } = this.editor;
    if (!tool.isBusy || mirror.isWaiting || !mirror.draft) {
      this.tried = [];
      this.try(undefined);
    } else if (this.tried[0] !== pointer || this.tried[1] !== view) {
      this.tried = [pointer, view];
      this.timer ??= setTimeout(() => {
        this.tryGesture();
      }, this.rest);
    }
  }

  private tryGesture(): void {
    const { editor } = this;
    const [start, { draft }] = [performance.now(), editor.mirror];
    this.timer = undefined;
    if (this.try(draft && editor.tool.isBusy ? currentPreview(editor).gesture?.(draft) : undefined)) editor.changed();
    this.rest = (performance.now() - start) / SHARE;
  }

  /** Tells whether that is another than before. */
  private try(edit: Edit | undefined): boolean {
    const operations = edit?.operations.length ? edit.operations : undefined;
    const key = operations && JSON.stringify(operations);
    if (key === this.trial?.operations) return false;
    this.trial = key ? { id: ++this.trials, operations: key } : undefined;
    this.editor.send({ type: "try", trial: this.trials, operations });
    return true;
  }
}
