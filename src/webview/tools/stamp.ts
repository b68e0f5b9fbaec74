import type { Point } from "../../engine/base/geometry";
import { boxAround } from "../../engine/edit/boxes";
import { draftOfClip } from "../../engine/edit/clipboard/clip";
import { contentsOf, paste, thingsIn } from "../../engine/edit/clipboard/paste";
import type { Draft, Edit } from "../../engine/edit/edit";
import type { Selection } from "../../engine/edit/selection";
import { applyOperations } from "../../engine/json/edit/operations";
import type { Stamp } from "../clips";
import type { Editor } from "../editor";
import type { Pointer, Preview, Tool } from "./tool";

/** "carrying" is a drag out of the palette, which places one. "armed" places one at each click. */
type State = "armed" | "pressing" | "carrying";

export class StampTool implements Tool {
  /** The stamp as it has been flipped and turned in the hand. */
  private clip: Draft;

  constructor(
    private readonly editor: Editor,
    readonly stamp: Stamp,
    private state: State = "armed",
  ) {
    this.clip = stamp.clip;
  }

  get isBusy(): boolean {
    return this.state !== "armed";
  }

  get hint(): string {
    const { name } = this.stamp;
    const turning = this.clip.level.layers.length > 0 ? "" : "R rotates · ";
    const ready = this.isBusy
      ? `Release to place ${name}`
      : `Click to place ${name} · X and Y flip · ${turning}Esc stops`;
    return this.editor.clips.obstacleTo(this.clip) ?? ready;
  }

  /** Changes what is in the hand, and not the stamp that is kept. */
  reshape(gesture: (clip: Draft, contents: Selection) => Edit | undefined): void {
    const { clip, stamp } = this;
    const operations = gesture(clip, contentsOf(clip.level))?.operations ?? [];
    this.clip = draftOfClip(applyOperations(clip.data, operations), stamp.files) ?? clip;
  }

  preview(pointer: Point | undefined): Preview {
    if (!pointer || this.editor.clips.obstacleTo(this.clip)) return {};
    const by = this.editor.clips.shiftTo(this.clip, pointer);
    const ghosts = thingsIn(this.clip.level).map(({ kind, x, y }) => ({ kind, x: x + by[0], y: y + by[1] }));
    return { ghosts, outlines: [boxAround(ghosts)], gesture: this.isBusy ? this.placing(by) : undefined };
  }

  cursor({ ghosts }: Preview): string {
    return ghosts ? "crosshair" : "not-allowed";
  }

  press(): void {
    this.state = "pressing";
  }

  move(): void {
    // The ghosts follow the pointer in every state.
  }

  release({ point, isOnCanvas }: Pointer): void {
    const { state, editor, clip } = this;
    this.state = "armed";
    if (state === "armed" || !isOnCanvas || editor.clips.obstacleTo(clip)) return;
    editor.perform(this.placing(editor.clips.shiftTo(clip, point)));
    if (state === "carrying") editor.useTool();
  }

  cancel(): void {
    this.state = "armed";
  }

  private placing(by: Point): (draft: Draft) => Edit | undefined {
    const { name, isHome } = this.stamp;
    return (draft) => paste(draft, this.clip, by, { label: `Stamp ${name}`, isHome, layer: this.editor.clips.layer });
  }
}
