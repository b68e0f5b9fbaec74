// A map's figure as the convex pieces that a level has, in units.
import earcut from "earcut";
import { boundsOf, centreOf, isConvex, sidesOf, signedArea, type Bounds, type Point } from "../../base/geometry";
import { LIMITS } from "../../base/limits";
import type { AuthoredObject, Prefab } from "../../level/schema/schema";
import type { Figure } from "./plan";

const ELLIPSE_SIDES = 16;
const SMALLEST = 0.001;

/** How thick a line is as ground. */
const PLANK = 1 / 16;

export const rounded = (value: number): number => Number(value.toFixed(4)) + 0;

export type Placed = Pick<AuthoredObject, "at" | "size" | "shape">;

export function boxOf({ left, bottom, right, top }: Bounds): Placed {
  return { at: [rounded(left), rounded(bottom)], size: [rounded(right - left), rounded(top - bottom)] };
}

/** `points` are the shape's, in units. A concave one is cut into triangles, and one with no area gives nothing. */
export function piecesOf({ type, isTurned }: Figure, points: readonly Point[]): Placed[] {
  if (type === "line") return sidesOf(points).slice(0, -1).flatMap(plankOf);
  const bounds = boundsOf(points);
  const [width, height] = [bounds.right - bounds.left, bounds.top - bounds.bottom];
  if (!(Math.min(width, height) >= SMALLEST)) return [];
  if (type === "ellipse") {
    const isRound = !isTurned && Math.abs(width - height) < SMALLEST;
    return isRound ? [{ ...boxOf(bounds), shape: "circle" }] : polygonOf(ellipseIn(points));
  }
  if (type === "capsule") return polygonOf(capsuleIn(points));
  if (type !== "polygon" && !isTurned) return [boxOf(bounds)];
  const whole = points.length <= LIMITS.polygonPoints && isConvex(points) ? polygonOf(points) : [];
  if (whole.length > 0) return whole;
  const corners = earcut(points.flat()).map((index): Point => points[index] ?? [0, 0]);
  return corners.flatMap((_, index) => (index % 3 === 0 ? polygonOf(corners.slice(index, index + 3)) : []));
}

/** Nothing if rounding has left it flat, or with a dent. */
function polygonOf(points: readonly Point[]): Placed[] {
  const bounds = boundsOf(points);
  const [width, height] = [bounds.right - bounds.left, bounds.top - bounds.bottom];
  const shape: Prefab["shape"] = points.map(([x, y]) => [
    rounded((x - bounds.left) / width),
    rounded((y - bounds.bottom) / height),
  ]);
  const area = Math.abs(signedArea(shape));
  if (!(Math.min(width, height) >= SMALLEST && area > SMALLEST / 100 && isConvex(shape))) return [];
  return [{ ...boxOf(bounds), shape: area > 1 - SMALLEST / 100 ? undefined : shape }];
}

/** The ellipse in a box, whose corners may have been turned and stretched. */
function ellipseIn(corners: readonly Point[]): Point[] {
  const [[x, y] = [0, 0], [acrossX, acrossY] = [0, 0], , [downX, downY] = [0, 0]] = corners;
  const [middleX, middleY] = centreOf(boundsOf(corners));
  return Array.from({ length: ELLIPSE_SIDES }, (_, side) => {
    const [u, v] = [
      Math.cos((2 * Math.PI * side) / ELLIPSE_SIDES) / 2,
      Math.sin((2 * Math.PI * side) / ELLIPSE_SIDES) / 2,
    ];
    return [middleX + u * (acrossX - x) + v * (downX - x), middleY + u * (acrossY - y) + v * (downY - y)];
  });
}

/** It lies under the line, so that the line is what is stood on. A wall's lies to both sides. */
function plankOf([from, to]: readonly [Point, Point]): Placed[] {
  const isSteep = Math.abs(to[1] - from[1]) > 4 * Math.abs(to[0] - from[0]);
  const [near, far]: [Point, Point] = isSteep
    ? [
        [-PLANK / 2, 0],
        [PLANK / 2, 0],
      ]
    : [
        [0, 0],
        [0, -PLANK],
      ];
  const moved = ([x, y]: Point, [across, up]: Point): Point => [x + across, y + up];
  return polygonOf([moved(from, near), moved(to, near), moved(to, far), moved(from, far)]);
}

/** Two half circles on the box's shorter sides. */
function capsuleIn(corners: readonly Point[]): Point[] {
  const [[x, y] = [0, 0], across = [0, 0], , down = [0, 0]] = corners;
  const sides = [across, down]
    .map(([u, v]): Point => [u - x, v - y])
    .sort((a, b) => Math.hypot(...b) - Math.hypot(...a));
  const [long = [0, 0], short = [0, 0]] = sides;
  const radius = Math.hypot(...short) / Math.hypot(...long) / 2;
  return Array.from({ length: ELLIPSE_SIDES + 2 }, (_, index) => {
    const isFar = index <= ELLIPSE_SIDES / 2;
    const angle = (2 * Math.PI * (isFar ? index : index - 1)) / ELLIPSE_SIDES;
    const [u, v] = [(isFar ? 1 - radius : radius) + radius * Math.sin(angle), 0.5 - Math.cos(angle) / 2];
    return [x + u * long[0] + v * short[0], y + u * long[1] + v * short[1]];
  });
}
