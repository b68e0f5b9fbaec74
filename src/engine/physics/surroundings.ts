// The broad phase: the solids and triggers near a box, gathered from the level when first asked for.
import { box, boundsAt, boundsOverlap, TOUCH, type Bounds, type Outline } from "../geometry";
import type { Level, Thing } from "../level/level";
import type { Trigger } from "../level/schema";
import { colliderBounds, forEachIn } from "../level/things";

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
}

/** Answers are kept by patch. Each patch reaches past its own square, to hold any small box that starts there. */
const PATCH = 2;
const OVERHANG = 3;
const PATCH_ROWS = 2 ** 25;
const MOST_PATCHES = 50_000;
const RECENT = 32;

interface Patch extends Nearby {
  readonly key: number;
}

export class Surroundings {
  private readonly patches = new Map<number, Patch>();
  /** The patches that were used last, which are quicker to find here than in the map. */
  private readonly recent = new Array<Patch | undefined>(RECENT * RECENT).fill(undefined);

  constructor(private readonly level: Level) {}

  /** All that may overlap `area`, and some that doesn't. */
  near(area: Bounds): Nearby {
    if (area.right - area.left > OVERHANG || area.top - area.bottom > OVERHANG) return this.gather(area);
    const column = Math.floor(area.left / PATCH);
    const row = Math.floor(area.bottom / PATCH);
    const key = column * PATCH_ROWS + row;
    const slot = (column & (RECENT - 1)) * RECENT + (row & (RECENT - 1));
    let patch = this.recent[slot];
    if (patch?.key === key) return patch;
    patch = this.patches.get(key);
    if (!patch) {
      if (this.patches.size >= MOST_PATCHES) this.patches.clear();
      patch = { key, ...this.gather(boundsAt(column * PATCH, row * PATCH, PATCH + OVERHANG, PATCH + OVERHANG)) };
      this.patches.set(key, patch);
    }
    return (this.recent[slot] = patch);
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
    return { solids, sensors, zones };
  }
}

/** A box that continues the one before it joins it, so that a run of tiles costs one cast. */
function addSolid(solids: Solid[], solid: Solid): void {
  const before = solids.at(-1);
  if (before?.outline.type === "box" && solid.outline.type === "box" && continues(before, solid)) {
    const bounds = { ...before.bounds, right: solid.bounds.right };
    solids[solids.length - 1] = { bounds, outline: box(bounds), x: 0, y: 0, hookable: solid.hookable };
  } else solids.push(solid);
}

function continues({ bounds: before, hookable }: Solid, { bounds: next, hookable: isNextHookable }: Solid): boolean {
  if (hookable !== isNextHookable) return false;
  return before.top === next.top && before.bottom === next.bottom && Math.abs(before.right - next.left) <= TOUCH;
}
