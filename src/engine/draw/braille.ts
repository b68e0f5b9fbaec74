// Pixels to Braille cells, one pixel to a dot.
import { blue, green, red, rgba, type Color } from "../color";
import { clamp } from "../geometry";
import { DOTS_ACROSS, DOTS_DOWN } from "./camera";
import type { Cells, Region } from "./cells";
import type { Pixels } from "./pixels";

// In reading order. The bottom two dots joined Braille last, so their bits are out of order.
const DOT_BITS = Uint8Array.of(0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80);

/** Each lit dot also lights its neighbours, but only within the cell: across cells that would close narrow gaps. */
function thicken(dots: number): number {
  const neighbours = (dot: number): number[] => [dot, dot ^ 1, dot - DOTS_ACROSS, dot + DOTS_ACROSS];
  const isNearLit = (dot: number): boolean => neighbours(dot).some((other) => dots & (DOT_BITS[other] ?? 0));
  return DOT_BITS.reduce((all, bit, dot) => (isNearLit(dot) ? all | bit : all), 0);
}

const GLYPHS = Array.from({ length: 256 }, (_, dots) => String.fromCharCode(0x2800 + thicken(dots)));

export function isLit(pixel: Color): boolean {
  const [r, g, b] = [red(pixel), green(pixel), blue(pixel)];
  return r + g + b > 90 || Math.max(r, g, b) - Math.min(r, g, b) > 35;
}

/** Dots cover little of a cell, so their colour is given more contrast and more light. */
function heighten(channel: number): number {
  return Math.round(255 * clamp(((channel / 255 - 0.5) * 1.45 + 0.5) * 1.25, 0, 1));
}

/** Writes the lit cells of `pixels` into `region`, whose size they match. */
export function encodeBraille({ data, width }: Pixels, cells: Cells, region: Region): void {
  for (let row = 0; row < region.rows; row++) {
    for (let column = 0; column < region.columns; column++) {
      const corner = row * DOTS_DOWN * width + column * DOTS_ACROSS;
      let [dots, count, r, g, b] = [0, 0, 0, 0, 0];
      for (let dot = 0; dot < 8; dot++) {
        const pixel = data[corner + (dot >> 1) * width + (dot & 1)] ?? 0;
        if (pixel === 0 || !isLit(pixel)) continue;
        dots |= DOT_BITS[dot] ?? 0;
        count++;
        r += red(pixel);
        g += green(pixel);
        b += blue(pixel);
      }
      if (count === 0) continue;
      const at = (region.row + row) * cells.columns + region.column + column;
      cells.glyphs[at] = GLYPHS[dots] ?? " ";
      cells.colors[at] = rgba(heighten(r / count), heighten(g / count), heighten(b / count));
    }
  }
}
