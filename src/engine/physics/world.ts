// All that a step may ask of a level: what is at a place, at a moment.
import { type Bounds, boundsAt, boundsOverlap, centreOf, clamp, grow, overlaps, shift } from "../base/geometry";
import type { Level } from "../level/level";
import { isThere, isWall } from "../level/things";
import { type Contact, contactWith, type Direction, gapBetween, GRAZE, STEEPEST_RIDE } from "./contact";
import { boxAt, type Creature, poseOf } from "./creature";
import { COSTS, Creatures } from "./creatures";
import type { Pose } from "./flight";
import { isPresent, type Moment } from "./moment";
import { castAtCircle, type Rapier } from "./rapier";
import { type Sensor, type Solid, Surroundings, weightOf, type Zone } from "./surroundings";

export const LEFT: Direction = { x: -1, y: 0 };
export const RIGHT: Direction = { x: 1, y: 0 };
export const UP: Direction = { x: 0, y: 1 };
export const DOWN: Direction = { x: 0, y: -1 };

/** What a call of Rapier costs, in looks at a box. */
const RAPIER_LOOKS = 600;

const NO_SENSORS: readonly Sensor[] = [];
const NO_SOLIDS: readonly Solid[] = [];

/** Whether a contact stops travel in a direction. One that doesn't is a glancing touch of a slope. */
export function blocks({ normalX, normalY }: Contact, { x, y }: Direction): boolean {
  return normalX * x + normalY * y <= -0.5;
}

export interface Hit extends Contact {
  readonly solid: Solid;
}

type Scratch = { -readonly [Side in keyof Bounds]: number };

export class World {
  readonly creatures: Creatures;
  // Written over by each cast: a search makes millions, and each new box is five objects for the collector.
  private readonly path: Scratch = boundsAt(0, 0, 0, 0);

  constructor(
    readonly level: Level,
    /** Without it, a circle is met at the exact contact, which may differ from play by a hair. */
    readonly rapier: Rapier | undefined,
    readonly surroundings = new Surroundings(level),
  ) {
    this.creatures = Creatures.of(level);
  }

  /** The work of all steps so far. */
  get looks(): number {
    return this.surroundings.looks + this.creatures.looks;
  }

  /**
   * The nearest contact of `box` as it is swept by `length`, whether that blocks or not. It is never further than that.
   * `lifts` are those that count, if not all do.
   */
  cast(box: Bounds, direction: Direction, length: number, moment: Moment, lifts?: readonly Solid[]): Hit | undefined {
    const path = sweep(this.path, box, direction, length);
    const { solids } = this.surroundings.near(path, moment.flags);
    const moving = lifts ?? this.liftsNear(path, moment);
    return this.castAmong(moving.length === 0 ? solids : [...solids, ...moving], box, direction, length, moment);
  }

  castAmong(
    solids: readonly Solid[],
    box: Bounds,
    direction: Direction,
    length: number,
    moment: Moment,
  ): Hit | undefined {
    const path = sweep(this.path, box, direction, length);
    let nearest: Contact | undefined;
    let met: Solid | undefined;
    for (const solid of solids) {
      if (!boundsOverlap(path, solid.bounds) || (solid.oneWay && !catches(solid, box, direction, moment))) continue;
      if (nearest && gapBetween(box, direction, solid.bounds) >= nearest.distance) continue;
      const contact = overlaps(path, solid.outline, solid.x, solid.y) && contactWith(box, direction, solid);
      if (!contact || (solid.oneWay && direction.y === 0 && -contact.normalY * moment.gravity < STEEPEST_RIDE))
        continue;
      if (!nearest || contact.distance < nearest.distance) [nearest, met] = [contact, solid];
    }
    if (!nearest || !met) return undefined;
    const { distance, normalX, normalY } = this.contactByRapier(box, direction, met) ?? nearest;
    return { distance: clamp(distance, 0, Math.min(length, nearest.distance + GRAZE)), normalX, normalY, solid: met };
  }

  /** A ledge doesn't count. */
  isInsideSolid(box: Bounds, moment: Moment): boolean {
    const core = grow(box, -2 * GRAZE);
    const holds = ({ outline, x, y, oneWay }: Solid): boolean => !oneWay && overlaps(core, outline, x, y);
    return this.surroundings.near(core, moment.flags).solids.some(holds) || this.liftsNear(core, moment).some(holds);
  }

  /** The moving solids that may ever be in `area`, where they are now. */
  liftsNear(area: Bounds, moment: Moment): readonly Solid[] {
    if (!this.creatures.hasLifts) return NO_SOLIDS;
    let lifts: Solid[] | undefined;
    for (const lift of this.creatures.near(area)) {
      const { kind } = lift.thing;
      if (!kind.solid || !boundsOverlap(area, lift.range) || !isPresent(kind, lift.id, moment)) continue;
      this.creatures.looks += COSTS.pose + weightOf(kind.collider);
      (lifts ??= []).push(solidOf(lift, poseOf(lift, moment)));
    }
    return lifts ?? NO_SOLIDS;
  }

  /** The triggers that `box` overlaps, in the order in which they fire. */
  sensorsIn(box: Bounds, moment: Moment): readonly Sensor[] {
    let found: Sensor[] | undefined;
    for (const sensor of this.surroundings.near(box, moment.flags).sensors) {
      if (boundsOverlap(box, sensor.bounds) && touches(box, sensor)) (found ??= []).push(sensor);
    }
    for (const creature of this.creatures.near(box)) {
      const { id, thing, range } = creature;
      const { kind } = thing;
      if (!kind.trigger || isWall(kind) || !boundsOverlap(box, range) || !isThere(kind, moment.flags)) continue;
      this.creatures.looks += COSTS.pose + weightOf(kind.collider);
      const { x, y } = poseOf(creature, moment);
      const sensor = { kind, x, y, id, bounds: boxAt(creature, moment), trigger: kind.trigger };
      if (touches(box, sensor)) (found ??= []).push(sensor);
    }
    return found ?? NO_SENSORS;
  }

  /** The creatures that may be in `area`, or guard a web there. */
  creaturesNear(area: Bounds, moment: Moment): readonly Creature[] {
    const near = this.creatures.near(area);
    return near.length === 0 ? near : near.filter(({ thing, id }) => isPresent(thing.kind, id, moment));
  }

  /** What is liquid or climbable in `area`, and some that is only near it. */
  zonesNear(area: Bounds, moment: Moment): readonly Zone[] {
    const { zones } = this.surroundings.near(area, moment.flags);
    return zones.length === 0 ? zones : zones.filter(({ kind, id }) => isPresent(kind, id, moment));
  }

  private contactByRapier(box: Bounds, direction: Direction, { outline, bounds }: Solid): Contact | undefined {
    if (outline.type !== "circle") return undefined;
    this.surroundings.looks += RAPIER_LOOKS;
    return this.rapier && castAtCircle(this.rapier, box, direction, centreOf(bounds), outline.radius);
  }
}

export function solidOf(lift: Creature, { x, y }: Pick<Pose, "x" | "y">): Solid {
  const { collider: outline, hookable, oneWay } = lift.thing.kind;
  return { bounds: shift(outline.bounds, x, y), outline, x, y, hookable, oneWay, lift, sensor: undefined };
}

/** A ledge stops only what comes from outside it: a fall, or a move across that meets a slope of its top. */
function catches({ outline, x, y, sensor }: Solid, box: Bounds, direction: Direction, moment: Moment): boolean {
  const mayMeetTop = direction.y === 0 ? outline.type !== "box" : direction.y === moment.gravity;
  if (!mayMeetTop || overlaps(grow(box, -2 * GRAZE), outline, x, y)) return false;
  return !sensor || isPresent(sensor.kind, sensor.id, moment);
}

export function touches(box: Bounds, { kind, x, y }: Sensor): boolean {
  return overlaps(box, kind.collider, x, y);
}

/**
 * Writes into `path` the area that the leading side of `box` sweeps, less a graze on both flanks. It begins a graze
 * behind that side, so a sliver that has grazed its way in gets no deeper.
 */
function sweep(path: Scratch, box: Bounds, { x, y }: Direction, length: number): Bounds {
  const side = x > 0 ? box.right : x < 0 ? box.left : y > 0 ? box.top : box.bottom;
  const low = x + y > 0 ? side - GRAZE : side - length;
  const high = x + y > 0 ? side + length : side + GRAZE;
  path.left = x === 0 ? box.left + GRAZE : low;
  path.right = x === 0 ? box.right - GRAZE : high;
  path.bottom = x === 0 ? low : box.bottom + GRAZE;
  path.top = x === 0 ? high : box.top - GRAZE;
  return path;
}
