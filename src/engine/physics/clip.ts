// Rapier computes in 32-bit floats, so it is shown only the part of a large shape that is near the player.
import { centreOf, sidesOf, type Bounds, type Point } from "../geometry";

/** The part of a convex polygon that lies in `window`. */
export function clipPolygon(points: readonly Point[], { left, bottom, right, top }: Bounds): readonly Point[] {
  const depths: ((point: Point) => number)[] = [
    ([x]) => x - left,
    ([x]) => right - x,
    ([, y]) => y - bottom,
    ([, y]) => top - y,
  ];
  return depths.reduce(keepInside, points);
}

function keepInside(points: readonly Point[], depthOf: (point: Point) => number): readonly Point[] {
  if (points.every((point) => depthOf(point) >= 0)) return points;
  return sidesOf(points).flatMap(([from, to]) => {
    const [fromDepth, toDepth] = [depthOf(from), depthOf(to)];
    const kept = fromDepth >= 0 ? [from] : [];
    if (fromDepth * toDepth >= 0) return kept;
    const share = fromDepth / (fromDepth - toDepth);
    return [...kept, [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]];
  });
}

const ARC_STEPS = 32;

/** A polygon that follows a circle's edge through `window`, which must be much smaller than the circle. */
export function clipCircle(centre: Point, radius: number, window: Bounds): Point[] {
  const [middleX, middleY] = centreOf(window);
  const span = (window.right - window.left + window.top - window.bottom) / 2;
  const [awayX, awayY] = [middleX - centre[0], middleY - centre[1]];
  const distance = Math.sqrt(awayX * awayX + awayY * awayY);
  const at = (across: number, outward: number): Point => [
    centre[0] + (awayX * outward - awayY * across) / distance,
    centre[1] + (awayY * outward + awayX * across) / distance,
  ];
  const arc = Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const across = span * ((2 * step) / ARC_STEPS - 1);
    return at(across, Math.sqrt(radius * radius - across * across));
  });
  return [...arc, at(span, radius - 2 * span), at(-span, radius - 2 * span)];
}
