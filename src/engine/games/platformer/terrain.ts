// What follows from the file of a platformer or a cave, worked out once for each version of it.
import { type Bounds, boundsAt, grow, type Point, TOUCH, union } from "../../base/geometry";
import type { Kind, Level, Thing } from "../../level/level";
import { mayChange } from "../../level/mechanics/effect-table";
import { boundsOfLayers, colliderBounds, EVERYWHERE, fixedLayers, forEachIn, isWall } from "../../level/things";
import { does, effectsOf } from "../../level/triggers";
import type { Creature } from "../../physics/creature";
import { Creatures } from "../../physics/creatures";
import { fallOf } from "../../physics/habitat";
import { Character } from "./character";
import { Space } from "./space";

/** One terminal cell, in units. */
export const [COLUMN, ROW] = [1, 2];

export interface Fall {
  readonly emitter: Thing;
  readonly bounds: Bounds;
}

export interface Goal extends Thing {
  readonly id: number;
  readonly creature: Creature | undefined;
}

/** Holds it wherever it goes. */
export const rangeOf = (goal: Goal): Bounds =>
  goal.creature ? grow(goal.creature.range, 100 * TOUCH) : colliderBounds(goal);

/** Whether its trigger may throw the player, or put it somewhere else. */
export const movesPlayer = (kind: Kind): boolean =>
  does(kind, "kill") || effectsOf(kind).some((effect) => mayChange(effect, ["velocity", "centre", "bottom"]));

/** All else is plain rock or scenery, of which `add` makes nothing. */
const isNotable = ({ emitter, trigger, solid, collider }: Kind): boolean =>
  (emitter ?? trigger) !== undefined || (solid && collider.type !== "box");

const terrains = new WeakMap<Level, Terrain>();

export class Terrain {
  readonly character: Character;
  readonly bounds: Bounds;
  /** What holds the player in. A side that is open is infinitely far. */
  readonly walls: Bounds;
  hasSlopes = false;
  /** A corner of the grid of cells. */
  readonly origin: Point;
  readonly falls: Fall[] = [];
  readonly diamonds: Goal[] = [];
  readonly finishes: Goal[] = [];
  /** What launches. */
  readonly springs: Goal[] = [];
  /** Whether some trigger is more than a goal that waits to be touched. */
  hasDevices = false;
  private flooded: Space | undefined;

  private constructor(readonly level: Level) {
    const { player, finish } = level;
    this.character = new Character(level);
    const { isCave } = this.character;
    this.bounds = union(isCave ? level.bounds : extentOf(level), boundsAt(player.x, player.y, ...player.kind.size));
    this.walls = {
      left: finish === "left" ? -Infinity : this.bounds.left,
      right: finish === "right" ? Infinity : this.bounds.right,
      bottom: finish === "bottom" || !isCave ? -Infinity : this.bounds.bottom,
      top: Infinity,
    };
    this.origin = fixedLayers(level)[0]?.at ?? [0, 0];
    const creatures = new Map(Creatures.of(level).all.map((creature) => [creature.id, creature]));
    forEachIn(level, EVERYWHERE, (thing, id) => this.add(thing, id, thing.kind.motion && creatures.get(id)), isNotable);
  }

  static of(level: Level): Terrain {
    let terrain = terrains.get(level);
    if (!terrain) terrains.set(level, (terrain = new Terrain(level)));
    return terrain;
  }

  get space(): Space {
    return (this.flooded ??= new Space(this.level, this.bounds));
  }

  /** How many things must be collected to win. It is infinite where a finish wins. */
  get quota(): number {
    return this.finishes.length > 0 || this.level.finish ? Infinity : Math.max(1, this.diamonds.length);
  }

  private add(thing: Thing, id: number, creature: Creature | undefined): void {
    const { kind, x, y } = thing;
    if (kind.emitter) this.falls.push({ emitter: thing, bounds: fallOf(this.level, thing) });
    if (kind.solid && kind.collider.type !== "box") this.hasSlopes = true;
    if (isWall(kind)) return;
    if (does(kind, "collect")) this.diamonds.push({ kind, x, y, id, creature });
    if (does(kind, "finish")) this.finishes.push({ kind, x, y, id, creature });
    if (does(kind, "launch")) this.springs.push({ kind, x, y, id, creature });
    if (kind.trigger && (creature || kind.trigger.on !== "touch" || movesPlayer(kind))) this.hasDevices = true;
  }
}

/** That of a platformer's layers and solids, where a lift counts wherever it goes. */
function extentOf(level: Level): Bounds {
  let extent = boundsOfLayers(level);
  for (const solid of [...level.ground, ...level.objects])
    if (solid.kind.solid) extent = union(extent, colliderBounds(solid));
  for (const { thing, range } of Creatures.of(level).all) if (thing.kind.solid) extent = union(extent, range);
  return extent;
}
