// Cells to the text that makes a terminal show them.
import { blue, green, red, rgba, type Color } from "../color";
import type { Cells } from "./cells";

export const CSI = "\x1b[";

/** VS Code shifts colours that lack contrast with their background, so the theme's own can't be used. */
export const BACKGROUND = rgba(10, 12, 20);

const channels = (color: Color): string => `2;${red(color)};${green(color)};${blue(color)}`;
const foreground = (color: Color): string => `${CSI}38;${channels(color)}m`;
const PAINT_BACKGROUND = `${CSI}48;${channels(BACKGROUND)}m`;

/** Terminals agree on the width of these. After any other, the cursor is placed anew. */
const SURE_WIDTH = /^[ -~\u2500-\u259f\u2800-\u28ff]$/;

/** What turns a terminal that shows `shown` into one that shows `cells`. With no `shown`, it starts afresh. */
export function changes(shown: Cells | undefined, cells: Cells): string {
  const { columns, glyphs, colors } = cells;
  let output = shown ? "" : `${CSI}0m${PAINT_BACKGROUND}${CSI}2J`;
  let pen = 0;
  for (let row = 0; row < cells.rows; row++) {
    let cursor = NaN;
    for (let column = 0, at = row * columns; column < columns; column++, at++) {
      const glyph = glyphs[at] ?? " ";
      const color = colors[at] ?? 0;
      const isShown = shown ? shown.glyphs[at] === glyph && shown.colors[at] === color : glyph === " ";
      if (isShown || glyph === "") continue;
      if (cursor < column) output += `${CSI}${column - cursor > 1 ? column - cursor : ""}C`;
      else if (cursor !== column) output += `${CSI}${row + 1};${column + 1}H`;
      if (color !== 0 && color !== pen) output += foreground((pen = color));
      output += glyph;
      cursor = SURE_WIDTH.test(glyph) ? column + 1 : NaN;
    }
  }
  return output;
}

/** One line for each row, for printing. */
export function toLines({ columns, rows, glyphs, colors }: Cells, colored: boolean): string[] {
  return Array.from({ length: rows }, (_, row) => {
    let line = "";
    let pen = 0;
    for (let at = row * columns; at < (row + 1) * columns; at++) {
      const color = colors[at] ?? 0;
      if (colored && color !== 0 && color !== pen) line += foreground((pen = color));
      line += glyphs[at] ?? " ";
    }
    return colored ? `${PAINT_BACKGROUND}${line}${CSI}0m` : line;
  });
}
