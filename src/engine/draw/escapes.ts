// Cells to the text that makes a terminal show them.
import { blue, green, red, rgba, type Color } from "../color";
import type { Cells } from "./cells";
import { TWO_COLORS } from "./half-blocks";

export const CSI = "\x1b[";

/** VS Code shifts colours that lack contrast with their background, so the theme's own can't be used. */
export const BACKGROUND = rgba(10, 12, 20);

export const DEPTHS = ["24-bit", "256", "none"] as const;

/** How many colours the terminal takes. */
export type Depth = (typeof DEPTHS)[number];

/** The nearest of the 256 colours: in their cube, whose levels are 0, 95, 135 … 255, or among their greys. */
function indexOf(color: Color): number {
  const channels = [red(color), green(color), blue(color)];
  const steps = channels.map((value) => (value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40))));
  const grey = Math.min(23, Math.max(0, Math.round((channels.reduce((sum, value) => sum + value) / 3 - 8) / 10)));
  const error = (levels: readonly number[]): number =>
    channels.reduce((sum, value, channel) => sum + (value - (levels[channel] ?? 0)) ** 2, 0);
  const isGrey = error(channels.map(() => 8 + 10 * grey)) < error(steps.map((step) => step && 55 + 40 * step));
  return isGrey ? 232 + grey : steps.reduce((index, step) => index * 6 + step) + 16;
}

/** Writes cells, and remembers the terminal's colours so as to change them only when it must. */
class Pen {
  private color = 0;
  private background = -1;

  constructor(private readonly depth: Depth) {}

  fill(background: Color): string {
    if (background === this.background) return "";
    return this.set(48, (this.background = background) || BACKGROUND);
  }

  write({ glyphs, colors, backgrounds }: Cells, at: number): string {
    const [glyph, color] = [glyphs[at] ?? " ", colors[at] ?? 0];
    const ink = color === 0 || color === this.color ? "" : this.set(38, (this.color = color));
    const shown = glyph !== TWO_COLORS ? glyph : this.depth === "none" ? "█" : "▀";
    return this.fill(backgrounds[at] ?? 0) + ink + shown;
  }

  private set(layer: 38 | 48, color: Color): string {
    if (this.depth === "none") return "";
    return `${CSI}${layer};${this.depth === "256" ? `5;${indexOf(color)}` : `2;${red(color)};${green(color)};${blue(color)}`}m`;
  }
}

/** Terminals agree on the width of these. After any other, the cursor is placed anew. */
const SURE_WIDTH = /^[ -~\u2500-\u259f\u2800-\u28ff\u{f0000}]$/u;

/** What turns a terminal that shows `shown` into one that shows `cells`. With no `shown`, it starts afresh. */
export function changes(shown: Cells | undefined, cells: Cells, depth: Depth = "24-bit"): string {
  const { columns, glyphs, colors, backgrounds } = cells;
  const pen = new Pen(depth);
  const isShown = shown
    ? (at: number) =>
        shown.glyphs[at] === glyphs[at] &&
        (depth === "none" || (shown.colors[at] === colors[at] && shown.backgrounds[at] === backgrounds[at]))
    : (at: number) => glyphs[at] === " " && backgrounds[at] === 0;
  // VS Code takes "erase all" as a scroll, which leaves the rows that were empty without our background.
  let output = shown ? "" : `${CSI}0m${pen.fill(0)}${CSI}H${CSI}J`;
  for (let row = 0; row < cells.rows; row++) {
    let cursor = NaN;
    for (let column = 0, at = row * columns; column < columns; column++, at++) {
      if (isShown(at) || glyphs[at] === "") continue;
      if (cursor < column) output += `${CSI}${column - cursor > 1 ? column - cursor : ""}C`;
      else if (cursor !== column) output += `${CSI}${row + 1};${column + 1}H`;
      output += pen.write(cells, at);
      cursor = SURE_WIDTH.test(glyphs[at] ?? "") ? column + 1 : NaN;
    }
  }
  return output;
}

/** One line for each row, for printing. */
export function toLines(cells: Cells, depth: Depth): string[] {
  return Array.from({ length: cells.rows }, (_, row) => {
    const pen = new Pen(depth);
    const line = Array.from({ length: cells.columns }, (_, column) => pen.write(cells, row * cells.columns + column));
    return line.join("") + (depth === "none" ? "" : `${CSI}0m`);
  });
}
