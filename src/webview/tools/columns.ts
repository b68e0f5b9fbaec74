import { grow, type Bounds, type Point } from "../../engine/base/geometry";
import {
  beginsIn,
  changeColumns,
  countColumns,
  misfitLayer,
  type ColumnChange,
  type Span,
} from "../../engine/edit/columns";
import { nameOfLayer } from "../../engine/edit/tiles/layer-edits";
import type { Thing } from "../../engine/level/level";
import type { Editor } from "../editor";
import { visibleArea } from "../view";
import type { Pointer, Preview, Tool } from "./tool";

interface Marking {
  readonly name: "marking";
  readonly change: ColumnChange;
  readonly startX: number;
  readonly span: Span;
  readonly preview: Pick<Preview, "fades" | "gesture">;
}

type State = { readonly name: "idle" } | Marking;

const spanOf = (a: number, b: number): Span => ({
  from: Math.floor(Math.min(a, b)),
  to: Math.floor(Math.max(a, b)) + 1,
});

/** The right button deletes, as it erases in the paint tools. */
export class ColumnsTool implements Tool {
  private state: State = { name: "idle" };

  readonly takesSecondary = true;

  constructor(
    private readonly editor: Editor,
    readonly change: ColumnChange,
  ) {}

  get isBusy(): boolean {
    return this.state.name !== "idle";
  }

  get hint(): string {
    const { state } = this;
    if (state.name === "marking") {
      return `Release to ${state.change} ${countColumns(state.span)} at ${state.span.from} · Esc cancels`;
    }
    return this.change === "insert"
      ? "Drag to insert columns · Right-drag deletes them · Esc stops"
      : "Drag over the columns to delete · Esc stops";
  }

  preview(pointer: Point | undefined): Preview {
    const { state } = this;
    if (state.name === "marking") return { ...state.preview, marquee: this.band(state.span) };
    return pointer ? { outlines: [this.band(spanOf(pointer[0], pointer[0]))] } : {};
  }

  cursor(): string {
    return this.editor.mirror.draft ? "col-resize" : "not-allowed";
  }

  press({ point: [x], isSecondary }: Pointer): void {
    this.state = this.marking(isSecondary ? "delete" : this.change, x, spanOf(x, x));
  }

  move({ point: [x] }: Pointer): void {
    const { state } = this;
    if (state.name === "idle") return;
    const span = spanOf(state.startX, x);
    if (span.from !== state.span.from || span.to !== state.span.to)
      this.state = this.marking(state.change, state.startX, span);
  }

  release(): void {
    const { state, editor } = this;
    this.state = { name: "idle" };
    if (state.name === "idle" || !editor.level) return;
    const misfit = misfitLayer(editor.level, state.span);
    if (!misfit) return editor.perform((draft) => changeColumns(draft, state.change, state.span));
    const cells = `the cells of ${nameOfLayer(editor.level, misfit.index)} are ${misfit.cell[0]} wide`;
    editor.send({
      type: "tell",
      text: `Can't ${state.change} ${countColumns(state.span)}: ${cells}. Mark a multiple of that.`,
    });
  }

  cancel(): void {
    this.state = { name: "idle" };
  }

  private marking(change: ColumnChange, startX: number, span: Span): Marking {
    const { level } = this.editor;
    const staying = new Set<Thing | undefined>([level?.player, ...(level?.ground ?? [])]);
    const fades =
      change === "delete" ? (thing: Thing): boolean => beginsIn(thing, span) && !staying.has(thing) : undefined;
    return {
      name: "marking",
      change,
      startX,
      span,
      preview: { fades, gesture: (draft) => changeColumns(draft, change, span) },
    };
  }

  private band({ from, to }: Span): Bounds {
    return { ...grow(visibleArea(this.editor.view), 1), left: from, right: to };
  }
}
