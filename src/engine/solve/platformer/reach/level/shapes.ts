// Where a player's box overlaps a convex shape, as ranges of its centre and its feet.
import {
  type Bounds,
  boundsOf,
  box,
  circle,
  clamp,
  cornersOf,
  type Outline,
  type Point,
  sidesOf,
} from "../../../../base/geometry";
import type { Vertical } from "../../../../level/mechanics/player";
import { DEEPEST, HAIR } from "../box";
import type { Posture } from "../conditions";

interface Trigger {
  readonly outline: Outline;
  readonly feature: { readonly brush: number; readonly sureBrush: number };
}

export type Span = readonly [least: number, most: number];

/** In the level's coordinates, and upside down if gravity is. */
export function placed(outline: Outline, x: number, y: number, gravity: Vertical): Outline {
  const place = ([u, v]: Point): Point => [x + u, -gravity * (y + v)];
  if (outline.type === "circle") return circle(place(outline.centre), outline.radius);
  const points = (outline.type === "box" ? cornersOf(outline.bounds) : outline.points).map(place);
  if (gravity > 0) points.reverse();
  return outline.type === "box" ? box(boundsOf(points)) : { type: "polygon", bounds: boundsOf(points), points };
}

/** The extent along one axis of the part of `outline` that lies between `from` and `to` on the other. */
export function spanOf(outline: Outline, axis: 0 | 1, from: number, to: number): Span | undefined {
  const other = axis === 0 ? 1 : 0;
  const { left, bottom, right, top } = outline.bounds;
  if (axis === 0 ? from > top || to < bottom : from > right || to < left) return undefined;
  if (outline.type === "box") return axis === 0 ? [left, right] : [bottom, top];
  if (outline.type === "circle") {
    const { centre, radius } = outline;
    const aside = clamp(centre[other], from, to) - centre[other];
    const half = Math.sqrt(Math.max(0, (radius - aside) * (radius + aside)));
    return [centre[axis] - half, centre[axis] + half];
  }
  let [least, most] = [Infinity, -Infinity];
  let a = outline.points.at(-1) ?? [0, 0];
  for (const b of outline.points) {
    if (Math.max(a[other], b[other]) >= from && Math.min(a[other], b[other]) <= to) {
      const slope = a[other] === b[other] ? 0 : (b[axis] - a[axis]) / (b[other] - a[other]);
      const first = a[axis] + slope * (clamp(a[other], from, to) - a[other]);
      const last = b[axis] + slope * (clamp(b[other], from, to) - b[other]);
      least = Math.min(least, first, last);
      most = Math.max(most, first, last);
    }
    a = b;
  }
  return [least, most];
}

/** The centres at which a player with its feet somewhere from `bottom` to `top` may overlap a trigger. */
export function mayOverlap(
  { outline, feature }: Trigger,
  { width, height }: Posture,
  bottom: number,
  top: number,
): Bounds | undefined {
  const inset = feature.brush - HAIR;
  const span = spanOf(outline, 0, bottom + inset, top + height - inset);
  if (!span) return undefined;
  const { bounds } = outline;
  return {
    left: span[0] - width / 2 + inset,
    bottom: bounds.bottom - height + inset,
    right: span[1] + width / 2 - inset,
    top: bounds.top - inset,
  };
}

/** Those at which it does at every such height. The shape is convex, so the two ends tell. */
export function mustOverlap(
  { outline, feature }: Trigger,
  { width, height }: Posture,
  bottom: number,
  top: number,
): Span | undefined {
  const inset = feature.sureBrush + HAIR;
  const low = spanOf(outline, 0, bottom + inset, bottom + height - inset);
  const high = low && spanOf(outline, 0, top + inset, top + height - inset);
  return high && [Math.max(low[0], high[0]) - width / 2 + inset, Math.min(low[1], high[1]) + width / 2 - inset];
}

/** The range of x over which its top rises by at most `steepest` for each unit across. */
export function gentleSpanOf(outline: Outline, steepest: number): Span {
  if (outline.type === "circle") {
    const half = (outline.radius * steepest) / Math.sqrt(1 + steepest * steepest);
    return [outline.centre[0] - half, outline.centre[0] + half];
  }
  const peak = spanOf(outline, 0, outline.bounds.top - DEEPEST, Infinity) ?? [0, 0];
  const sides = outline.type === "polygon" ? sidesOf(outline.points) : [];
  const gentle = sides
    .filter(([a, b]) => (a[0] - b[0]) * steepest >= Math.abs(b[1] - a[1]))
    .flat()
    .map(([x]) => x);
  return [Math.min(peak[0], ...gentle), Math.max(peak[1], ...gentle)];
}
