// Where things' boxes lie on the grid. A turned box's corner is not its `at`.
import { boundsAt, boundsOf, cornersOf, NOWHERE, tidy, turn, union, type Bounds, type Point } from "../base/geometry";
import type { Thing } from "../level/level";
import { snap, type Grid } from "./snap";

export function middleOf({ kind: { size }, x, y }: Thing): Point {
  return [x + size[0] / 2, y + size[1] / 2];
}

/** What is turned can't lie on the grid, and is rounded to this. */
export const FINE_PRECISION = 0.001;

export function turned(offset: Point, degrees: number): Point {
  return turn([offset], degrees, [0, 0])[0] ?? offset;
}

/** The bounds of its box, turned. */
export function boxOf(thing: Thing): Bounds {
  const { kind, x, y } = thing;
  const upright = boundsAt(x, y, ...kind.size);
  return kind.angle === 0 ? upright : boundsOf(turn(cornersOf(upright), kind.angle, middleOf(thing)));
}

export function boxAround(things: readonly Thing[]): Bounds {
  return things.map(boxOf).reduce(union, NOWHERE);
}

export function isOnStep(value: number, step: number): boolean {
  return snap(value, step) === tidy(value);
}

/** The whole cells that hold `bounds`. */
export function cellsAround({ left, bottom, right, top }: Bounds, step: number): Bounds {
  const down = (value: number): number => tidy(Math.floor(tidy(value / step)) * step);
  return { left: down(left), bottom: down(bottom), right: -down(-right), top: -down(-top) };
}

/** The corner to keep on the grid in a drag. A pad under a ceiling is held by its top. */
export function gripOf(thing: Thing, grid: Grid): Point {
  if (thing.kind.angle % 90 !== 0) return [thing.x, thing.y];
  const { left, bottom, right, top } = boxOf(thing);
  const isOnLine = (axis: 0 | 1, value: number): boolean => grid.nearest(axis, value) === tidy(value);
  const edge = (axis: 0 | 1, low: number, high: number): number =>
    tidy(isOnLine(axis, high) && !isOnLine(axis, low) ? high : low);
  return [edge(0, left, right), edge(1, bottom, top)];
}
