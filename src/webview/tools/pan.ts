import type { Point } from "../../engine/base/geometry";
import type { Editor } from "../editor";
import { pinned } from "../view";
import type { Pointer, Preview, Tool } from "./tool";

type State = { readonly name: "idle" } | { readonly name: "panning"; readonly grabbed: Point };

/** Borrows the pointer from the chosen tool, for the middle button and while Space is held. */
export class PanTool implements Tool {
  private state: State = { name: "idle" };

  readonly hint = "Drag to pan";
  isKeyHeld = false;

  constructor(private readonly editor: Editor) {}

  get isBusy(): boolean {
    return this.state.name === "panning";
  }

  preview(): Preview {
    return {};
  }

  cursor(): string {
    return this.isBusy ? "grabbing" : "grab";
  }

  press({ point }: Pointer): void {
    this.state = { name: "panning", grabbed: point };
  }

  move({ pixel }: Pointer): void {
    if (this.state.name === "panning") this.editor.setView(pinned(this.editor.view, this.state.grabbed, pixel));
  }

  release(): void {
    this.cancel();
  }

  cancel(): void {
    this.state = { name: "idle" };
  }
}
