import { move } from "../../engine/edit/move";
import { pickAt, pickIn } from "../../engine/edit/pick";
import { includes, joined, without, type Selection, type Target } from "../../engine/edit/selection";
import { anchorOf, snapShift } from "../../engine/edit/snap";
import { boundsOf, type Bounds, type Point } from "../../engine/geometry";
import type { Editor } from "../editor";
import { hasTravelled, type Pointer, type Preview, type Tool } from "./tool";

interface Press {
  readonly from: Pointer;
  readonly selectionBefore: Selection;
}

type State =
  | { readonly name: "idle" }
  | ({ readonly name: "pressingThing"; readonly target: Target } & Press)
  | ({ readonly name: "moving"; readonly anchor: Point; readonly by: Point } & Press)
  | ({ readonly name: "pressingSpace" } & Press)
  | ({ readonly name: "marquee"; readonly area: Bounds } & Press);

const PICK_PIXELS = 3;

export class SelectTool implements Tool {
  private state: State = { name: "idle" };

  constructor(private readonly editor: Editor) {}

  get isBusy(): boolean {
    return this.state.name !== "idle";
  }

  get hint(): string {
    if (this.isBusy) return "Esc cancels";
    if (this.editor.selection.length > 0) return "Drag or use the arrow keys to move · Delete removes";
    return "Click or drag to select · Space+drag pans · Wheel zooms";
  }

  preview(pointer: Point | undefined): Preview {
    const { state } = this;
    if (state.name === "moving") return { moving: { targets: this.editor.selection, by: state.by } };
    if (state.name === "marquee") return { marquee: state.area };
    return { hovered: pointer && this.pick(pointer) };
  }

  cursor({ hovered, moving }: Preview): string {
    return (hovered ?? moving) && this.editor.mirror.draft ? "move" : "default";
  }

  press(from: Pointer): void {
    const { editor } = this;
    const press = { from, selectionBefore: editor.selection };
    const target = this.pick(from.point);
    this.state = target ? { name: "pressingThing", target, ...press } : { name: "pressingSpace", ...press };
    if (target && includes(editor.selection, target)) return;
    editor.select(joined(from.extends ? editor.selection : [], target ? [target] : []));
  }

  move(pointer: Pointer): void {
    this.beginDrag(pointer);
    const { state, editor } = this;
    if (state.name === "moving") {
      const wish: Point = [pointer.point[0] - state.from.point[0], pointer.point[1] - state.from.point[1]];
      this.state = { ...state, by: snapShift(state.anchor, wish, editor.grid) };
    } else if (state.name === "marquee" && editor.level) {
      const area = boundsOf([state.from.point, pointer.point]);
      this.state = { ...state, area };
      editor.select(joined(state.from.extends ? state.selectionBefore : [], pickIn(editor.level, area)));
    }
  }

  release(): void {
    const { state, editor } = this;
    this.state = { name: "idle" };
    if (state.name === "moving") editor.perform((draft) => move(draft, editor.selection, state.by));
    // Only now is it clear that a press on a selected thing was a click, and not the start of a drag of them all.
    if (state.name === "pressingThing" && includes(state.selectionBefore, state.target)) {
      editor.select(state.from.extends ? without(editor.selection, [state.target]) : [state.target]);
    }
  }

  cancel(): void {
    const { state } = this;
    this.state = { name: "idle" };
    if (state.name === "marquee") this.editor.select(state.selectionBefore);
  }

  private beginDrag(pointer: Pointer): void {
    const { state } = this;
    const { draft } = this.editor.mirror;
    if (state.name === "idle" || !hasTravelled(state.from, pointer)) return;
    if (state.name === "pressingSpace") this.state = { ...state, name: "marquee", area: boundsOf([pointer.point]) };
    const anchor = state.name === "pressingThing" && draft && anchorOf(draft.level, state.target);
    if (anchor) this.state = { ...state, name: "moving", anchor, by: [0, 0] };
  }

  private pick(point: Point): Target | undefined {
    const { level, view } = this.editor;
    return level && pickAt(level, point, PICK_PIXELS / view.scale);
  }
}
