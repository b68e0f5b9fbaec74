import type { Point } from "../../engine/base";
import type { Core } from "../state/core";
import { tracked } from "../state/signals";
import { pinned } from "../view";
import type { Pointer, Preview, Tool } from "./tool";

/** Borrows the pointer from the chosen tool, for the middle button and while Space is held. */
export class PanTool implements Tool {
  @tracked private accessor grabbed: Point | undefined;

  readonly hint = "Drag to pan";
  @tracked accessor isKeyHeld = false;

  constructor(private readonly core: Core) {}

  get isBusy(): boolean {
    return this.grabbed !== undefined;
  }

  preview(): Preview {
    return {};
  }

  cursor(): string {
    return this.isBusy ? "grabbing" : "grab";
  }

  press({ point }: Pointer): void {
    this.grabbed = point;
  }

  move({ pixel }: Pointer): void {
    if (this.grabbed) this.core.view = pinned(this.core.view, this.grabbed, pixel);
  }

  release(): void {
    this.cancel();
  }

  cancel(): void {
    this.grabbed = undefined;
  }
}
