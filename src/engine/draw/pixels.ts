import { alpha, blue, green, red, rgba, type Color } from "../color";

/** A colour that is more than half see-through paints nothing. */
const OPAQUE = 128;

/** A picture from the top row down. A pixel that is 0 has not been painted. */
export class Pixels {
  readonly data: Uint32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint32Array(width * height);
  }

  /** Paints the pixels of a row from `first` to `last`, as far as they are in the picture. */
  paint(row: number, first: number, last: number, color: Color): void {
    if (row < 0 || row >= this.height || alpha(color) < OPAQUE) return;
    const { data, width } = this;
    const end = row * width + Math.min(last, width - 1);
    for (let at = row * width + Math.max(first, 0); at <= end; at++) {
      data[at] = alpha(color) === 255 ? color : blend(color, data[at] ?? 0);
    }
  }
}

function blend(over: Color, under: Color): Color {
  const share = alpha(over) / 255;
  const mix = (channel: (color: Color) => number): number =>
    Math.round(channel(over) * share + channel(under) * (1 - share));
  return rgba(mix(red), mix(green), mix(blue));
}
