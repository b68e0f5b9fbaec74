// Characters as dots, for a picture that is made where there are no fonts.
// @ts-expect-error The package is plain data, and has no types.
import untyped from "oled-font-5x7";
import { type Bounds, boundsAt, centreOf, longestOf } from "../../../engine/base";
import type { DrawItem } from "../../../engine/draw";

/** Five columns for each character, whose lowest bit is the top dot. */
const { fontData, lookup } = untyped as { fontData: readonly number[]; lookup: readonly string[] };

const [COLUMNS, ROWS] = [5, 7];

/** What the built-in prefabs use, and the font lacks. */
const MORE: Readonly<Record<string, readonly number[]>> = {
  "↑": [0x04, 0x02, 0x7f, 0x02, 0x04],
  "↓": [0x10, 0x20, 0x7f, 0x20, 0x10],
  "→": [0x08, 0x08, 0x2a, 0x1c, 0x08],
  "←": [0x08, 0x1c, 0x2a, 0x08, 0x08],
  "×": [0x22, 0x14, 0x08, 0x14, 0x22],
  "~": [0x08, 0x04, 0x08, 0x10, 0x08],
};

const ANY_OTHER = [0x08, 0x1c, 0x3e, 0x1c, 0x08];

function columnsOf(character: string): readonly number[] {
  const index = lookup.indexOf(character);
  return index < 0 ? (MORE[character] ?? ANY_OTHER) : fontData.slice(COLUMNS * index, COLUMNS * (index + 1));
}

/** In whole pixels, of which a unit has `scale`: as large as fits in its bounds, but never too small to be read. */
export function dotsOf({ rows, bounds }: DrawItem & { type: "glyphs" }, scale: number): Bounds[] {
  const lines = rows.map((row) => Array.from(row));
  const [across, down] = [longestOf(lines) * (COLUMNS + 1), lines.length * (ROWS + 1)];
  const fitting = Math.min((bounds.right - bounds.left) / across, (bounds.top - bounds.bottom) / down);
  const dot = Math.max(1, Math.round(fitting * scale - 0.3)) / scale;
  const [x, y] = centreOf(bounds);
  const [left, top] = [x - ((across - 1) / 2) * dot, y + ((down - 1) / 2) * dot];
  const dots: Bounds[] = [];
  lines.forEach((line, row) =>
    line.forEach((character, place) =>
      columnsOf(character).forEach((bits, column) => {
        for (let bit = 0; bit < ROWS; bit++) {
          const [u, v] = [place * (COLUMNS + 1) + column, row * (ROWS + 1) + bit + 1];
          if (bits & (1 << bit)) dots.push(boundsAt(left + u * dot, top - v * dot, dot, dot));
        }
      }),
    ),
  );
  return dots;
}
