// The broad phase: the solids and triggers near a box, gathered from the level when first asked for.
import { box, boundsOverlap, TOUCH, union, type Bounds, type Outline } from "../geometry";
import type { Level, Thing } from "../level/level";
import type { Trigger } from "../level/schema";
import { colliderBounds, forEachIn } from "../level/things";
import { Patches } from "./patches";

/** `outline` is relative to x, y, and `bounds` are in the level's coordinates. */
export interface Solid {
  readonly bounds: Bounds;
  readonly outline: Outline;
  readonly x: number;
  readonly y: number;
  readonly hookable: boolean;
}

export interface Sensor extends Thing {
  /** The same each time that this object or tile is found. */
  readonly id: number;
  readonly bounds: Bounds;
  readonly trigger: Trigger;
}

export interface Zone extends Thing {
  readonly bounds: Bounds;
}

export interface Nearby {
  readonly solids: readonly Solid[];
  /** In the order in which they fire. */
  readonly sensors: readonly Sensor[];
  /** What is liquid or climbable. */
  readonly zones: readonly Zone[];
  /** How many things there are, where a polygon counts once for each four corners. */
  readonly weight: number;
}

/** More things than this in one patch are a crowd, which no level that is drawn by hand has. */
const CROWD = 256;

const weightOf = (outline: Outline): number => (outline.type === "polygon" ? Math.ceil(outline.points.length / 4) : 1);

export class Surroundings {
  /** How many crowds' worth of things have been handed out. It tells a search that its steps are slow. */
  crowds = 0;
  private readonly patches = new Patches(
    (area) => this.gather(area),
    ({ weight }) => weight,
  );

  constructor(private readonly level: Level) {}

  /** All that may overlap `area`, and some that doesn't. */
  near(area: Bounds): Nearby {
    const nearby = this.patches.near(area);
    if (nearby.weight >= CROWD) this.crowds += Math.floor(nearby.weight / CROWD);
    return nearby;
  }

  private gather(area: Bounds): Nearby {
    const solids: Solid[] = [];
    const sensors: Sensor[] = [];
    const zones: Zone[] = [];
    const isCave = this.level.mode === "explorer";
    forEachIn(this.level, area, (thing, id) => {
      const { kind, x, y } = thing;
      const bounds = colliderBounds(thing);
      if (!boundsOverlap(bounds, area) || (isCave && kind.motion)) return;
      if (kind.solid) addSolid(solids, { bounds, outline: kind.collider, x, y, hookable: kind.hookable });
      else if (kind.trigger) sensors.push({ kind, x, y, id, bounds, trigger: kind.trigger });
      if (kind.liquid || kind.climbable) zones.push({ kind, x, y, bounds });
    });
    const outlines = [
      ...solids.map(({ outline }) => outline),
      ...[...sensors, ...zones].map(({ kind }) => kind.collider),
    ];
    return { solids, sensors, zones, weight: outlines.reduce((sum, outline) => sum + weightOf(outline), 0) };
  }
}

/** A box that continues the one before it joins it, so that a run of tiles costs one cast. */
function addSolid(solids: Solid[], solid: Solid): void {
  const before = solids.at(-1);
  if (before?.outline === solid.outline && before.x === solid.x && before.y === solid.y) return;
  if (before?.outline.type === "box" && solid.outline.type === "box" && continues(before, solid)) {
    const bounds = union(before.bounds, solid.bounds);
    solids[solids.length - 1] = { bounds, outline: box(bounds), x: 0, y: 0, hookable: solid.hookable };
  } else solids.push(solid);
}

function continues({ bounds: before, hookable }: Solid, { bounds: next, hookable: isNextHookable }: Solid): boolean {
  if (hookable !== isNextHookable) return false;
  return before.top === next.top && before.bottom === next.bottom && Math.abs(before.right - next.left) <= TOUCH;
}
