import { tidy, type Point } from "../base/geometry";
import type { Beats } from "../games/beats";
import { gameOf } from "../games/games";
import type { Kind, Level } from "../level/level";
import { thingOf, type Target } from "./selection";

export function snap(value: number, step: number): number {
  return tidy(Math.round(value / step) * step);
}

/** With snapping off, places are still rounded to this. */
const FINEST = 0.01;

export const SNAP_STEPS: readonly number[] = [1, 0.5, 0.25, FINEST];

export interface Grid {
  readonly step: number;
  /** The step upward, which in a cave is a share of a row. */
  readonly rise: number;
  /** The nearest line of the grid on an axis. Lines that follow the beats are not evenly spaced. */
  nearest(axis: 0 | 1, value: number): number;
}

/** With `beats`, x snaps to that share of a beat. */
export function gridOf(step: number, beats?: Beats, rise = step): Grid {
  return {
    step,
    rise,
    nearest(axis, value) {
      if (axis === 1) return snap(value, rise);
      return beats ? snap(beats.xAt(snap(beats.beatAt(value), step)), FINEST) : snap(value, step);
    },
  };
}

export function gridIn(level: Level | undefined, step: number, beats?: Beats): Grid {
  return gridOf(step, beats, level && step > FINEST ? step * gameOf(level).defaults.cell[1] : step);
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
export function snapShift(anchor: Point, wish: Point, grid: Grid): Point {
  const along = (axis: 0 | 1): number => {
    const toGrid = grid.nearest(axis, anchor[axis] + wish[axis]) - anchor[axis];
    return Math.abs(toGrid - wish[axis]) < Math.abs(wish[axis]) ? toGrid : 0;
  };
  return [along(0), along(1)];
}

/** Where a new thing goes, so that it is on the grid and around the pointer. */
export function snapPlace({ size }: Kind, pointer: Point, grid: Grid): Point {
  const along = (axis: 0 | 1): number =>
    grid.nearest(axis, pointer[axis] - Math.max(size[axis], axis === 0 ? grid.step : grid.rise) / 2);
  return [along(0), along(1)];
}
