// What follows from a cave's file, worked out once for each version of it.
import { boundsAt, grow, TOUCH, union, type Bounds, type Point } from "../geometry";
import { does } from "../level/effects";
import type { Layer, Level, Thing } from "../level/level";
import { EVERYWHERE, forEachCell, forEachIn, searchable, colliderBounds, type Search } from "../level/things";
import { Patches } from "../physics/patches";
import { creatureOf, type Creature } from "./creature";
import { fallOf } from "./habitat";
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

/** What it costs to work out where a creature is, to move a guard, to set off a trigger and to find a thing by its place. */
export const LOOKS = { pose: 4, guard: 8, trigger: 16, find: 8 } as const;

const caves = new WeakMap<Level, Cave>();

export class Cave {
  /** Their sides and bottom hold the player in. */
  readonly walls: Bounds;
  /** A corner of the grid of cells. */
  readonly origin: Point;
  readonly creatures: Creature[] = [];
  readonly guards: Creature[] = [];
  readonly falls: Fall[] = [];
  readonly diamonds: Goal[] = [];
  readonly finishes: Goal[] = [];
  /** What launches. */
  readonly springs: Goal[] = [];
  /** Whether some trigger is more than a goal that waits to be touched. */
  hasDevices = false;
  /** Liquid behind the tiles that stand in it, such as a diamond, which would otherwise leave a hole. */
  readonly backwater: readonly Thing[];
  /** The work of all steps that grows with the cave, in the measure of `Surroundings.looks`. */
  looks = 0;
  private readonly findBackwater: Search<Thing>;
  private readonly backwaters: Patches<readonly Bounds[]>;
  private readonly haunts: Patches<readonly Creature[]>;
  private flooded: Space | undefined;

  private constructor(readonly level: Level) {
    const { player, layers, bounds } = level;
    this.walls = union(bounds, boundsAt(player.x, player.y, ...player.kind.size));
    this.origin = layers[0]?.at ?? [0, 0];
    this.backwater = layers.flatMap(backwaterOf);
    this.findBackwater = searchable(this.backwater, colliderBounds);
    forEachIn(level, EVERYWHERE, (thing, id) => this.add(thing, id));
    const search = searchable(this.creatures, ({ range, post }) => (post ? union(range, post.web) : range));
    this.haunts = this.patchesOf(search);
    this.backwaters = this.patchesOf((area) => this.findBackwater(area).map(colliderBounds));
  }

  static of(level: Level): Cave {
    let cave = caves.get(level);
    if (!cave) caves.set(level, (cave = new Cave(level)));
    return cave;
  }

  get space(): Space {
    return (this.flooded ??= new Space(this.level, this.walls));
  }

  /** The creatures that may ever be in `area`, or guard a web there, and some others. */
  near(area: Bounds): readonly Creature[] {
    const near = this.haunts.near(area);
    this.looks += near.length;
    return near;
  }

  backwaterNear([x, y]: Point): readonly Bounds[] {
    const near = this.backwaters.near(boundsAt(x, y, 0, 0));
    this.looks += near.length;
    return near;
  }

  private patchesOf<Item>(search: Search<Item>): Patches<readonly Item[]> {
    const gather = (area: Bounds): Item[] => {
      const found = search(area);
      this.looks += LOOKS.find * (found.length + 1);
      return found;
    };
    return new Patches<readonly Item[]>(gather, ({ length }) => length);
  }

  private add(thing: Thing, id: number): void {
    const { kind, x, y } = thing;
    if (kind.emitter) this.falls.push({ emitter: thing, bounds: fallOf(this.level, thing) });
    if (kind.solid) return;
    const creature =
      kind.motion &&
      creatureOf(this.level, { id, index: this.creatures.length, thing }, this.guards.length, this.findBackwater);
    if (does(kind, "collect")) this.diamonds.push({ kind, x, y, id, creature });
    if (does(kind, "finish")) this.finishes.push({ kind, x, y, id, creature });
    if (does(kind, "launch")) this.springs.push({ kind, x, y, id, creature });
    if (kind.trigger && (creature || kind.trigger.on !== "touch" || does(kind, "launch") || does(kind, "kill")))
      this.hasDevices = true;
    if (!creature) return;
    this.creatures.push(creature);
    if (creature.post) this.guards.push(creature);
  }
}

function backwaterOf(layer: Layer): Thing[] {
  const found: Thing[] = [];
  if (![...layer.tiles.values()].some(({ kind }) => kind.liquid)) return found;
  forEachCell(layer, ({ kind, x, y }, row, column) => {
    if (kind.solid || (kind.liquid && !kind.motion)) return;
    const own = layer.rows[row] ?? [];
    const water = [own[column - 1], own[column + 1], layer.rows[row - 1]?.[column]].find((tile) => tile?.kind.liquid);
    const tile = own[column];
    if (water && tile) found.push({ kind: water.kind, x: x - tile.x + water.x, y: y - tile.y + water.y });
  });
  return found;
}
