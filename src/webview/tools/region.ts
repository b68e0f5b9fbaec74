import { type Bounds, boundsOf, type Point } from "../../engine/base";
import { gameOf } from "../../engine/games";
import type { Core } from "../state/core";
import { tracked } from "../state/signals";
import { visibleArea } from "../view";
import { hasTravelled, type Pointer, type Preview, type Tool } from "./tool";

/** Marks a region, which the extension then generates again. */
export class RegionTool implements Tool {
  @tracked private accessor drag: { readonly from: Pointer; readonly to: Pointer } | undefined;

  readonly hint = "Drag over the region to generate again · Esc stops";

  constructor(private readonly core: Core) {}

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
    if (this.drag) this.drag = { ...this.drag, to: pointer };
  }

  release(): void {
    const { area } = this;
    this.drag = undefined;
    if (area) this.core.send({ type: "regenerate", area });
  }

  cancel(): void {
    this.drag = undefined;
  }

  /** In a runner level, all between its sides. */
  private get area(): Bounds | undefined {
    const { drag, core } = this;
    if (!drag || !hasTravelled(drag.from, drag.to)) return undefined;
    const snapped = ({ point: [x, y] }: Pointer): Point => [Math.round(x), core.grid.nearest(1, y)];
    const area = boundsOf([snapped(drag.from), snapped(drag.to)]);
    return core.level && gameOf(core.level).runsByItself
      ? { ...visibleArea(core.view), left: area.left, right: area.right }
      : area;
  }
}
