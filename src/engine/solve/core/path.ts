// A route as points to draw.
import { TOUCH, type Point } from "../../base/geometry";

/** A route with more corners than this is drawn with fewer. */
const MOST_POINTS = 30_000;

export function pathOf(points: readonly Point[]): Float64Array {
  const corners = turnsOf(points);
  const path = new Float64Array(2 * corners.length);
  corners.forEach((corner, index) => path.set(corner, 2 * index));
  return path;
}

/** Leaves out the points in the middle of a straight line. */
export function turnsOf(points: readonly Point[]): Point[] {
  const corners = points.filter((point, index) => {
    const before = points[index - 1];
    const after = points[index + 1];
    if (!before || !after) return true;
    const inX = point[0] - before[0];
    const inY = point[1] - before[1];
    const outX = after[0] - point[0];
    const outY = after[1] - point[1];
    const isStanding = inX === 0 && inY === 0;
    return !isStanding && (Math.abs(inX * outY - outX * inY) > TOUCH || inX * outX + inY * outY <= 0);
  });
  const every = Math.ceil(corners.length / MOST_POINTS);
  return corners.filter((_, index) => index % every === 0 || index === corners.length - 1);
}
