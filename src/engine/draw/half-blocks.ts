// Pixels to cells of two blocks each, for fonts that draw Braille badly.
import { blue, green, red, rgba, type Color } from "../base/color";
import { isLit } from "./braille";
import { DOTS_ACROSS, DOTS_DOWN } from "./camera";
import type { Cells, Region } from "./cells";
import type { Pixels } from "./pixels";

/** The mean of the lit ones among four pixels, or 0. One is enough, so that nothing thin is lost. */
function blockAt({ data, width }: Pixels, corner: number): Color {
  let [count, r, g, b] = [0, 0, 0, 0];
  for (let dot = 0; dot < 4; dot++) {
    const pixel = data[corner + (dot >> 1) * width + (dot & 1)] ?? 0;
    if (!isLit(pixel)) continue;
    count++;
    r += red(pixel);
    g += green(pixel);
    b += blue(pixel);
  }
  return count === 0 ? 0 : rgba(r / count, g / count, b / count);
}

export function encodeHalfBlocks(pixels: Pixels, cells: Cells, region: Region): void {
  pixels.painted.forEach((row, first, end) => {
    cells.written.include(region.row + row, region.column + first, region.column + end);
    for (let column = first; column < end; column++) {
      const corner = row * DOTS_DOWN * pixels.width + column * DOTS_ACROSS;
      const [upper, lower] = [blockAt(pixels, corner), blockAt(pixels, corner + 2 * pixels.width)];
      if (upper === 0 && lower === 0) continue;
      const at = (region.row + row) * cells.columns + region.column + column;
      cells.glyphs[at] = upper === 0 ? "▄" : lower === 0 ? "▀" : upper === lower ? "█" : TWO_COLORS;
      cells.colors[at] = upper || lower;
      // Under a full block too, as some fonts leave a gap between its rows.
      if (upper !== 0 && lower !== 0) cells.backgrounds[at] = lower;
    }
  });
}

/** Stands for an upper block on a background, which without colours must become a full one. */
export const TWO_COLORS = "\u{f0000}";
