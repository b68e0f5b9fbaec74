// What a step may ask of a level: casts against its solids, and overlaps with its triggers.
import { boundsAt, boundsOverlap, centreOf, clamp, grow, overlaps, TOUCH, type Bounds } from "../geometry";
import type { Level } from "../level/level";
import { Caster, type Contact, type Direction, type Rapier } from "./rapier";
import { CROWD, Surroundings, type Sensor, type Solid } from "./surroundings";

export const LEFT: Direction = { x: -1, y: 0 };
export const RIGHT: Direction = { x: 1, y: 0 };
export const UP: Direction = { x: 0, y: 1 };
export const DOWN: Direction = { x: 0, y: -1 };

/** The gap that a box keeps from what stops it. */
export const SKIN = 0.05 / 32;

/** An overlap this thin is a graze: in 32-bit floats it can't be told from touching. */
export const GRAZE = 1e-4;

const NO_SENSORS: readonly Sensor[] = [];

/** Whether a contact stops travel in a direction. One that doesn't is a glancing touch of a slope. */
export function blocks({ normalX, normalY }: Contact, { x, y }: Direction): boolean {
  return normalX * x + normalY * y <= -0.5;
}

export interface Hit extends Contact {
  readonly solid: Solid;
}

type Scratch = { -readonly [Side in keyof Bounds]: number };

export class World {
  private readonly caster: Caster;
  // Written over by each cast: a search makes millions, and each new box is five objects for the collector.
  private readonly path: Scratch = boundsAt(0, 0, 0, 0);
  private readonly rear: Scratch = boundsAt(0, 0, 0, 0);

  constructor(
    readonly level: Level,
    readonly rapier: Rapier,
    readonly surroundings = new Surroundings(level),
  ) {
    this.caster = new Caster(rapier);
  }

  /** The nearest contact of `box` as it is swept by `length`, whether that blocks or not. */
  cast(box: Bounds, direction: Direction, length: number): Hit | undefined {
    const path = sweep(this.path, box, direction, length, 0);
    let nearest: Hit | undefined;
    const { solids } = this.surroundings.near(path);
    for (const solid of solids.length < CROWD ? solids : this.contenders(box, direction, length, solids)) {
      if (!isOnPath(path, solid)) continue;
      if (nearest && leastGap(box, direction, solid) > nearest.distance + GRAZE) continue;
      const contact = this.meet(box, direction, length, solid);
      if (contact && (!nearest || contact.distance < nearest.distance)) nearest = contact;
    }
    return nearest;
  }

  isInsideSolid(box: Bounds): boolean {
    const core = grow(box, -2 * GRAZE);
    return this.surroundings.near(core).solids.some(({ outline, x, y }) => overlaps(core, outline, x, y));
  }

  /** The triggers that `box` overlaps, in the order in which they fire. */
  sensorsIn(box: Bounds): readonly Sensor[] {
    let found: Sensor[] | undefined;
    for (const sensor of this.surroundings.near(box).sensors) {
      if (boundsOverlap(box, sensor.bounds) && touches(box, sensor)) (found ??= []).push(sensor);
    }
    return found ?? NO_SENSORS;
  }

  /** Those of a crowd that may be met first. Thousands can be about as near, and each would cost a cast. */
  private contenders(box: Bounds, direction: Direction, length: number, crowd: readonly Solid[]): readonly Solid[] {
    const solids = crowd.filter((solid) => isOnPath(this.path, solid));
    const gaps = solids.map((solid) =>
      Math.max(0, leastGap(box, direction, solid), gapToCircle(box, direction, solid) + GRAZE),
    );
    const likeliest = solids[gaps.indexOf(gaps.reduce((least, gap) => Math.min(least, gap), Infinity))];
    const reach = (likeliest && this.meet(box, direction, length, likeliest)?.distance) ?? Infinity;
    return solids.filter((solid, index) => solid === likeliest || (gaps[index] ?? 0) < reach);
  }

  private meet(box: Bounds, direction: Direction, length: number, solid: Solid): Hit | undefined {
    const gap = gapBetween(box, direction, solid.bounds);
    // The player may start a skin deep in a ceiling, which is beside it and not ahead.
    if (solid.outline.type === "box" && gap < -2 * SKIN) return undefined;
    // Rapier misses shapes that all but touch, so it is given a run-up: the box's rear half is cast.
    const runUp = (direction.x === 0 ? box.top - box.bottom : box.right - box.left) / 2;
    const rear = sweep(this.rear, box, direction, runUp, 2 * runUp);
    const contact = this.caster.cast(rear, direction, runUp + length, solid);
    if (!contact) return undefined;
    // Near a corner Rapier's normal wavers, but a box has just one face to meet.
    if (solid.outline.type === "box")
      return { distance: Math.max(0, gap), normalX: -direction.x, normalY: -direction.y, solid };
    const distance = contact.distance - runUp;
    const exact = leastGap(box, direction, solid);
    return { ...contact, distance: Math.max(0, Math.abs(distance - exact) < GRAZE ? exact : distance), solid };
  }
}

function isOnPath(path: Bounds, { bounds, outline, x, y }: Solid): boolean {
  return boundsOverlap(path, bounds) && overlaps(path, outline, x, y);
}

export function touches(box: Bounds, { kind, x, y }: Sensor): boolean {
  return overlaps(box, kind.collider, x, y);
}

/** Writes into `path` the area that the leading side of `box` sweeps from `back` behind its place, less a graze on both flanks. */
function sweep(path: Scratch, box: Bounds, { x, y }: Direction, length: number, back: number): Bounds {
  const side = x > 0 ? box.right - back : x < 0 ? box.left + back : y > 0 ? box.top - back : box.bottom + back;
  const low = x + y > 0 ? side : side - length;
  const high = x + y > 0 ? side + length : side;
  path.left = x === 0 ? box.left + GRAZE : low;
  path.right = x === 0 ? box.right - GRAZE : high;
  path.bottom = x === 0 ? low : box.bottom + GRAZE;
  path.top = x === 0 ? high : box.top - GRAZE;
  return path;
}

function gapBetween(box: Bounds, { x, y }: Direction, other: Bounds): number {
  if (x !== 0) return x > 0 ? other.left - box.right : box.left - other.right;
  return y > 0 ? other.bottom - box.top : box.bottom - other.top;
}

function leastGap(box: Bounds, direction: Direction, solid: Solid): number {
  return Math.max(gapBetween(box, direction, solid.bounds), gapToSides(box, direction, solid));
}

/** A straight side is known in doubles, so that all landings on one spot of it end at the same height. */
function gapToSides(box: Bounds, direction: Direction, { outline, x, y }: Solid): number {
  if (outline.type !== "polygon") return -Infinity;
  let [gap, from] = [-Infinity, outline.points.at(-1) ?? [0, 0]];
  for (const to of outline.points) {
    const outwardX = to[1] - from[1];
    const outwardY = from[0] - to[0];
    const closing = -(outwardX * direction.x + outwardY * direction.y);
    const cornerX = (outwardX > 0 ? box.left : box.right) - x - from[0];
    const cornerY = (outwardY > 0 ? box.bottom : box.top) - y - from[1];
    if (closing > TOUCH) gap = Math.max(gap, (cornerX * outwardX + cornerY * outwardY) / closing);
    from = to;
  }
  return gap;
}

function gapToCircle(box: Bounds, direction: Direction, { outline, bounds }: Solid): number {
  if (outline.type !== "circle") return -Infinity;
  const [x, y] = centreOf(bounds);
  const aside = direction.x === 0 ? x - clamp(x, box.left, box.right) : y - clamp(y, box.bottom, box.top);
  const { radius } = outline;
  return gapBetween(box, direction, bounds) + radius - Math.sqrt(Math.max(0, radius * radius - aside * aside));
}
