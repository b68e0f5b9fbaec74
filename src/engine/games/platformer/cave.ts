// What follows from a cave's file, worked out once for each version of it.
import { boundsAt, grow, TOUCH, union, type Bounds, type Point } from "../../base/geometry";
import type { Kind, Level, Thing } from "../../level/level";
import { mayChange } from "../../level/mechanics/effect-table";
import { colliderBounds, EVERYWHERE, forEachIn } from "../../level/things";
import { does } from "../../level/triggers";
import type { Creature } from "../../physics/creature";
import { Creatures } from "../../physics/creatures";
import { fallOf } from "../../physics/habitat";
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
  does(kind, "kill") ||
  (kind.trigger?.do.some((effect) => mayChange(effect, ["velocity", "centre", "bottom"])) ?? false);

const caves = new WeakMap<Level, Cave>();

export class Cave {
  /** Their sides and bottom hold the player in. */
  readonly walls: Bounds;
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
    const { player, layers, bounds } = level;
    this.walls = union(bounds, boundsAt(player.x, player.y, ...player.kind.size));
    this.origin = layers[0]?.at ?? [0, 0];
    const creatures = new Map(Creatures.of(level).all.map((creature) => [creature.id, creature]));
    forEachIn(level, EVERYWHERE, (thing, id) => this.add(thing, id, thing.kind.motion && creatures.get(id)));
  }

  static of(level: Level): Cave {
    let cave = caves.get(level);
    if (!cave) caves.set(level, (cave = new Cave(level)));
    return cave;
  }

  get space(): Space {
    return (this.flooded ??= new Space(this.level, this.walls));
  }

  private add(thing: Thing, id: number, creature: Creature | undefined): void {
    const { kind, x, y } = thing;
    if (kind.emitter) this.falls.push({ emitter: thing, bounds: fallOf(this.level, thing) });
    if (kind.solid) return;
    if (does(kind, "collect")) this.diamonds.push({ kind, x, y, id, creature });
    if (does(kind, "finish")) this.finishes.push({ kind, x, y, id, creature });
    if (does(kind, "launch")) this.springs.push({ kind, x, y, id, creature });
    if (kind.trigger && (creature || kind.trigger.on !== "touch" || movesPlayer(kind))) this.hasDevices = true;
  }
}
