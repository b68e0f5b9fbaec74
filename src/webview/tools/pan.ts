import type { Point } from "../../engine/base";
import { tracked } from "../state/signals";
import { pinned } from "../view";
import { type Pointer, type Preview, Tool } from "./tool";

/** Borrows the pointer from the chosen tool, for the middle button and while Space is held. Its state is the grabbed point. */
export class PanTool extends Tool<Point> {
  readonly hint = "Drag to pan";
  @tracked accessor isKeyHeld = false;

  preview(): Preview {
    return {};
  }

  cursor(): string {
    return this.isBusy ? "grabbing" : "grab";
  }

  press({ point }: Pointer): void {
    this.state = point;
  }

  override move({ pixel }: Pointer): void {
    if (this.state) this.core.view = pinned(this.core.view, this.state, pixel);
  }

  release(): void {
    this.cancel();
  }
}
