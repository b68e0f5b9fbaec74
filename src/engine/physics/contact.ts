// Where a box that moves along an axis meets a convex shape that lies in its path. All of it is exact, in doubles.
import { centreOf, clamp, type Bounds, type Point } from "../base/geometry";
import type { Solid } from "./surroundings";

/** Along one axis. */
export interface Direction {
  readonly x: -1 | 0 | 1;
  readonly y: -1 | 0 | 1;
}

export interface Contact {
  readonly distance: number;
  /** The solid's outward normal. */
  readonly normalX: number;
  readonly normalY: number;
}

/** The gap that a box keeps from what stops it. */
export const SKIN = 0.05 / 32;

/** An overlap this thin counts as touching. */
export const GRAZE = 1e-4;

/** The normal of a 45° slope, with room for Rapier's rounding. */
export const STEEPEST_RIDE = Math.SQRT1_2 - 0.004;

/** The player may start a skin deep in a ceiling. What it has entered further back than this is beside it, not ahead. */
const BEHIND = -2 * SKIN;

export function contactWith(box: Bounds, direction: Direction, solid: Solid): Contact | undefined {
  const { outline, bounds } = solid;
  const gap = gapBetween(box, direction, bounds);
  switch (outline.type) {
    case "box":
      return gap < BEHIND ? undefined : { distance: Math.max(0, gap), normalX: -direction.x, normalY: -direction.y };
    case "circle":
      return contactWithCircle(box, direction, centreOf(bounds), outline.radius, gap);
    case "polygon":
      return contactWithPolygon(box, direction, solid, outline.points, gap);
  }
}

/** How far `box` has to go to reach `other`. */
export function gapBetween(box: Bounds, { x, y }: Direction, other: Bounds): number {
  if (x !== 0) return x > 0 ? other.left - box.right : box.left - other.right;
  return y > 0 ? other.bottom - box.top : box.bottom - other.top;
}

function contactWithCircle(box: Bounds, direction: Direction, [x, y]: Point, radius: number, gap: number): Contact {
  const aside = direction.x === 0 ? clamp(x, box.left, box.right) - x : clamp(y, box.bottom, box.top) - y;
  const along = Math.sqrt(Math.max(0, (radius - aside) * (radius + aside)));
  return {
    distance: Math.max(0, gap + radius - along),
    normalX: (direction.x === 0 ? aside : -direction.x * along) / radius,
    normalY: (direction.x === 0 ? -direction.y * along : aside) / radius,
  };
}

/** Of all the lines that bound the polygon, the box crosses last the one at which it meets it. */
function contactWithPolygon(
  box: Bounds,
  direction: Direction,
  solid: Solid,
  points: readonly Point[],
  gap: number,
): Contact | undefined {
  let [distance, latest, outwardX, outwardY] = [gap, gap, -direction.x, -direction.y];
  let from = points.at(-1) ?? [0, 0];
  for (const to of points) {
    const x = to[1] - from[1];
    const y = from[0] - to[0];
    const closing = -(x * direction.x + y * direction.y);
    if (closing > 0) {
      const crossing = clearanceOf(box, solid, from, x, y) / closing;
      // A side that is only grazed is passed, so the one that is met is chosen for a box that is that much narrower.
      const grazing = crossing + (GRAZE * Math.abs(direction.x === 0 ? x : y)) / closing;
      distance = Math.max(distance, crossing);
      if (grazing > latest) [latest, outwardX, outwardY] = [grazing, x, y];
    }
    from = to;
  }
  if (latest < BEHIND) [outwardX, outwardY] = wayOut(box, solid, points);
  if (outwardX * direction.x + outwardY * direction.y >= 0) return undefined;
  const length = Math.sqrt(outwardX * outwardX + outwardY * outwardY);
  return { distance: Math.max(0, distance), normalX: outwardX / length, normalY: outwardY / length };
}

/** The normal along which a box that is in a polygon is least deep in it. */
function wayOut(box: Bounds, solid: Solid, points: readonly Point[]): Point {
  const { left, bottom, right, top } = solid.bounds;
  const ways: [clearance: number, normal: Point][] = [
    [left - box.right, [-1, 0]],
    [bottom - box.top, [0, -1]],
    [box.left - right, [1, 0]],
    [box.bottom - top, [0, 1]],
  ];
  points.forEach((to, index) => {
    const from = points.at(index - 1) ?? to;
    const [x, y] = [to[1] - from[1], from[0] - to[0]];
    ways.push([clearanceOf(box, solid, from, x, y) / Math.sqrt(x * x + y * y), [x, y]]);
  });
  return ways.reduce((best, way) => (way[0] > best[0] ? way : best))[1];
}

/** How far `box` is outside the side through `corner`, times the length of that side's normal. */
function clearanceOf(box: Bounds, { x, y }: Solid, corner: Point, outwardX: number, outwardY: number): number {
  const nearestX = (outwardX > 0 ? box.left : box.right) - x - corner[0];
  const nearestY = (outwardY > 0 ? box.bottom : box.top) - y - corner[1];
  return nearestX * outwardX + nearestY * outwardY;
}
