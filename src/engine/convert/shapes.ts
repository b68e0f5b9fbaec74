// A map's object as a level's, in units.
import earcut from "earcut";
import { boundsOf, centreOf, isConvex, signedArea, type Bounds, type Point } from "../base/geometry";
import { LIMITS } from "../base/limits";
import type { AuthoredObject, Prefab } from "../level/schema/schema";
import type { Shape } from "./plan";

const ELLIPSE_SIDES = 16;
const SMALLEST = 0.001;

export const rounded = (value: number): number => Number(value.toFixed(4)) + 0;

type Placed = Pick<AuthoredObject, "at" | "size" | "shape">;

export function boxOf({ left, bottom, right, top }: Bounds): Placed {
  return { at: [rounded(left), rounded(bottom)], size: [rounded(right - left), rounded(top - bottom)] };
}

/** `points` are the shape's, in units. A concave one is cut into triangles, and one with no area gives nothing. */
export function piecesOf({ type, isTurned }: Shape, points: readonly Point[]): Placed[] {
  const bounds = boundsOf(points);
  const [width, height] = [bounds.right - bounds.left, bounds.top - bounds.bottom];
  if (!(Math.min(width, height) >= SMALLEST)) return [];
  if (type === "ellipse") {
    const isRound = !isTurned && Math.abs(width - height) < SMALLEST;
    return isRound ? [{ ...boxOf(bounds), shape: "circle" }] : polygonOf(ellipseIn(points));
  }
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
