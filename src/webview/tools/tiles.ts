import { keyOfCell, MOST_CELLS, type Cell } from "../../engine/edit/cells";
import type { Draft } from "../../engine/edit/edit";
import { boundsOfCell, cellAt } from "../../engine/edit/surface";
import { tileSurface } from "../../engine/edit/tile-surface";
import {
  cellsIn,
  latticeOf,
  moveTiles,
  nameOfTiles,
  rimOf,
  tileAt,
  type TileEdit,
  type Tiles,
} from "../../engine/edit/tile-selection";
import { boundsOf, centreOf, shift, type Bounds, type Point } from "../../engine/geometry";
import type { Layer } from "../../engine/level/level";
import type { Editor } from "../editor";
import type { Pointer, Preview, Tool } from "./tool";

type State =
  | { readonly name: "idle" }
  | { readonly name: "marquee"; readonly from: Point; readonly area: Bounds; readonly kept: readonly Cell[] }
  | {
      readonly name: "moving";
      readonly from: Cell;
      readonly by: Cell;
      readonly copies: boolean;
      readonly fades: Preview["fades"];
    };

const IDLE: State = { name: "idle" };

/** Selects tiles of the layer in use, and drags them. */
export class TilesTool implements Tool {
  private state = IDLE;
  /** By their middles, as a layer's cells are counted anew when it grows to the left or downward. */
  private chosen: { readonly layer: number; readonly points: readonly Point[] } | undefined;
  /** The preview is asked for many times a frame. */
  private readonly marks = new WeakMap<Tiles, Preview>();
  private memo?: { readonly inputs: readonly unknown[]; readonly tiles: Tiles | undefined };

  constructor(private readonly editor: Editor) {}

  /** Takes the tool, on the layer in use. If that is the objects, then on the front one of those with solid tiles. */
  static take(editor: Editor): TilesTool {
    const { layers, level, tool } = editor;
    const tiles = tool instanceof TilesTool ? tool : new TilesTool(editor);
    editor.useTool(tiles);
    editor.select([]);
    const hasSolids = ({ rows }: Layer): boolean => rows.some((row) => row.some((tile) => tile?.kind.solid));
    const likeliest = level?.layers.findLast(hasSolids) ?? level?.layers.at(-1);
    if (layers.active === "objects" && likeliest) layers.choose(likeliest.index);
    return tiles;
  }

  get isBusy(): boolean {
    return this.state !== IDLE;
  }

  get hint(): string {
    const { state, layer, selected } = this;
    const { layers, brush } = this.editor;
    if (!layer) return brush.obstacle ?? "Choose a tile layer · ] and [ step through the layers";
    if (state.name === "moving") return `${state.copies ? "Copy" : "Move"} by ${state.by.join(", ")} · Esc cancels`;
    const name = layers.nameOf(layer.index);
    if (selected) return `${nameOfTiles(selected.cells)} on ${name} · Drag to move · Alt+drag copies · X and Y flip`;
    return `Click or drag to select tiles on ${name} · Shift adds`;
  }

  /** The layer in use, if it has tiles that may be edited. */
  get layer(): Layer | undefined {
    const { layers, brush, mirror } = this.editor;
    return layers.active === "objects" || brush.obstacle ? undefined : mirror.draft?.level.layers[layers.active];
  }

  get selected(): Tiles | undefined {
    const { chosen, layer } = this;
    const inputs = [chosen, layer];
    if (this.memo?.inputs.every((input, index) => input === inputs[index])) return this.memo.tiles;
    const points = layer && chosen?.layer === layer.index ? chosen.points : [];
    const cells = layer
      ? points.map((point) => cellAt(latticeOf(layer), point)).filter((cell) => tileAt(layer, cell))
      : [];
    this.memo = { inputs, tiles: layer && cells.length > 0 ? { layer: layer.index, cells } : undefined };
    return this.memo.tiles;
  }

  select(cells: readonly Cell[], layer = this.layer): void {
    const distinct = [...new Map(cells.map((cell) => [keyOfCell(cell), cell])).values()];
    const points = layer ? distinct.map((cell) => centreOf(boundsOfCell(latticeOf(layer), cell))) : [];
    if (points.length <= MOST_CELLS) this.chosen = layer && { layer: layer.index, points };
    else if (!this.isBusy) this.editor.send({ type: "tell", text: `At most ${MOST_CELLS} tiles can be selected.` });
  }

  /** Leaves selected what the gesture has placed. */
  perform(gesture: (draft: Draft) => TileEdit | undefined): void {
    const { layer } = this;
    this.editor.perform((draft) => {
      const edit = gesture(draft);
      if (edit) this.select(edit.cells, layer);
      return edit?.operations.length ? { label: edit.label, operations: edit.operations, selection: [] } : undefined;
    });
  }

  preview(): Preview {
    const { state, layer, selected } = this;
    const marquee = state.name === "marquee" ? state.area : undefined;
    if (!layer || !selected) return { marquee };
    const marks = this.marks.get(selected) ?? {
      tinted: selected.cells.map((cell) => boundsOfCell(latticeOf(layer), cell)),
      outlines: rimOf(layer, selected.cells),
    };
    this.marks.set(selected, marks);
    if (state.name !== "moving") return { marquee, ...marks };
    const [across, up] = [state.by[0] * layer.cell[0], state.by[1] * layer.cell[1]];
    const outlines = marks.outlines?.map((side) => shift(side, across, up));
    const ghosts = selected.cells
      .flatMap((cell) => tileAt(layer, cell) ?? [])
      .map(({ kind, x, y }) => ({ kind, x: x + across, y: y + up }));
    const gesture = (draft: Draft): TileEdit | undefined => moveTiles(draft, selected, state.by, state.copies);
    return { ghosts, outlines, fades: state.copies ? undefined : state.fades, gesture };
  }

  cursor(): string {
    const { state, editor } = this;
    if (state.name === "moving") return state.copies ? "copy" : "move";
    if (!this.layer) return "not-allowed";
    return !this.isBusy && editor.aim && this.holds(editor.aim) ? "move" : "crosshair";
  }

  press({ point, extends: adds, alt }: Pointer): void {
    const { layer, selected, editor } = this;
    if (!layer || !editor.level) return;
    if (selected && !adds && this.holds(point)) {
      const fades = tileSurface(editor.level, layer).paint(selected.cells).removes;
      this.state = { name: "moving", from: cellAt(latticeOf(layer), point), by: [0, 0], copies: alt, fades };
    } else
      this.state = { name: "marquee", from: point, area: boundsOf([point]), kept: (adds && selected?.cells) || [] };
  }

  move({ point, alt }: Pointer): void {
    const { state, layer } = this;
    if (!layer) return;
    if (state.name === "moving") {
      const [column, row] = cellAt(latticeOf(layer), point);
      this.state = { ...state, by: [column - state.from[0], row - state.from[1]], copies: state.copies || alt };
    } else if (state.name === "marquee") {
      const area = boundsOf([state.from, point]);
      this.state = { ...state, area };
      this.select([...state.kept, ...cellsIn(layer, area)]);
    }
  }

  release(): void {
    const { state, selected, layer } = this;
    this.state = IDLE;
    if (state.name === "moving" && selected)
      this.perform((draft) => moveTiles(draft, selected, state.by, state.copies));
    if (state.name === "marquee" && layer) this.select([...state.kept, ...cellsIn(layer, state.area)]);
  }

  cancel(): void {
    if (this.state.name === "marquee") this.select(this.state.kept);
    this.state = IDLE;
  }

  private holds(point: Point): boolean {
    const [column, row] = this.layer ? cellAt(latticeOf(this.layer), point) : [];
    return this.selected?.cells.some((cell) => cell[0] === column && cell[1] === row) ?? false;
  }
}
