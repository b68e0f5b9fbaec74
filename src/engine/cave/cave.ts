// What follows from a cave's file, worked out once for each version of it.
import { boundsAt, union, type Bounds, type Point } from "../geometry";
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
}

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
  /** Liquid behind the tiles that stand in it, such as a diamond, which would otherwise leave a hole. */
  readonly backwater: readonly Thing[];
  private readonly findBackwater: Search<Thing>;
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
    this.haunts = new Patches<readonly Creature[]>(search, ({ length }) => length);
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
    return this.haunts.near(area);
  }

  private add(thing: Thing, id: number): void {
    const { kind, x, y } = thing;
    if (kind.emitter) this.falls.push({ emitter: thing, bounds: fallOf(this.level, thing) });
    if (kind.solid) return;
    if (does(kind, "collect")) this.diamonds.push({ kind, x, y, id });
    if (does(kind, "finish")) this.finishes.push({ kind, x, y, id });
    if (!kind.motion) return;
    const creature = creatureOf(this.level, thing, id, this.guards.length, this.findBackwater);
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
