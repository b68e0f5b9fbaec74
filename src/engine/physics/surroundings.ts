// The broad phase: what stands still near a box, gathered from the level when first asked for.
import { type Bounds, boundsAt, boundsOverlap, box, type Outline, shift, TOUCH, union } from "../base/geometry";
import { longestOf } from "../base/longest";
import type { Layer, Level, Thing } from "../level/level";
import type { Flags } from "../level/mechanics/player";
import type { Trigger } from "../level/schema/schema";
import { colliderBounds, fixedLayers, forEachIn, isThere, isWall } from "../level/things";
import type { Creature } from "./creature";
import { Patches } from "./patches";

/** `outline` is relative to x, y, and `bounds` are in the level's coordinates. */
export interface Solid {
  readonly bounds: Bounds;
  readonly outline: Outline;
  readonly x: number;
  readonly y: number;
  readonly hookable: boolean;
  readonly oneWay: boolean;
  readonly lift: Creature | undefined;
  /** A ledge can be overlapped, so its own trigger may remove it. */
  readonly sensor: Sensor | undefined;
}

export interface Sensor extends Thing {
  /** The same each time that this object or tile is found. */
  readonly id: number;
  readonly bounds: Bounds;
  readonly trigger: Trigger;
}

export interface Zone extends Thing {
  readonly id: number;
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

/** In looks: to gather a patch from one layer, and to gather one thing or pass it over. */
const [LAYER_LOOKS, THING_LOOKS] = [24, 6];

export const weightOf = (outline: Outline): number =>
  outline.type === "polygon" ? Math.ceil(outline.points.length / 4) : 1;

export class Surroundings {
  /** The work of all steps so far, in which a look at one box counts 1. */
  looks = 0;
  /** By the flags that are set. */
  private readonly patches = new Map<string, Patches<Nearby>>();
  private last: { readonly flags: Flags; readonly patches: Patches<Nearby> } | undefined;
  private readonly scans: readonly ((area: Bounds) => number)[];

  constructor(private readonly level: Level) {
    this.scans = fixedLayers(level).map(scanOf);
  }

  /** All that may overlap `area`, and some that doesn't. */
  near(area: Bounds, flags: Flags): Nearby {
    if (this.last?.flags !== flags) this.last = { flags, patches: this.patchesUnder(flags) };
    const nearby = this.last.patches.near(area);
    this.looks += 1 + nearby.weight;
    return nearby;
  }

  private patchesUnder(flags: Flags): Patches<Nearby> {
    const key = JSON.stringify(flags);
    const patches =
      this.patches.get(key) ??
      new Patches(
        (area) => this.gather(area, flags),
        ({ weight }) => weight,
      );
    this.patches.set(key, patches);
    return patches;
  }

  private gather(area: Bounds, flags: Flags): Nearby {
    const solids: Solid[] = [];
    const sensors: Sensor[] = [];
    const zones: Zone[] = [];
    this.looks += this.scans.reduce((sum, scan) => sum + scan(area), LAYER_LOOKS);
    forEachIn(this.level, area, (thing, id) => {
      this.looks += THING_LOOKS;
      const { kind, x, y } = thing;
      const bounds = colliderBounds(thing);
      if (!boundsOverlap(bounds, area) || (this.level.hasCreatures && kind.motion) || !isThere(kind, flags)) return;
      const { collider: outline, hookable, oneWay, trigger } = kind;
      const sensor = trigger && !isWall(kind) ? { kind, x, y, id, bounds, trigger } : undefined;
      if (sensor) sensors.push(sensor);
      if (kind.solid) addSolid(solids, { bounds, outline, x, y, hookable, oneWay, lift: undefined, sensor });
      if (kind.liquid || kind.climbable) zones.push({ kind, x, y, id, bounds });
    });
    const outlines = [
      ...solids.map(({ outline }) => outline),
      ...[...sensors, ...zones].map(({ kind }) => kind.collider),
    ];
    return { solids, sensors, zones, weight: outlines.reduce((sum, outline) => sum + weightOf(outline), 0) };
  }
}

/** The looks that it takes to go through a layer's legend, and through all cells whose tiles could reach an area. */
function scanOf({ tiles, rows, cell }: Layer): (area: Bounds) => number {
  const reach = [...tiles.values()].reduce(
    (all, { kind, x, y }) => union(all, shift(kind.reach, x, y)),
    boundsAt(0, 0, ...cell),
  );
  const widest = longestOf(rows);
  return ({ left, bottom, right, top }) => {
    const high = Math.min(rows.length, (top - bottom + reach.top - reach.bottom) / cell[1]);
    const wide = Math.min(widest, (right - left + reach.right - reach.left) / cell[0]);
    return LAYER_LOOKS + 4 * tiles.size + (high * (wide + 4)) / 16;
  };
}

/** A box that continues the one before it joins it, so that a run of tiles costs one cast. */
function addSolid(solids: Solid[], solid: Solid): void {
  const before = solids.at(-1);
  if (before?.outline === solid.outline && before.x === solid.x && before.y === solid.y) return;
  if (before?.outline.type === "box" && solid.outline.type === "box" && continues(before, solid)) {
    const bounds = union(before.bounds, solid.bounds);
    solids[solids.length - 1] = { ...solid, bounds, outline: box(bounds), x: 0, y: 0 };
  } else solids.push(solid);
}

function continues(solid: Solid, other: Solid): boolean {
  if (solid.hookable !== other.hookable || solid.oneWay !== other.oneWay || (solid.sensor ?? other.sensor))
    return false;
  const [before, next] = [solid.bounds, other.bounds];
  return before.top === next.top && before.bottom === next.bottom && Math.abs(before.right - next.left) <= TOUCH;
}
