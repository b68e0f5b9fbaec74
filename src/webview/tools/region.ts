import { type Bounds, boundsOf, type Point } from "../../engine/base";
import { gameOf } from "../../engine/games";
import { visibleArea } from "../view";
import { hasTravelled, type Pointer, type Preview, Tool } from "./tool";

/** Marks a region, which the extension then generates again. */
export class RegionTool extends Tool<{ readonly from: Pointer; readonly to: Pointer }> {
  readonly hint = "Drag over the region to generate again · Esc stops";

  preview(): Preview {
    return { marquee: this.area };
  }

  cursor(): string {
    return "crosshair";
  }

  press(from: Pointer): void {
    this.state = { from, to: from };
  }

  override move(pointer: Pointer): void {
    if (this.state) this.state = { ...this.state, to: pointer };
  }

  release(): void {
    const { area } = this;
    this.state = undefined;
    if (area) this.core.send({ type: "regenerate", area });
  }

  /** In a runner level, all between its sides. */
  private get area(): Bounds | undefined {
    const { state: drag, core } = this;
    if (!drag || !hasTravelled(drag.from, drag.to)) return undefined;
    const snapped = ({ point: [x, y] }: Pointer): Point => [Math.round(x), core.grid.nearest(1, y)];
    const area = boundsOf([snapped(drag.from), snapped(drag.to)]);
    return core.level && gameOf(core.level).runsByItself
      ? { ...visibleArea(core.view), left: area.left, right: area.right }
      : area;
  }
}
