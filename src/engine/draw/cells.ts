import type { Color } from "../base/color";
import type { Size } from "./camera";
import { Extents } from "./extents";

/** A part of the screen, from its top-left cell. */
export interface Region extends Size {
  readonly column: number;
  readonly row: number;
}

/** What the terminal should show, from the top row down. */
export class Cells implements Size {
  /** An empty string is the second half of a wide character. */
  readonly glyphs: string[];
  /** 0 for a space, and for nothing else. */
  readonly colors: Uint32Array;
  /** 0 is the screen's own background. */
  readonly backgrounds: Uint32Array;
  /** Whoever writes to the arrays keeps this in step. */
  readonly written: Extents;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.glyphs = new Array<string>(columns * rows).fill(" ");
    this.colors = new Uint32Array(columns * rows);
    this.backgrounds = new Uint32Array(columns * rows);
    this.written = new Extents(columns, rows);
  }

  clear(): void {
    const { glyphs, colors, backgrounds, columns } = this;
    this.written.forEach((row, first, end) => {
      for (let at = row * columns + first; at < row * columns + end; at++) {
        if (colors[at] !== 0) glyphs[at] = " ";
        colors[at] = backgrounds[at] = 0;
      }
    });
    this.written.clear();
  }

  shade(column: number, row: number, width: number, background: Color): void {
    this.backgrounds.fill(background, row * this.columns + column, row * this.columns + column + width);
    this.written.include(row, column, column + width);
  }

  /** Writes what `toCells` or `fit` gave, as far as it is on the screen, and gives the column after it. */
  write(column: number, row: number, text: readonly string[], color: Color): number {
    text.forEach((glyph, index) => {
      if (glyph !== "") this.put(column + index, row, glyph, text[index + 1] === "" ? 2 : 1, color);
    });
    return column + text.length;
  }

  private put(column: number, row: number, glyph: string, width: 1 | 2, color: Color): void {
    if (row < 0 || row >= this.rows || column < 0 || column + width > this.columns) return;
    const at = row * this.columns + column;
    this.written.include(row, column, column + width);
    // Half of a wide character can't be shown.
    if (this.glyphs[at] === "") this.set(at - 1, " ", 0);
    if (this.glyphs[at + width] === "") this.set(at + width, " ", 0);
    this.set(at, glyph, glyph === " " ? 0 : color || 1);
    if (width === 2) this.set(at + 1, "", color || 1);
  }

  private set(at: number, glyph: string, color: Color): void {
    this.glyphs[at] = glyph;
    this.colors[at] = color;
    this.backgrounds[at] = 0;
  }
}
