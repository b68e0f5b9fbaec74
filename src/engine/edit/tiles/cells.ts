// The cells that a stroke, a line, a rectangle or a fill covers.
import { boundsAt, type Bounds, type Point } from "../../base/geometry";

/** Whole numbers, counted to the right and upward. */
export type Cell = readonly [column: number, row: number];

/** A gesture that covers more is refused, as it would stall the editor. */
export const MOST_CELLS = 50_000;

export function keyOfCell([column, row]: Cell): string {
  return `${column} ${row}`;
}

/** Each cell touches the one before, at least at a corner. */
export function lineOfCells(from: Cell, to: Cell): Cell[] {
  const [across, up] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.max(Math.abs(across), Math.abs(up));
  if (steps >= MOST_CELLS) return [];
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = steps === 0 ? 0 : step / steps;
    return [from[0] + Math.round(across * share), from[1] + Math.round(up * share)];
  });
}

/** Joins the cells that the pointer was seen in, and gives each cell once. */
export function strokeOfCells(trail: readonly Cell[]): Cell[] {
  const cells = trail.flatMap((cell, index) => lineOfCells(trail[index - 1] ?? cell, cell));
  return [...new Map(cells.map((cell) => [keyOfCell(cell), cell])).values()];
}

export function rectangleOfCells(from: Cell, to: Cell): Cell[] {
  const [columns, rows] = [Math.abs(to[0] - from[0]) + 1, Math.abs(to[1] - from[1]) + 1];
  const [left, bottom] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
  if (columns * rows > MOST_CELLS) return [];
  return Array.from({ length: columns * rows }, (_, index) => [
    left + Math.floor(index / rows),
    bottom + (index % rows),
  ]);
}

/** The end nearest to `to` that makes a level, upright or diagonal line. */
export function straightened(from: Cell, to: Cell): Cell {
  const [across, up] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  if (across > 2 * up) return [to[0], from[1]];
  return up > 2 * across ? [from[0], to[1]] : squared(from, to);
}

export function squared(from: Cell, to: Cell): Cell {
  const side = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  return [from[0] + (to[0] < from[0] ? -side : side), from[1] + (to[1] < from[1] ? -side : side)];
}

/**
 * The cells that hold what `start` holds, and are joined to it by their sides. An area that leaks out of `level`
 * fills as water would: up to the start's row, down to the level's bottom, and no further than `view`.
 * Both are ranges of cells, with their ends included.
 */
export function floodOfCells(start: Cell, contentOf: (cell: Cell) => unknown, level: Bounds, view: Bounds): Cell[] {
  const content = contentOf(start);
  const isAlike = (cell: Cell): boolean => contentOf(cell) === content;
  const enclosed = spread(start, isAlike, (cell) => !isWithin(level, cell));
  if (enclosed) return enclosed;
  return basinOf(start, isAlike, level, view);
}

/** The cells that a liquid reaches from `start`, which it never rises above. `level` and `view` are as for a flood. */
export function poolOfCells(start: Cell, admits: (cell: Cell) => boolean, level: Bounds, view: Bounds): Cell[] {
  const isBelow = (cell: Cell): boolean => cell[1] <= start[1] && admits(cell);
  return spread(start, isBelow, (cell) => !isWithin(level, cell)) ?? basinOf(start, admits, level, view);
}

function basinOf(start: Cell, admits: (cell: Cell) => boolean, level: Bounds, view: Bounds): Cell[] {
  const basin = { ...view, top: start[1], bottom: Math.min(start[1], Math.max(view.bottom, level.bottom)) };
  return spread(start, (cell) => isWithin(basin, cell) && admits(cell)) ?? [];
}

function isWithin({ left, bottom, right, top }: Bounds, [column, row]: Cell): boolean {
  return column >= left && column <= right && row >= bottom && row <= top;
}

function spread(start: Cell, admits: (cell: Cell) => boolean, leaks?: (cell: Cell) => boolean): Cell[] | undefined {
  const cells = [start];
  const numberOf = ([column, row]: Cell): number => (column - start[0]) * 4 * MOST_CELLS + row - start[1];
  const seen = new Set([0]);
  for (const cell of cells) {
    if (cells.length > MOST_CELLS || leaks?.(cell)) return undefined;
    const [column, row] = cell;
    // prettier-ignore
    const neighbours: Cell[] = [[column, row + 1], [column - 1, row], [column + 1, row], [column, row - 1]];
    for (const next of neighbours) {
      if (!seen.has(numberOf(next)) && admits(next)) cells.push(next);
      seen.add(numberOf(next));
    }
  }
  return cells.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** Cells of one size, from the bottom-left corner of the cell [0, 0]. */
export interface Lattice {
  readonly origin: Point;
  readonly size: Point;
}

export function cellAt({ origin, size }: Lattice, [x, y]: Point): Cell {
  return [Math.floor((x - origin[0]) / size[0]), Math.floor((y - origin[1]) / size[1])];
}

export function boundsOfCell({ origin, size }: Lattice, [column, row]: Cell): Bounds {
  return boundsAt(origin[0] + column * size[0], origin[1] + row * size[1], ...size);
}
