// All that the game asks of Rapier: one shape cast, with the moving box at the origin.
import type * as RapierModule from "@dimforge/rapier2d-compat";
import { centreOf, type Bounds, type Point } from "../base/geometry";
import type { Contact, Direction } from "./contact";

export type Rapier = typeof RapierModule;

let loading: Promise<Rapier> | undefined;

/** Rapier is slow to start, so nothing loads it before a level is played. */
export function loadRapier(): Promise<Rapier> {
  return (loading ??= import("@dimforge/rapier2d-compat").then(async (rapier) => {
    await rapier.init();
    return rapier;
  }));
}

const ORIGIN = { x: 0, y: 0 };

/** Rapier computes in 32-bit floats, which tell a graze from an overlap only for shapes up to about this size. */
const LARGEST = 32;

/** Where `box` first meets a circle. It gives nothing for large shapes, and now and then misses a small one. */
export function castAtCircle(
  rapier: Rapier,
  box: Bounds,
  direction: Direction,
  centre: Point,
  radius: number,
): Contact | undefined {
  const [halfWidth, halfHeight] = [(box.right - box.left) / 2, (box.top - box.bottom) / 2];
  if (Math.max(radius, halfWidth, halfHeight) > LARGEST) return undefined;
  // Rapier misses shapes that all but touch, so it is given a run-up: the box's rear half is cast.
  const runUp = direction.x === 0 ? halfHeight : halfWidth;
  const rear = new rapier.Cuboid(halfWidth / (direction.x ? 2 : 1), halfHeight / (direction.y ? 2 : 1));
  const [x, y] = centreOf(box);
  const place = { x: centre[0] - x + (direction.x * runUp) / 2, y: centre[1] - y + (direction.y * runUp) / 2 };
  const ball = new rapier.Ball(radius);
  const hit = rear.castShape(ORIGIN, 0, direction, ball, place, 0, ORIGIN, 0, Number.MAX_SAFE_INTEGER, true);
  return hit ? { distance: hit.time_of_impact - runUp, normalX: hit.normal2.x, normalY: hit.normal2.y } : undefined;
}
