import type { Color } from "../color";
import type { Size } from "./camera";

/** A part of the screen, from its top-left cell. */
export interface Region extends Size {
  readonly column: number;
  readonly row: number;
}

/** What the terminal should show, from the top row down. */
export class Cells implements Size {
  /** An empty string is the second half of a wide character. */
  readonly glyphs: string[];
  /** A space has no colour. */
  readonly colors: Uint32Array;
  /** 0 is the screen's own background. */
  readonly backgrounds: Uint32Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.glyphs = new Array<string>(columns * rows).fill(" ");
    this.colors = new Uint32Array(columns * rows);
    this.backgrounds = new Uint32Array(columns * rows);
  }

  clear(): void {
    this.glyphs.fill(" ");
    this.colors.fill(0);
    this.backgrounds.fill(0);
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
    // Half of a wide character can't be shown.
    if (this.glyphs[at] === "") this.set(at - 1, " ", 0);
    if (this.glyphs[at + width] === "") this.set(at + width, " ", 0);
    this.set(at, glyph, glyph === " " ? 0 : color);
    if (width === 2) this.set(at + 1, "", color);
  }

  private set(at: number, glyph: string, color: Color): void {
    this.glyphs[at] = glyph;
    this.colors[at] = color;
    this.backgrounds[at] = 0;
  }
}
