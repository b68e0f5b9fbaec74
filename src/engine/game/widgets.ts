// Pieces of text that the screens are made of.
import type { Color } from "../color";
import type { Cells, Region } from "../draw/cells";
import { fit, toCells } from "../draw/text";
import { PALETTE } from "./palette";

export type Line = readonly [text: string, color: Color];

export function writeCentred(cells: Cells, row: number, [text, color]: Line): void {
  const line = fit(text, cells.columns);
  cells.write(Math.floor((cells.columns - line.length) / 2), row, line, color);
}

/** Breaks at spaces where it can. */
export function wrap([text, color]: Line, width: number, most: number): Line[] {
  const lines: string[] = [];
  for (const word of text.slice(0, width * most * 4).split(" ")) {
    const joined = `${lines.at(-1) ?? ""} ${word}`;
    if (lines.length > 0 && (toCells(joined).length <= width || lines.length === most))
      lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines.map((line) => [line, color]);
}

/** Lines in a frame, in the middle of `region`. */
export function drawPanel(cells: Cells, region: Region, lines: readonly Line[]): void {
  const widest = Math.max(...lines.map(([text]) => fit(text, cells.columns).length));
  const inner = Math.max(0, Math.min(widest + 4, cells.columns - 2));
  const left = Math.floor((cells.columns - inner - 2) / 2);
  const top = region.row + Math.max(0, Math.floor((region.rows - lines.length - 2) / 3));
  const frame = (row: number, [first, fill, last]: readonly [string, string, string]): void => {
    cells.write(left, top + row, [first, ...new Array<string>(inner).fill(fill), last], PALETTE.faint);
  };
  frame(0, ["╭", "─", "╮"]);
  lines.forEach(([text, color], index) => {
    frame(index + 1, ["│", " ", "│"]);
    const line = fit(text, inner);
    cells.write(left + 1 + Math.floor((inner - line.length) / 2), top + index + 1, line, color);
  });
  frame(lines.length + 1, ["╰", "─", "╯"]);
}

export function drawBar(cells: Cells, column: number, row: number, width: number, share: number): void {
  const filled = Math.floor(width * share);
  cells.write(column, row, new Array<string>(filled).fill("━"), PALETTE.good);
  cells.write(column + filled, row, new Array<string>(width - filled).fill("─"), PALETTE.faint);
}
