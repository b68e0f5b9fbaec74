import { place } from "../../engine/edit/place";
import { snapPlace } from "../../engine/edit/snap";
import type { Point } from "../../engine/geometry";
import type { Thing } from "../../engine/level/level";
import type { Editor } from "../editor";
import type { Pointer, Preview, Tool } from "./tool";

/** "carrying" is a drag out of the palette, which places one. "armed" places one at each click. */
type State = "armed" | "pressing" | "carrying";

export class PlaceTool implements Tool {
  constructor(
    private readonly editor: Editor,
    readonly prefab: string,
    private state: State = "armed",
  ) {}

  get isBusy(): boolean {
    return this.state !== "armed";
  }

  get hint(): string {
    return this.isBusy ? `Release to place ${this.prefab}` : `Click to place ${this.prefab} · Esc or right-click stops`;
  }

  preview(pointer: Point | undefined): Preview {
    return { ghosts: [pointer && this.ghostAt(pointer)].filter((ghost) => ghost !== undefined) };
  }

  cursor({ ghosts }: Preview): string {
    return ghosts?.length ? "crosshair" : "not-allowed";
  }

  press(): void {
    this.state = "pressing";
  }

  move(): void {
    // The ghost follows the pointer in every state.
  }

  release({ point, isOnCanvas }: Pointer): void {
    const { state, editor } = this;
    this.state = "armed";
    const ghost = state !== "armed" && isOnCanvas && this.ghostAt(point);
    if (!ghost) return;
    editor.perform((draft) => place(draft, this.prefab, [ghost.x, ghost.y]));
    if (state === "carrying") editor.useTool();
  }

  cancel(): void {
    this.state = "armed";
  }

  private ghostAt(point: Point): Thing | undefined {
    const kind = this.editor.mirror.draft?.level.prefabs.get(this.prefab)?.kind;
    if (!kind) return undefined;
    const [x, y] = snapPlace(kind, point, this.editor.grid);
    return { kind, x, y };
  }
}
