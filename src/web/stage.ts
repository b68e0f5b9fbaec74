// The canvas, whose pixels are those of the device.
import { type Ink, type Inks, paint } from "../browser/paint";
import { cached, type Color, type Point, toCss } from "../engine/base";
import type { Picture } from "../engine/session";

/** Of a level with no `background`, from top to bottom. Dark, as a terminal's is, for which its colours were chosen. */
const SKY = ["#0a0c1a", "#1b2140"] as const;

/** A level's signs are at least so many CSS pixels high, and so large that this many lines fill the picture. */
const [LEAST_FONT, LINES] = [14, 32];

const inks = new Map<Color, Ink>();

/** Each colour as it is written. */
const PLAIN: Inks = {
  hasEdges: false,
  codeFont: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
  inkOf: (color) =>
    cached(inks, color, () => {
      const fill = toCss(color);
      return { fill, edge: fill, seam: fill, text: fill, isFaint: false };
    }),
};

export class Stage {
  private readonly canvas = document.createElement("canvas");
  private readonly context = this.canvas.getContext("2d", { alpha: false });
  /** In CSS pixels. */
  private room: Point;

  constructor(holder: HTMLElement) {
    holder.append(this.canvas);
    const measure = (): Point => {
      const { width, height } = holder.getBoundingClientRect();
      return [width, height];
    };
    this.room = measure();
    new ResizeObserver(() => (this.room = measure())).observe(holder);
  }

  /** The room that there is, in pixels of the device. */
  get window(): Point {
    const [width, height] = this.room;
    return [Math.max(1, Math.round(width * devicePixelRatio)), Math.max(1, Math.round(height * devicePixelRatio))];
  }

  draw({ width, height, scale, view, background, list }: Picture): void {
    const { canvas, context, window } = this;
    if (!context) throw new Error("this browser has no canvas");
    if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
    const place = { left: (window[0] - width) >> 1, top: (window[1] - height) >> 1, width, height };
    for (const [side, pixels] of Object.entries(place))
      canvas.style.setProperty(side, `${pixels / devicePixelRatio}px`);
    if (background === undefined || (background & 0xff) < 0xff) {
      const sky = context.createLinearGradient(0, 0, 0, height);
      SKY.forEach((color, at) => sky.addColorStop(at, color));
      context.fillStyle = sky;
      context.fillRect(0, 0, width, height);
    }
    if (background !== undefined) {
      context.fillStyle = toCss(background);
      context.fillRect(0, 0, width, height);
    }
    const leastFont = Math.max(LEAST_FONT * devicePixelRatio, Math.min(width, height) / LINES);
    paint(
      context,
      list,
      { left: view.left, top: view.top, scale, width, height, isSteady: true },
      { ...PLAIN, leastFont },
    );
  }
}
