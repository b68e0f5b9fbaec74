// The things of a level that matter to play, with runs of tiles joined, and which of them differ between two versions.
import { type Bounds, grow, type Point, TOUCH, union } from "../../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../../base/time";
import { FEEL } from "../../../../games/platformer/character";
import { brushOf } from "../../../../games/platformer/step";
import { Terrain } from "../../../../games/platformer/terrain";
import { makeKind } from "../../../../level/kind";
import type { Kind, Thing } from "../../../../level/level";
import { DEFAULTS } from "../../../../level/schema/defaults";
import { colliderBounds, EVERYWHERE, forEachIn, type Search, searchable } from "../../../../level/things";
import { does } from "../../../../level/triggers";
import { SKIN } from "../../../../physics/contact";
import { Creatures } from "../../../../physics/creatures";
import { DEEPEST } from "../box";
import { spareHazards } from "../cave/hazards";
import { type Posture, turned } from "../conditions";
import { type Feature, SECTION } from "./feature";
import { flagsOf, isDeadly, isDevice, promiseAll } from "./promises";

const MOST_PAIRS = 300_000;

const signatures = new WeakMap<Kind, string>();

function signatureOf(kind: Kind): string {
  const known = signatures.get(kind);
  if (known !== undefined) return known;
  const { solid, oneWay, hookable, climbable, liquid, trigger, stomp, when, unless, motion, collider } = kind;
  const shape = collider.type === "polygon" ? collider.points : collider.type;
  const signature = JSON.stringify([
    solid,
    oneWay,
    hookable,
    climbable,
    liquid,
    trigger,
    stomp,
    when,
    unless,
    motion,
    shape,
  ]);
  signatures.set(kind, signature);
  return signature;
}

const matters = ({ solid, climbable, liquid, trigger, motion, hookable }: Kind): boolean =>
  solid ||
  climbable ||
  liquid ||
  trigger !== undefined ||
  (motion !== undefined && (hookable || motion.type === "guard"));

const canJoin = ({ collider, trigger, motion }: Kind): boolean => collider.type === "box" && !trigger && !motion;

export class Features {
  readonly all: readonly Feature[];
  readonly search: Search<Feature>;
  readonly mostSlack: number;
  /** One who stands at a web's top and holds Up keeps its footing for a tick, or this far, after it has left the web. */
  readonly overstep: number;
  private readonly flagged: Search<Feature>;
  private pairs = 0;
  private allStrides: number | undefined;

  constructor(terrain: Terrain) {
    const { level, walls, bounds } = terrain;
    const { speed, wallJump } = level.player;
    const fastest = Math.max(speed, FEEL.settling, wallJump ? level.physics.wallPush : 0);
    this.overstep = terrain.character.isCave ? fastest / TICKS_PER_SECOND : 0;
    const creatures = Creatures.of(level);
    const moving = new Map(creatures.all.map((creature) => [creature.id, creature]));
    const rows: Feature[] = [];
    const add = (thing: Thing, id: number): void => {
      if (!matters(thing.kind)) return;
      const [last, bounds] = [rows.at(-1), colliderBounds(thing)];
      if (last && id < 0 && continues(last, thing.kind, bounds)) last.range = last.bounds = union(last.bounds, bounds);
      else {
        const creature = thing.kind.motion && moving.get(id);
        const order = rows.length + (creature ? Number.MAX_SAFE_INTEGER / 2 : 0);
        rows.push({
          thing,
          id,
          bounds,
          range: creature?.post ? union(creature.range, creature.post.web) : (creature?.range ?? bounds),
          creature,
          order,
          isDevice: isDevice(thing.kind),
          brush: terrain.character.isCave ? 0 : brushOf(thing.kind),
          sureBrush: terrain.character.isCave ? 3 * DEEPEST : brushOf(thing.kind),
          isFatal: isDeadly(thing.kind),
          isOnlyFatal: isDeadly(thing.kind) && !does(thing.kind, "finish"),
          promise: undefined,
          slack: 0,
          key: "",
        });
      }
    };
    forEachIn(level, EVERYWHERE, add);
    for (const water of creatures.backwater) add({ ...water, kind: { ...water.kind, ...ONLY_LIQUID } }, NaN);
    if (Number.isFinite(walls.bottom)) {
      const size: [number, number] = [bounds.right - bounds.left + 400, 1];
      add(
        {
          kind: makeKind({ size, solid: true, hookable: false }),
          x: bounds.left - 200,
          y: walls.bottom - 1,
        },
        NaN,
      );
    }
    this.all = stacked(rows);
    this.search = searchable(this.all, ({ range }) => range);
    promiseAll(this.all, level.player.kind.size);
    for (const feature of this.all) {
      const {
        thing,
        bounds: { left, bottom, right, top },
        creature,
        promise,
      } = feature;
      if (creature && thing.kind.solid) feature.slack = this.slackOf(feature, level.player.kind.size);
      const way = creature
        ? JSON.stringify([creature.flight?.loop, creature.range, creature.post?.web, feature.slack])
        : "";
      // The order of two triggers tells only where both change something.
      const rank = feature.isDevice ? this.rankOf(feature, level.player.kind.size) : "";
      feature.key = `${left} ${bottom} ${right} ${top} ${signatureOf(thing.kind)}${way}${rank}${promise ? JSON.stringify(promise) : ""}`;
    }
    this.flagged = searchable(
      this.all.filter((feature) => flagsOf(feature).length > 0),
      ({ range }) => range,
    );
    this.mostSlack = this.all.reduce((most, { slack }) => Math.max(most, slack), 0);
    if (terrain.character.isCave) spareHazards(terrain, this.all, this.mostSlack);
  }

  /** The part of the level whose features may be felt by a player who is in `area`. */
  felt(area: Bounds, posture: Posture): Bounds {
    const { left, bottom, right, top } = turned(area, posture);
    const margin = this.mostSlack + FEEL.wallReach + FEEL.toehold + this.overstep;
    return grow({ left, bottom, right, top: top + posture.height }, posture.width / 2 + margin, margin);
  }

  flagsIn(area: Bounds): string[] {
    return [...new Set(this.flagged(area).flatMap(flagsOf))];
  }

  /** Where something has come, gone or changed since `earlier`. */
  changesSince(earlier: Features): Bounds[] {
    const missingIn = (other: Features, { all }: Features): Bounds[] => {
      const keys = new Set(other.all.map(({ key }) => key));
      return all.filter(({ key }) => !keys.has(key)).map(({ range }) => range);
    };
    return [...missingIn(earlier, this), ...missingIn(this, earlier)];
  }

  private slackOf(lift: Feature, [width, height]: Point): number {
    const strideOf = ({ thing: { kind } }: Feature): number =>
      kind.solid && kind.motion
        ? (kind.motion.speed ?? DEFAULTS[kind.motion.type].speed) / TICKS_PER_SECOND + 2 * SKIN
        : 0;
    const sumOf = (lifts: readonly Feature[]): number => lifts.reduce((sum, other) => sum + strideOf(other), 0);
    const reach = strideOf(lift) + 4 * SKIN;
    const near = this.neighbours(grow(lift.range, width + reach, height + reach));
    return near ? sumOf(near) : (this.allStrides ??= sumOf(this.all));
  }

  private rankOf({ range, order }: Feature, [width, height]: Point): number {
    const near = this.neighbours(grow(range, width, height));
    return near ? near.filter((other) => other.order < order && other.isDevice).length : -1 - order;
  }

  /** Nothing, once things that lie on top of each other have made too many pairs. */
  private neighbours(area: Bounds): Feature[] | undefined {
    const near = this.pairs < MOST_PAIRS ? this.search(area) : undefined;
    this.pairs += near?.length ?? 0;
    return near;
  }
}

const ONLY_LIQUID = {
  solid: false,
  climbable: false,
  trigger: undefined,
  stomp: undefined,
  motion: undefined,
  when: undefined,
  unless: undefined,
};

function continues({ thing, bounds: last }: Feature, kind: Kind, next: Bounds): boolean {
  if (thing.kind !== kind || !canJoin(kind) || last.bottom !== next.bottom || Math.abs(last.right - next.left) > TOUCH)
    return false;
  return Math.floor(last.left / SECTION) === Math.floor(next.left / SECTION);
}

/** Joins each run to the one above it, if that is as wide. */
function stacked(rows: readonly Feature[]): Feature[] {
  const above = new Map<number, Feature>();
  return rows.filter((run) => {
    const { thing, bounds } = run;
    // Each of two ledges has its own top.
    if (!canJoin(thing.kind) || thing.kind.oneWay) return true;
    const upper = above.get(bounds.left);
    const fits =
      upper?.thing.kind === thing.kind &&
      upper.bounds.right === bounds.right &&
      Math.abs(upper.bounds.bottom - bounds.top) <= TOUCH;
    if (fits && Math.floor(upper.bounds.bottom / SECTION) === Math.floor(bounds.bottom / SECTION)) {
      upper.range = upper.bounds = union(upper.bounds, bounds);
      return false;
    }
    above.set(bounds.left, run);
    return true;
  });
}
