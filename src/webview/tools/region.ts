import { boundsOf, type Bounds, type Point } from "../../engine/base/geometry";
import { gameOf } from "../../engine/games/games";
import type { Editor } from "../editor";
import { visibleArea } from "../view";
import { hasTravelled, type Pointer, type Preview, type Tool } from "./tool";

/** Marks a region, which the extension then generates again. */
export class RegionTool implements Tool {
  private drag: { readonly from: Pointer; to: Pointer } | undefined;

  readonly hint = "Drag over the region to generate again · Esc stops";

  constructor(private readonly editor: Editor) {}

  get isBusy(): boolean {
    return this.drag !== undefined;
  }

  preview(): Preview {
    return { marquee: this.area };
  }

  cursor(): string {
    return "crosshair";
  }

  press(from: Pointer): void {
    this.drag = { from, to: from };
  }

  move(pointer: Pointer): void {
    if (this.drag) this.drag.to = pointer;
  }

  release(): void {
    const { area } = this;
    this.drag = undefined;
    if (area) this.editor.send({ type: "regenerate", area });
  }

  cancel(): void {
    this.drag = undefined;
  }

  /** In a runner level, all between its sides. */
  private get area(): Bounds | undefined {
    const { drag, editor } = this;
    if (!drag || !hasTravelled(drag.from, drag.to)) return undefined;
    const snapped = ({ point: [x, y] }: Pointer): Point => [Math.round(x), editor.grid.nearest(1, y)];
    const area = boundsOf([snapped(drag.from), snapped(drag.to)]);
    return editor.level && gameOf(editor.level).runsByItself
      ? { ...visibleArea(editor.view), left: area.left, right: area.right }
      : area;
  }
}
