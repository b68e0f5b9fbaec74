// What is written over the picture while play has stopped, each where it hides little or nothing of the level.
import { centreOf } from "../../base/geometry";
import { DOTS_DOWN, toPixels, type Camera, type Size } from "../../draw/camera";
import type { Cells, Region } from "../../draw/cells";
import type { Attempt } from "../../games/shared/attempt";
import { boxOf } from "../../physics/body";
import { bigText } from "./big-text";
import { PALETTE } from "./palette";
import { hintLines, percent, writeCentred } from "./widgets";

/** Keys take at most one row in this many. */
const ROWS_TO_A_HINT = 8;

/** Along the edge of the screen that is further from the player. Those that there is no room for are left out. */
export function drawKeys(
  keys: readonly (string | false)[],
  attempt: Attempt,
  camera: Camera,
  cells: Cells,
  region: Region,
): void {
  const lines = hintLines(keys, cells.columns - 2).slice(0, Math.floor(cells.rows / ROWS_TO_A_HINT));
  const isHigh = toPixels(camera, centreOf(boxOf(attempt.actor)))[1] / DOTS_DOWN < region.rows / 2;
  const top = isHigh ? cells.rows - lines.length : 1;
  lines.forEach((line, index) => {
    cells.write(0, top + index, new Array<string>(cells.columns).fill(" "), 0);
    writeCentred(cells, top + index, line);
  });
}

type Corner = readonly [column: number, row: number];

/** The place of a death's figure is chosen once, or it would dodge the flying pieces. */
const corners = new WeakMap<Attempt, { readonly screen: string; readonly corner: Corner | undefined }>();

/** How far the attempt got, in large figures, if the picture has an empty place for them. */
export function drawDeath(
  attempt: Attempt,
  isNewBest: boolean,
  isEmpty: (column: number, row: number) => boolean,
  cells: Cells,
): void {
  const scale = Math.max(1, Math.floor(Math.min(cells.rows / 12, cells.columns / 36)));
  const rows = bigText(percent(attempt.progress), scale);
  const screen = `${cells.columns} ${cells.rows}`;
  const known = corners.get(attempt);
  const size = { columns: rows[0]?.length ?? 0, rows: rows.length };
  const corner = known?.screen === screen ? known.corner : clearing(size, cells, isEmpty);
  corners.set(attempt, { screen, corner });
  if (!corner) return;
  rows.forEach((row, index) => cells.write(corner[0], corner[1] + index, row, isNewBest ? PALETTE.gold : PALETTE.text));
}

/** The empty place of this size that is nearest to the top of the screen's middle. */
function clearing(size: Size, screen: Size, isEmpty: (column: number, row: number) => boolean): Corner | undefined {
  const [middle, top] = [(screen.columns - size.columns) >> 1, 1 + Math.floor(screen.rows / 10)];
  let found: { corner: Corner; distance: number } | undefined;
  // For each column, how many rows up to this one are empty.
  const heights = new Array<number>(screen.columns).fill(0);
  for (let row = 1; row < screen.rows; row++) {
    for (let column = 0, width = 0; column < screen.columns; column++) {
      heights[column] = isEmpty(column, row) ? (heights[column] ?? 0) + 1 : 0;
      width = (heights[column] ?? 0) >= size.rows ? width + 1 : 0;
      const corner = [column + 1 - size.columns, row + 1 - size.rows] as const;
      const distance = Math.abs(corner[0] - middle) + 2 * Math.abs(corner[1] - top);
      if (width >= size.columns && distance < (found?.distance ?? Infinity)) found = { corner, distance };
    }
  }
  return found?.corner;
}
