import { longestOf } from "../base/longest";

// Rows of characters, turned over.

const opposites = (...pairs: string[]): ReadonlyMap<string, string> =>
  new Map(
    pairs.flatMap(([a = "", b = ""]) => [
      [a, b],
      [b, a],
    ]),
  );

const MIRRORED = opposites("()", "[]", "{}", "<>", "/\\", "←→");
export const UPENDED = opposites("↑↓", "^v", "/\\");

export function mirror(rows: readonly string[]): string[] {
  const grid = rows.map((row) => Array.from(row));
  const width = longestOf(grid);
  return grid.map(
    (row) =>
      " ".repeat(width - row.length) +
      row
        .map((glyph) => MIRRORED.get(glyph) ?? glyph)
        .reverse()
        .join(""),
  );
}
