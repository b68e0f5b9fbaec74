import type { Point } from "../geometry";
import type { Kind, Level } from "../level/level";
import { thingOf, type Target } from "./selection";

/** Drops the error that sums of decimal fractions gather, and the sign of a zero. */
export function tidy(value: number): number {
  return Number(value.toFixed(6)) + 0;
}

export function snap(value: number, step: number): number {
  return tidy(Math.round(value / step) * step);
}

/** The point of a thing that the file gives: a strip's top-left corner, and the `at` of all else. */
export function anchorOf(level: Level, target: Target): Point | undefined {
  const thing = thingOf(level, target);
  return thing && [thing.x, target.type === "ground" ? tidy(thing.y + thing.kind.size[1]) : thing.y];
}

/**
 * The shift nearest to `wish` that puts `anchor` on the grid. Staying put counts too, on each axis, so a thing
 * that was put between two lines on purpose can be dragged along the other axis.
 */
export function snapShift(anchor: Point, wish: Point, step: number): Point {
  const along = (axis: 0 | 1): number => {
    const toGrid = snap(anchor[axis] + wish[axis], step) - anchor[axis];
    return Math.abs(toGrid - wish[axis]) < Math.abs(wish[axis]) ? toGrid : 0;
  };
  return [along(0), along(1)];
}

/** Where a new thing goes, so that it is on the grid and around the pointer. */
export function snapPlace({ size }: Kind, pointer: Point, step: number): Point {
  const along = (axis: 0 | 1): number => snap(pointer[axis] - Math.max(size[axis], step) / 2, step);
  return [along(0), along(1)];
}
