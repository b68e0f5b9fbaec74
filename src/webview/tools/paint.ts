import { type Point, union } from "../../engine/base";
import {
  boundsOfCell,
  type Cell,
  cellAt,
  type Destination,
  fillFrom,
  lineOfCells,
  type Painting,
  rectangleOfCells,
  squared,
  straightened,
  strokeOfCells,
  type Surface,
} from "../../engine/edit";
import { boundsOfThing } from "../../engine/level";
import type { Brush } from "../state/brush";
import type { Core } from "../state/core";
import type { Layers } from "../state/layers";
import { tracked } from "../state/signals";
import { visibleArea } from "../view";
import { type Pointer, type Preview, Tool } from "./tool";

export type PaintMode = "brush" | "eraser" | "rectangle" | "line" | "fill" | "pick";

interface Drag {
  readonly surface: Surface;
  readonly layer: Destination;
  readonly erases: boolean;
  /** The cells that the pointer was seen in. A shape keeps only the first and the last. */
  readonly trail: readonly [Cell, ...Cell[]];
}

/** "carrying" is a drag out of the palette, which places one. */
type State =
  | { readonly name: "picking" }
  | { readonly name: "carrying"; readonly onPlaced: () => void }
  | ({ readonly name: "painting" } & Drag);

const HELP: Record<Exclude<PaintMode, "eraser" | "pick">, string> = {
  brush: "X, Y flip · R turns",
  rectangle: "Shift makes a square",
  line: "Shift keeps it straight",
  fill: "Open areas fill up to the pointer",
};

/** Paints with the brush on the layer in use. The right button erases the same shape, and Alt picks. */
export class PaintTool extends Tool<State> {
  override readonly takesSecondary = true;
  @tracked private accessor isAltHeld = false;
  @tracked accessor mode: PaintMode = "brush";
  /** A fill is slow, and the same while the pointer stays in its cell. */
  private memo?: { readonly inputs: readonly unknown[]; readonly preview: Preview };

  constructor(
    core: Core,
    private readonly layers: Layers,
    private readonly brush: Brush,
    mode: PaintMode,
  ) {
    super(core);
    this.mode = mode;
  }

  get usesBrush(): boolean {
    return this.mode !== "eraser" && this.mode !== "pick";
  }

  get hint(): string {
    const { mode, state, brush, layers } = this;
    if (mode === "pick" || this.isPicking) return "Click an object or a tile to paint with it";
    const destination = state?.name === "painting" ? state.layer : this.layerAt(this.core.point);
    const [layer, obstacle] = [layers.nameOf(destination), layers.obstacleToWriting(destination)];
    if (obstacle) return obstacle;
    if (state?.name === "carrying") return `Release to place ${brush.name} on ${layer}`;
    if (state?.name === "painting") {
      if (!this.preview().ghosts) return "That is too many cells for one gesture";
      const [[fromColumn, fromRow], [toColumn, toRow] = [fromColumn, fromRow]] = state.trail;
      const size = `${Math.abs(toColumn - fromColumn) + 1} × ${Math.abs(toRow - fromRow) + 1} · `;
      const doing = state.erases ? "Erasing" : `Painting ${brush.name}`;
      return `${doing} on ${layer} · ${mode === "rectangle" || mode === "line" ? size : ""}Esc cancels`;
    }
    if (mode === "eraser") return `Erase on ${layer}`;
    const help = mode === "fill" && brush.isLiquid ? "It rises to the pointer's row" : HELP[mode];
    return `Paint ${brush.name} on ${layer} · Right button erases · Alt+click picks · ${help}`;
  }

  private get isPicking(): boolean {
    return this.state?.name === "picking" || (!this.state && (this.mode === "pick" || this.isAltHeld));
  }

  preview(): Preview {
    const { state, core, layers, brush } = this;
    if (core.isReadOnly) return {};
    if (this.isPicking) {
      const sample = core.point && brush.sampleAt(core.point);
      return { outlines: sample ? [boundsOfThing(sample.thing)] : [] };
    }
    const drag = state?.name === "painting" ? state : core.point && this.dragFrom(core.point, this.mode === "eraser");
    if (!drag) return {};
    const { origin, size } = drag.surface;
    const { left, bottom } = boundsOfCell({ origin, size }, drag.trail[0]);
    const inputs = [
      state,
      this.mode,
      left,
      bottom,
      layers.shown,
      drag.layer,
      brush.fields,
      brush.pattern,
      core.view,
      core.options,
    ];
    if (this.memo?.inputs.every((input, index) => input === inputs[index])) return this.memo.preview;
    this.memo = { inputs, preview: this.previewOf(drag) };
    return this.memo.preview;
  }

  cursor({ ghosts, outlines }: Preview): string {
    if (this.isPicking) return outlines?.length ? "copy" : "default";
    return ghosts ? "crosshair" : "not-allowed";
  }

  carry(onPlaced: () => void): void {
    this.state = { name: "carrying", onPlaced };
  }

  press({ point, alt, isSecondary }: Pointer): void {
    if (!isSecondary && (alt || this.mode === "pick")) this.state = { name: "picking" };
    else if (this.mode !== "pick") {
      const drag = this.dragFrom(point, isSecondary || this.mode === "eraser");
      this.state = drag ? { name: "painting", ...drag } : undefined;
    }
  }

  override move({ point, alt, shift }: Pointer): void {
    const { state, mode } = this;
    this.isAltHeld = alt;
    if (state?.name !== "painting") return;
    const [first] = state.trail;
    let cell = cellAt(state.surface, point);
    if (shift && mode !== "fill") cell = (mode === "rectangle" ? squared : straightened)(first, cell);
    if (String(cell) === String(state.trail.at(-1))) return;
    const isFreehand = (mode === "brush" || mode === "eraser") && !shift;
    this.state = { ...state, trail: mode === "fill" ? [cell] : isFreehand ? [...state.trail, cell] : [first, cell] };
  }

  release({ point, isOnCanvas }: Pointer): void {
    const { state, core } = this;
    this.state = undefined;
    if (state?.name === "picking") this.pickAt(point);
    else if (state?.name === "carrying" && isOnCanvas && this.brush.placeOne(point)) state.onPlaced();
    else if (state?.name === "painting") {
      const { gesture } = this.paintingOf(state, this.cellsOf(state));
      core.perform((draft) => {
        const edit = gesture(draft);
        // Outlines around all that was painted would hide it.
        return edit && { ...edit, selection: [] };
      });
    }
  }

  private pickAt(point: Point): void {
    const sample = this.brush.sampleAt(point);
    if (!sample) return;
    this.brush.pick(sample);
    if (!this.usesBrush) this.mode = "brush";
  }

  private dragFrom(point: Point, erases: boolean): Drag | undefined {
    const layer = this.layerAt(point);
    const isArea = this.mode === "rectangle" || this.mode === "fill";
    const laying = erases || (isArea && this.state?.name !== "carrying") ? "repeating" : "whole";
    const surface = this.brush.surfaceAt(point, layer, erases, laying);
    return surface && { surface, layer, erases, trail: [cellAt(surface, point)] };
  }

  private layerAt(point: Point | undefined): Destination {
    if (this.state?.name === "carrying") return this.brush.droppedOn;
    return this.mode === "eraser" ? this.brush.erasedAt(point) : this.brush.destination;
  }

  private get isFilling(): boolean {
    return this.mode === "fill" && this.state?.name !== "carrying";
  }

  private cellsOf({ surface, trail }: Drag): Cell[] {
    const { level, view } = this.core;
    const [first, last = first] = trail;
    if (this.isFilling) return level ? fillFrom(surface, first, level.bounds, visibleArea(view)) : [];
    if (this.mode === "rectangle") return rectangleOfCells(first, last);
    return this.mode === "line" ? lineOfCells(first, last) : strokeOfCells(trail);
  }

  private paintingOf({ surface }: Drag, cells: readonly Cell[]): Painting {
    return surface.paint(cells, this.isFilling);
  }

  private previewOf(drag: Drag): Preview {
    const { surface, trail, erases } = drag;
    const cells = this.cellsOf(drag);
    const { added, removes, outcome, gesture } = this.paintingOf(drag, cells);
    const layer = this.state?.name === "painting" && cells.length > 0 ? outcome?.() : undefined;
    const end = boundsOfCell(surface, trail.at(-1) ?? trail[0]);
    const marked = erases && this.mode === "line" ? cells.map((cell) => boundsOfCell(surface, cell)) : [end];
    return {
      layer,
      ghosts: layer ? [] : cells.length > 0 ? added : undefined,
      // A hover would have the whole level drawn again at each cell.
      fades: !layer && (this.isBusy || erases) ? removes : undefined,
      outlines:
        added.length === 1 && !layer
          ? []
          : this.mode === "rectangle"
            ? [union(boundsOfCell(surface, trail[0]), end)]
            : marked,
      gesture: this.isBusy ? gesture : undefined,
    };
  }
}
