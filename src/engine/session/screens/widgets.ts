// Pieces of text that the screens are made of.
import type { Color } from "../../base/color";
import type { Size } from "../../draw/camera";
import type { Cells } from "../../draw/cells";
import { fit, toCells } from "../../draw/text";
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

/** Lines in a frame, above the middle of the screen so as to hide little of the floor. */
export function drawPanel(cells: Cells, lines: readonly Line[]): void {
  const widest = Math.max(...lines.map(([text]) => fit(text, cells.columns).length));
  const inner = Math.max(0, Math.min(widest + 4, cells.columns - 2));
  const left = Math.floor((cells.columns - inner - 2) / 2);
  const top = 1 + Math.max(0, Math.floor((cells.rows - lines.length - 3) / 4));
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

export function percent(share: number): string {
  return `${Math.floor(share * 100)}%`;
}

/** Hints such as "Q quit", on as few lines as they need. */
export function hintLines(hints: readonly (string | false)[], width: number): Line[] {
  const lines: string[] = [];
  for (const hint of hints.filter((candidate) => candidate !== false)) {
    const joined = `${lines.at(-1) ?? ""} · ${hint}`;
    if (lines.length > 0 && toCells(joined).length <= width) lines[lines.length - 1] = joined;
    else lines.push(hint);
  }
  return lines.map((line) => [line, PALETTE.faint]);
}

export const SMALLEST: Size = { columns: 40, rows: 8 };

export function isTooSmall({ columns, rows }: Size): boolean {
  return columns < SMALLEST.columns || rows < SMALLEST.rows;
}

export function drawTooSmall(cells: Cells): void {
  const text = `Too small: the game needs ${SMALLEST.columns}×${SMALLEST.rows}, and this terminal is ${cells.columns}×${cells.rows}.`;
  const lines = wrap([text, PALETTE.text], cells.columns, cells.rows);
  lines.forEach((line, index) => writeCentred(cells, ((cells.rows - lines.length) >> 1) + index, line));
}
