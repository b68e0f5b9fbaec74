import { alpha, blue, green, red, rgba, type Color } from "../base/color";
import { DOTS_ACROSS, DOTS_DOWN, type Size } from "./camera";
import { Extents } from "./extents";

/** A colour that is more than half see-through paints nothing. */
const OPAQUE = 128;

/** From this length on, a native fill is quicker than a loop. */
const LONG_RUN = 24;

/** A picture from the top row down. A pixel that is 0 has not been painted. */
export class Pixels {
  readonly data: Uint32Array;
  /** In cells. */
  readonly painted: Extents;
  /** See `Camera`. */
  isSharp = false;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint32Array(width * height);
    this.painted = new Extents(Math.ceil(width / DOTS_ACROSS), Math.ceil(height / DOTS_DOWN));
  }

  /** Itself, cleared, if it has the size. */
  blankFor({ columns, rows }: Size): Pixels {
    const [width, height] = [columns * DOTS_ACROSS, rows * DOTS_DOWN];
    if (this.width !== width || this.height !== height) return new Pixels(width, height);
    this.clear();
    return this;
  }

  clear(): void {
    const band = DOTS_DOWN * this.width;
    this.painted.forEach((row) => this.data.fill(0, row * band, (row + 1) * band));
    this.painted.clear();
  }

  /** Paints the pixels of a row from `from` to `to`, as far as they are in the picture. */
  paint(row: number, from: number, to: number, color: Color): void {
    const { data, width } = this;
    if (!(row >= 0 && row < this.height && from < width && to >= 0 && from <= to) || alpha(color) < OPAQUE) return;
    const first = Math.max(from, 0) | 0;
    const last = Math.min(to, width - 1) | 0;
    const start = (row | 0) * width;
    this.painted.include(row >> 2, first >> 1, (last >> 1) + 1);
    if (alpha(color) < 255) {
      for (let at = start + first; at <= start + last; at++) data[at] = blend(color, data[at] ?? 0);
    } else if (last - first >= LONG_RUN) data.fill(color, start + first, start + last + 1);
    else for (let at = start + first; at <= start + last; at++) data[at] = color;
  }
}

function blend(over: Color, under: Color): Color {
  const share = alpha(over) / 255;
  const mix = (channel: (color: Color) => number): number =>
    Math.round(channel(over) * share + channel(under) * (1 - share));
  return rgba(mix(red), mix(green), mix(blue));
}
