import type { Selection, Target } from "../../engine/edit/selection";
import type { Bounds, Point } from "../../engine/geometry";
import type { Thing } from "../../engine/level/level";

export interface Pointer {
  /** In the level. */
  readonly point: Point;
  readonly pixel: Point;
  readonly isOnCanvas: boolean;
  /** Shift, Ctrl or Cmd is held. */
  readonly extends: boolean;
}

/** What a tool adds to the picture. The level itself changes only when the gesture ends. */
export interface Preview {
  readonly hovered?: Target;
  readonly moving?: { readonly targets: Selection; readonly by: Point };
  readonly ghost?: Thing;
  readonly marquee?: Bounds;
}

/** A state machine that turns the pointer's moves into edits. */
export interface Tool {
  /** Whether a gesture is under way, between a press and its release. */
  readonly isBusy: boolean;
  readonly hint: string;
  /** `pointer` is absent while it is off the canvas. */
  preview(pointer: Point | undefined): Preview;
  /** A CSS cursor. */
  cursor(preview: Preview): string;
  press(pointer: Pointer): void;
  move(pointer: Pointer): void;
  release(pointer: Pointer): void;
  /** Ends the gesture under way, and leaves no trace of it. */
  cancel(): void;
}

const DRAG_PIXELS = 4;

/** Whether the pointer has gone further than a click wobbles. */
export function hasTravelled(from: Pointer, to: Pointer): boolean {
  return Math.hypot(to.pixel[0] - from.pixel[0], to.pixel[1] - from.pixel[1]) >= DRAG_PIXELS;
}
