// A flier's waypoints, as handles on the canvas.
import { tidy, type Point } from "../../base/geometry";
import { valueAt } from "../../json/values";
import { LIMITS } from "../../base/limits";
import type { Kind, Thing } from "../../level/level";
import { entryAt } from "../../level/things";
import type { Draft, Edit } from "../edit";
import { setFields } from "../fields";

/** A waypoint, or with `isNew` a place between two where one can be added. `at` is what the file has, or would have. */
export interface Waypoint {
  readonly index: number;
  readonly isNew: boolean;
  readonly at: Point;
}

/** How far from a flier that has no path its first waypoint is offered. */
const FIRST_HOP = 8;

/** How far a new lift goes. */
const FIRST_RIDE = 4;

/** A lift with no path would be a block. */
export function firstPathOf({ solid, motion, path }: Kind, [x, y]: Point): { path: Point[] } | undefined {
  if (!solid || motion?.type !== "fly" || path.length > 0) return undefined;
  return { path: [[tidy(Math.min(x + FIRST_RIDE, LIMITS.coordinate)), y]] };
}

export function waypointsOf({ kind: { motion, path }, x, y }: Thing): Waypoint[] {
  if (motion?.type !== "fly") return [];
  const stops: Point[] = [
    [x, y],
    ...path,
    path.length > 1 ? (path[0] ?? [x, y]) : [(path[0]?.[0] ?? x) + 2 * FIRST_HOP, path[0]?.[1] ?? y],
  ];
  const between = stops.slice(1).flatMap(([toX, toY], index): Waypoint[] => {
    const [fromX, fromY] = stops[index] ?? [x, y];
    // A loop of two goes back the way that it came.
    const isDouble = (toX === fromX && toY === fromY) || (path.length === 2 && index === 2);
    return isDouble ? [] : [{ index, isNew: true, at: [(fromX + toX) / 2, (fromY + toY) / 2] }];
  });
  return [...path.map((at, index) => ({ index, isNew: false, at })), ...between];
}

/** The path with `waypoint` put at `to`, or with no `to`, taken out. */
export function pathWith(path: readonly Point[], { index, isNew }: Waypoint, to: Point | undefined): Point[] {
  return path.toSpliced(index, isNew ? 0 : 1, ...(to ? [[tidy(to[0]), tidy(to[1])] as const] : []));
}

export function changeWaypoint(
  draft: Draft,
  object: number,
  waypoint: Waypoint,
  to: Point | undefined,
): Edit | undefined {
  const flier = entryAt(draft.level.objects, object);
  if (!flier) return undefined;
  const path = pathWith(flier.kind.path, waypoint, to);
  const own = ["objects", object, "path", waypoint.index];
  const isOwn = Array.isArray(valueAt(draft.data, own.slice(0, -1))) && path.length > 0;
  // Adding and removing touch no other waypoint, so their comments stay with them.
  const operations: Edit["operations"] =
    isOwn && (waypoint.isNew || !to)
      ? [to ? { type: "insert", path: own, value: path[waypoint.index] } : { type: "remove", path: own }]
      : setFields(draft, object, { path: path.length > 0 ? path : undefined });
  const label = `${to ? (waypoint.isNew ? "Add" : "Move") : "Remove"} waypoint`;
  return operations.length > 0 ? { label, operations, selection: [{ type: "objects", index: object }] } : undefined;
}
