// Cells to the text that makes a terminal show them.
import { blue, green, red, rgba, type Color } from "../base/color";
import { Cells } from "./cells";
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
    const glyph = glyphs[at] ?? " ";
    const color = colors[at] ?? 0;
    const ink = color === 0 || color === this.color ? "" : this.set(38, (this.color = color));
    const shown = glyph !== TWO_COLORS ? glyph : this.depth === "none" ? "█" : "▀";
    return this.fill(backgrounds[at] ?? 0) + ink + shown;
  }

  /** Moves over cells that stay as they are. A few spaces are shorter than the code for that. */
  skip({ colors, backgrounds }: Cells, from: number, to: number): string {
    let isBlank = to - from < 4;
    for (let at = from; isBlank && at < to; at++) isBlank = colors[at] === 0 && backgrounds[at] === this.background;
    return isBlank ? " ".repeat(to - from) : `${CSI}${to - from > 1 ? to - from : ""}C`;
  }

  private set(layer: 38 | 48, color: Color): string {
    if (this.depth === "none") return "";
    return `${CSI}${layer};${this.depth === "256" ? `5;${indexOf(color)}` : `2;${red(color)};${green(color)};${blue(color)}`}m`;
  }
}

/** Terminals agree on the width of these. After any other, the cursor is placed anew. */
const SURE_WIDTH = /^[ -~\u2500-\u259f\u2800-\u28ff\u{f0000}]$/u;

const isBraille = (glyph: string): boolean => glyph.length === 1 && glyph.charCodeAt(0) >> 8 === 0x28;

/** The first cell from `start` on that differs, or `end`. */
function nextChange(shown: Cells, cells: Cells, start: number, end: number, depth: Depth): number {
  const { glyphs, colors, backgrounds } = cells;
  const { glyphs: oldGlyphs, colors: oldColors, backgrounds: oldBackgrounds } = shown;
  const hasColors = depth !== "none";
  for (let at = start; at < end; at++) {
    const color = colors[at];
    if (hasColors && (color !== oldColors[at] || backgrounds[at] !== oldBackgrounds[at])) return at;
    if ((color !== 0 || !hasColors) && glyphs[at] !== oldGlyphs[at]) return at;
  }
  return end;
}

const UNKNOWN = -1;

/** Moves the cursor to a later row. An edge that scrolls changes cells one under the other, so that way is kept short. */
function jump(from: number, to: number, columns: number): string {
  const row = Math.floor(to / columns);
  const back = from + columns - to;
  const isAbove = from !== UNKNOWN && Math.floor(from / columns) === row - 1 && back >= 0 && back < 5;
  return isAbove ? `\x1bD${"\b".repeat(back)}` : `${CSI}${row + 1};${(to % columns) + 1}H`;
}

/** What turns a terminal that shows `shown` into one that shows `cells`. With no `shown`, it starts afresh. */
export function changes(shown: Cells | undefined, cells: Cells, depth: Depth = "24-bit"): string {
  const { columns, rows, glyphs } = cells;
  const pen = new Pen(depth);
  const before = shown ?? new Cells(columns, rows);
  // VS Code takes "erase all" as a scroll, which leaves the rows that were empty without our background.
  let output = shown ? "" : `${CSI}0m${pen.fill(0)}${CSI}H${CSI}J`;
  let cursor = UNKNOWN;
  for (let row = 0; row < rows; row++) {
    const start = row * columns;
    const first = start + Math.min(before.written.firsts[row] ?? 0, cells.written.firsts[row] ?? 0);
    const end = start + Math.max(before.written.ends[row] ?? 0, cells.written.ends[row] ?? 0);
    for (let at = first; (at = nextChange(before, cells, at, end, depth)) < end; at++) {
      const glyph = glyphs[at] ?? " ";
      if (glyph === "") continue;
      if (cursor < start) output += jump(cursor, at, columns);
      else if (cursor < at) output += pen.skip(cells, cursor, at);
      output += pen.write(cells, at);
      const isSure = glyph === " " || isBraille(glyph) || SURE_WIDTH.test(glyph);
      cursor = isSure && at + 1 < start + columns ? at + 1 : UNKNOWN;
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
