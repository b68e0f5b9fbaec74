import type { Point } from "../../engine/base";
import {
  boxAround,
  contentsOf,
  type Draft,
  draftOfClip,
  type Edit,
  paste,
  type Selection,
  thingsIn,
} from "../../engine/edit";
import { applyOperations } from "../../engine/json";
import type { Clips, Stamp } from "../state/clips";
import type { Core } from "../state/core";
import { tracked } from "../state/signals";
import { type Pointer, type Preview, shifted, Tool } from "./tool";

/** It places one at each click. */
export class StampTool extends Tool<{ readonly onPlaced?: () => void }> {
  /** The stamp as it has been flipped and turned in the hand. */
  @tracked private accessor reshaped: Draft | undefined;

  constructor(
    core: Core,
    private readonly clips: Clips,
    readonly stamp: Stamp,
  ) {
    super(core);
  }

  private get clip(): Draft {
    return this.reshaped ?? this.stamp.clip;
  }

  get hint(): string {
    const { name } = this.stamp;
    const turning = this.clip.level.layers.length > 0 ? "" : "R rotates · ";
    const ready = this.isBusy
      ? `Release to place ${name}`
      : `Click to place ${name} · X and Y flip · ${turning}Esc stops`;
    return this.clips.obstacleTo(this.clip) ?? ready;
  }

  /** Changes what is in the hand, and not the stamp that is kept. */
  reshape(gesture: (clip: Draft, contents: Selection) => Edit | undefined): void {
    const { clip, stamp } = this;
    const operations = gesture(clip, contentsOf(clip.level))?.operations ?? [];
    this.reshaped = draftOfClip(applyOperations(clip.data, operations), stamp.files) ?? clip;
  }

  preview(): Preview {
    const { point } = this.core;
    if (!point || this.clips.obstacleTo(this.clip)) return {};
    const by = this.clips.shiftTo(this.clip, point);
    const ghosts = shifted(thingsIn(this.clip.level), by);
    return { ghosts, outlines: [boxAround(ghosts)], gesture: this.isBusy ? this.placing(by) : undefined };
  }

  cursor({ ghosts }: Preview): string {
    return ghosts ? "crosshair" : "not-allowed";
  }

  /** Starts a drag out of the palette. */
  carry(onPlaced: () => void): void {
    this.state = { onPlaced };
  }

  press(): void {
    this.state = {};
  }

  release({ point, isOnCanvas }: Pointer): void {
    const { state: drag, clips, clip } = this;
    this.cancel();
    if (!drag || !isOnCanvas || clips.obstacleTo(clip)) return;
    this.core.perform(this.placing(clips.shiftTo(clip, point)));
    drag.onPlaced?.();
  }

  private placing(by: Point): (draft: Draft) => Edit | undefined {
    const { name, isHome } = this.stamp;
    return (draft) => paste(draft, this.clip, by, { label: `Stamp ${name}`, isHome, layer: this.clips.layer });
  }
}
