import { type Bounds, grow } from "../../engine/base";
import {
  beginsIn,
  changeColumns,
  type ColumnChange,
  countColumns,
  misfitLayer,
  nameOfLayer,
  type Span,
} from "../../engine/edit";
import type { Thing } from "../../engine/level";
import type { Core } from "../state/core";
import { visibleArea } from "../view";
import { type Pointer, type Preview, Tool } from "./tool";

interface Marking {
  readonly change: ColumnChange;
  readonly startX: number;
  readonly span: Span;
  readonly preview: Pick<Preview, "fades" | "gesture">;
}

const spanOf = (a: number, b: number): Span => ({
  from: Math.floor(Math.min(a, b)),
  to: Math.floor(Math.max(a, b)) + 1,
});

/** The right button deletes, as it erases in the paint tools. */
export class ColumnsTool extends Tool<Marking> {
  override readonly takesSecondary = true;

  constructor(
    core: Core,
    readonly change: ColumnChange,
  ) {
    super(core);
  }

  get hint(): string {
    const { state } = this;
    if (state) {
      return `Release to ${state.change} ${countColumns(state.span)} at ${state.span.from} · Esc cancels`;
    }
    return this.change === "insert"
      ? "Drag to insert columns · Right-drag deletes them · Esc stops"
      : "Drag over the columns to delete · Esc stops";
  }

  preview(): Preview {
    const { state } = this;
    if (state) return { ...state.preview, marquee: this.band(state.span) };
    const { point } = this.core;
    return point ? { outlines: [this.band(spanOf(point[0], point[0]))] } : {};
  }

  cursor(): string {
    return this.core.isReadOnly ? "not-allowed" : "col-resize";
  }

  press({ point: [x], isSecondary }: Pointer): void {
    this.state = this.marking(isSecondary ? "delete" : this.change, x, spanOf(x, x));
  }

  override move({ point: [x] }: Pointer): void {
    const { state } = this;
    if (!state) return;
    const span = spanOf(state.startX, x);
    if (span.from !== state.span.from || span.to !== state.span.to)
      this.state = this.marking(state.change, state.startX, span);
  }

  release(): void {
    const { state, core } = this;
    this.state = undefined;
    if (!state || !core.level) return;
    const misfit = misfitLayer(core.level, state.span);
    if (!misfit) return core.perform((draft) => changeColumns(draft, state.change, state.span));
    const cells = `the cells of ${nameOfLayer(core.level, misfit.index)} are ${misfit.cell[0]} wide`;
    core.tell(`Can't ${state.change} ${countColumns(state.span)}: ${cells}. Mark a multiple of that.`);
  }

  private marking(change: ColumnChange, startX: number, span: Span): Marking {
    const { level } = this.core;
    const staying = new Set<Thing | undefined>([level?.player, ...(level?.ground ?? [])]);
    const fades =
      change === "delete" ? (thing: Thing): boolean => beginsIn(thing, span) && !staying.has(thing) : undefined;
    return { change, startX, span, preview: { fades, gesture: (draft) => changeColumns(draft, change, span) } };
  }

  private band({ from, to }: Span): Bounds {
    return { ...grow(visibleArea(this.core.view), 1), left: from, right: to };
  }
}
