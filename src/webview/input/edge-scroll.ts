// Scrolls the view while a drag is held at its edge.
import { clamp, type Point } from "../../engine/base";
import type { Editor } from "../editor";
import { scrolled } from "../view";

/** In pixels: the band along each edge, and how far past its start the speed goes on rising. */
const [BAND, DEEPEST] = [16, 120];

/** Pixels a second, for each pixel of depth. */
const SPEED = 12;

/** In pixels. A drag that starts in the band must go this much further out, or a stroke along an edge would drift. */
const SLACK = 8;

/** In milliseconds. A stroke that only ends near the edge, or brushes it, is let go before that. */
const DWELL = 250;

/** In seconds, so that the view doesn't leap after a stall. */
const LONGEST_FRAME = 0.1;

export class EdgeScroll {
  private from: Point | undefined;
  private pixel: Point | undefined;
  private frame = 0;

  /** `onScroll` tells the tool that the pointer is now over another place. */
  constructor(
    private readonly editor: Editor,
    private readonly onScroll: () => void,
  ) {}

  press(pixel: Point): void {
    this.from = pixel;
  }

  follow(pixel: Point, isOnCanvas: boolean): void {
    const isDragging = this.editor.tools.isBusy;
    if (!isDragging) this.from = undefined;
    // A drag out of the palette crosses the band on its way in, and is given up by going back.
    const isFromPalette = isDragging && !this.from;
    const { width, height } = this.editor.view;
    const isPast = isFromPalette && (!isOnCanvas || pixel[0] < BAND);
    this.pixel = isDragging && !isPast && width > 4 * BAND && height > 4 * BAND ? pixel : undefined;
    if (this.frame === 0) this.schedule(performance.now() + DWELL);
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    [this.from, this.pixel, this.frame] = [undefined, undefined, 0];
  }

  /** How far the pointer is into the band or beyond it, on each axis. */
  private get depth(): Point {
    const { from, pixel, editor } = this;
    const along = (axis: 0 | 1, side: number): number => {
      if (!pixel || !editor.tools.isBusy || editor.tools.pan.isBusy) return 0;
      const start = from?.[axis] ?? side / 2;
      const inside = clamp(pixel[axis], Math.min(BAND, start - SLACK), Math.max(side - BAND, start + SLACK));
      return clamp(pixel[axis] - inside, -DEEPEST, DEEPEST);
    };
    return [along(0, editor.view.width), along(1, editor.view.height)];
  }

  /** Scrolls for the time that passes from `since` on. */
  private schedule(since: number): void {
    if (this.depth.every((depth) => depth === 0)) return;
    this.frame = requestAnimationFrame(() => {
      const [now, [x, y], { editor }] = [performance.now(), this.depth, this];
      const pace = SPEED * Math.min((now - since) / 1000, LONGEST_FRAME);
      if (pace > 0 && (x !== 0 || y !== 0)) {
        editor.view = scrolled(editor.view, [x * pace, y * pace]);
        this.onScroll();
      }
      this.frame = 0;
      this.schedule(Math.max(now, since));
    });
  }
}
