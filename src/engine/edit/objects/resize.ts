import { type Point, tidy } from "../../base/geometry";
import { LIMITS } from "../../base/limits";
import type { Thing } from "../../level/level";
import { FINE_PRECISION, middleOf, turned } from "../boxes";
import { settled, stripChange, writeChanges } from "../coordinates";
import type { Draft, Edit } from "../edit";
import { setFields } from "../fields";
import { nameOf, type Target, thingOf } from "../selection";
import { type Grid, snap, snapShift } from "../snap";

/** A corner or a side of a box before it is turned: -1, 0 or 1 on each axis. */
export type Handle = Point;

// prettier-ignore
export const HANDLES: readonly Handle[] = [[-1, -1], [1, -1], [1, 1], [-1, 1], [0, -1], [1, 0], [0, 1], [-1, 0]];

export interface Box {
  readonly at: Point;
  readonly size: Point;
}

export function handlePoint(thing: Thing, handle: Handle): Point {
  const { size, angle } = thing.kind;
  const [middle, offset] = [middleOf(thing), turned([(handle[0] * size[0]) / 2, (handle[1] * size[1]) / 2], angle)];
  return [middle[0] + offset[0], middle[1] + offset[1]];
}

/** The handle within `reach` of `point`. The inner half of a box has none, so that a small thing can be moved. */
export function handleAt(thing: Thing, point: Point, reach: number): Handle | undefined {
  const { size, angle } = thing.kind;
  const middle = middleOf(thing);
  const [x, y] = turned([point[0] - middle[0], point[1] - middle[1]], -angle);
  if (Math.abs(x) < size[0] / 4 && Math.abs(y) < size[1] / 4) return undefined;
  const distance = ([u, v]: Handle): number =>
    Math.max(Math.abs(x - (u * size[0]) / 2), Math.abs(y - (v * size[1]) / 2));
  return HANDLES.filter((handle) => distance(handle) <= reach).sort((a, b) => distance(a) - distance(b))[0];
}

/** The box after its handle is dragged by `wish`. The opposite side stays where it is. */
export function draggedBox(thing: Thing, handle: Handle, wish: Point, grid: Grid): Box {
  const { size, angle } = thing.kind;
  // A slanted side can't lie on the grid, so its length snaps instead.
  const isSlanted = angle % 90 !== 0;
  const pull = turned(isSlanted ? wish : snapShift(handlePoint(thing, handle), wish, grid), -angle);
  const side = (axis: 0 | 1): number => {
    const length = size[axis] + handle[axis] * pull[axis];
    if (length === size[axis]) return length;
    const snapped = isSlanted ? snap(length, grid.step) : tidy(length);
    return snapped >= FINE_PRECISION ? snapped : Math.min(size[axis], grid.step);
  };
  const next: Point = [side(0), side(1)];
  const growth: Point = [next[0] - size[0], next[1] - size[1]];
  const drift = turned([(handle[0] * growth[0]) / 2, (handle[1] * growth[1]) / 2], angle);
  const corner = (axis: 0 | 1, from: number): number => {
    const by = drift[axis] - growth[axis] / 2;
    return settled(from, from + (isSlanted ? snap(by, FINE_PRECISION) : by));
  };
  return { at: [corner(0, thing.x), corner(1, thing.y)], size: next };
}

export function resize(draft: Draft, target: Target, { at, size }: Box): Edit | undefined {
  const thing = thingOf(draft.level, target);
  if (!thing || target.type === "start" || target.type === "tiles" || size.some((side) => side > 2 * LIMITS.coordinate))
    return undefined;
  if (size.every((side, axis) => side === thing.kind.size[axis])) return undefined;
  const { index } = target;
  const places = writeChanges(
    draft,
    target.type === "objects"
      ? [{ path: ["objects", index, "at"], from: [thing.x, thing.y], to: at }]
      : [
          stripChange(draft, index, "from", () => at[0]),
          stripChange(draft, index, "to", () => at[0] + size[0]),
          stripChange(draft, index, "top", () => at[1] + size[1]),
          stripChange(draft, index, "depth", () => size[1]),
        ],
  );
  if (!places) return undefined;
  const operations = [...places, ...(target.type === "objects" ? setFields(draft, index, { size }) : [])];
  return { label: `Resize ${nameOf(draft.level, [target])}`, operations, selection: [target] };
}
