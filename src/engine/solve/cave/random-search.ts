// A search tick by tick, for all that whole moves lack. It keeps a state of each kind in each patch of the cave, and
// plays on at random from the patch that has had least play for how near it is to a target.
import FlatQueue from "flatqueue";
import { clamp, grow, type Bounds, type Point } from "../../base/geometry";
import { Random } from "../../base/random";
import { TICKS_PER_SECOND } from "../../base/time";
import { middleOf, type Explorer } from "../../games/platformer/explorer";
import { THROW } from "../../games/platformer/moves/throw";
import { boxOf } from "../../physics/body";
import { boxAt } from "../../physics/creature";
import { COSTS } from "../../physics/creatures";
import type { Work } from "../core/work";
import { hasFooting, type CaveSpace, type Playthrough } from "./playthrough";
import { RandomKeys } from "./random-keys";

/** Where a goal, or something that may lead to one, can be. */
export interface Target {
  readonly id: number;
  readonly range: Bounds;
}

/** What a random search's plays are for. Each state has the `Origin` of the play that led to it. */
export interface Purpose<Origin> {
  /** In ticks. */
  readonly longestPlay: number;
  /** Takes the playthrough to a tick on which a creature is near. */
  wait(playthrough: Playthrough, tick: number): void;
  /** Whether a play that has just come to a footing ends there. */
  isOver(playthrough: Playthrough): boolean;
  end(playthrough: Playthrough, origin: Origin): void;
}

/** The wanted goals that a state has taken. */
interface Haul {
  readonly ids: ReadonlySet<number>;
  readonly key: number;
}

interface Spot<Origin> {
  playthrough: Playthrough;
  origin: Origin;
}

interface Patch<Origin> {
  readonly spots: Spot<Origin>[];
  readonly byKind: Map<number, Spot<Origin>>;
  readonly point: Point;
  plays: number;
  weight: number;
}

/** In units: the side of a patch, and the distance from a target at which it gets a quarter of the play. */
const [PATCH, NEAR] = [2, 8];

const [MOST_SPOTS, MOST_TARGETS] = [120_000, 128];

/** In steps. */
const PATCH_WORTH = 5000;

const LONGEST_FLIGHT = 120 * TICKS_PER_SECOND;

/** The heights of so many guards take as much memory as the rest of a state. */
const GUARDS_IN_A_SPOT = 64;

/** The share of the play that a patch loses for each goal that another is ahead, and how many of them count. */
const [GREED, MOST_GREED] = [2, 500];

/** How often a state takes the place of one of its kind, which brings other timings and finer differences in. */
const RENEWAL = 1 / 8;

/** What it costs to file a state, and to keep one. */
const [FILING_LOOKS, KEEPING_LOOKS] = [32, 96];

export class RandomSearch<Origin> {
  /** The steps that it has played, less what its new patches were worth. */
  staleness = 0;
  private readonly random = new Random(1);
  /** By loot, and then by place. */
  private readonly patches = new Map<number, Map<number, Patch<Origin>>>();
  private readonly queue = new FlatQueue<Patch<Origin>>();
  private readonly all: Patch<Origin>[] = [];
  private readonly ceiling: number;
  private targets: readonly Target[] = [];
  private wanted: ReadonlySet<number> = new Set();
  private spotCount = 0;

  constructor(
    private readonly searchSpace: CaveSpace,
    private readonly purpose: Purpose<Origin>,
  ) {
    const [{ bounds }, creatures] = [searchSpace.terrain, searchSpace.world.creatures.all];
    this.ceiling = creatures.reduce((top, { range }) => Math.max(top, range.top), bounds.top) + NEAR;
  }

  /** It heads for `targets`, and tells states apart by which of the `wanted` goals they have taken. */
  *aim(targets: readonly Target[], wanted: ReadonlySet<number>): Work {
    const { effort } = this.searchSpace;
    const every = Math.ceil(targets.length / MOST_TARGETS);
    [this.targets, this.wanted] = [targets.filter((_, index) => index % every === 0), wanted];
    this.queue.clear();
    for (const patch of this.all) {
      const state = patch.spots[0]?.playthrough.state;
      if (state) patch.weight = this.weightOf(patch.point, this.lootOf(state));
      this.enqueue(patch);
      if (effort.isPauseDue) yield;
    }
  }

  /** A state to set off from, which is never replaced. */
  add(playthrough: Playthrough, origin: Origin): void {
    this.patchOf(playthrough.state, this.lootOf(playthrough.state)).spots.push({ playthrough, origin });
  }

  /** For about `steps`, or until `isDone`. */
  *roam(steps: number, isDone: () => boolean): Work {
    const { effort } = this.searchSpace;
    for (let left = steps; left > 0 && !isDone();) {
      const [patch, before] = [this.queue.pop(), effort.steps];
      if (!patch) return;
      const { spots } = patch;
      const spot = spots[patch.plays] ?? spots[this.random.whole(0, spots.length - 1)];
      patch.plays++;
      this.enqueue(patch);
      effort.countLooks(KEEPING_LOOKS);
      if (spot) this.play(spot.playthrough.fork(), spot.origin);
      left -= effort.steps - before;
      this.staleness += effort.steps - before;
      if (effort.isPauseDue) yield;
    }
  }

  private play(playthrough: Playthrough, origin: Origin): void {
    const { random, purpose, searchSpace } = this;
    const { state } = playthrough;
    if (random.chance(0.5)) this.awaitCreature(playthrough);
    const [start, { gravity }] = [state.tick, searchSpace.world.level.physics];
    // The sky is all one patch, so a play that is up there goes on until it comes down.
    const longest = (): number => (state.bottom > this.ceiling && gravity > 0 ? LONGEST_FLIGHT : purpose.longestPlay);
    const randomKeys = new RandomKeys(random, state);
    let [spent, loot] = [state.spent, this.lootOf(state)];
    let [target, lastKind] = [this.targetFor(state, loot), NaN];
    while (state.tick - start < longest() && state.outcome === "running" && !searchSpace.isOverdue) {
      const hadFooting = hasFooting(state);
      playthrough.hold(randomKeys.keysFor(state, target), 1);
      if (state.spent !== spent) {
        [spent, loot] = [state.spent, this.lootOf(state)];
        target = this.targetFor(state, loot);
      }
      const isAtEase = hasFooting(state) && purpose.isOver(playthrough);
      if (isAtEase && !hadFooting) break;
      const kind = this.kindOf(state);
      if (kind !== lastKind && !isAtEase) this.file(playthrough, origin, loot, kind);
      lastKind = kind;
    }
    purpose.end(playthrough, origin);
  }

  /** The nearest of a few lures. */
  private targetFor(state: Explorer, { ids }: Haul): Bounds | undefined {
    const { random, targets } = this;
    let [target, least]: [Bounds | undefined, number] = [undefined, Infinity];
    for (let draws = random.whole(1, targets.length + 1); draws > 0; draws--) {
      const drawn = targets[Math.floor(random.fraction() * targets.length)];
      const distance = drawn && !ids.has(drawn.id) ? distanceTo(drawn.range, middleOf(state)) : Infinity;
      if (distance < least) [target, least] = [drawn?.range, distance];
      this.searchSpace.effort.countLooks(COSTS.pose);
    }
    return target;
  }

  /** Of a few moments it takes the one at which some creature is nearest, and sets off a little before. */
  private awaitCreature(playthrough: Playthrough): void {
    const { random, searchSpace } = this;
    const { state } = playthrough;
    if (!hasFooting(state) && state.tick > 0) return;
    const near = searchSpace
      .fliersIn(grow(boxOf(state), random.chance(0.5) ? NEAR : 2 * THROW.reach))
      .filter(({ thing: { kind } }) => kind.trigger ?? kind.hookable);
    const creature = near[random.whole(0, near.length - 1)];
    if (!creature?.flight) return;
    const { lead, period } = creature.flight;
    let [best, least] = [state.tick, Infinity];
    for (let glances = 1 << random.whole(0, 7); glances > 0; glances--) {
      const tick = state.tick + Math.floor(random.fraction() * (Math.max(0, lead - state.tick) + period));
      const distance = distanceTo(boxAt(creature, { tick, guards: [] }), middleOf(state));
      if (distance < least) [best, least] = [tick, distance];
      searchSpace.effort.countLooks(2 * COSTS.pose);
    }
    this.purpose.wait(playthrough, Math.max(state.tick, best - random.whole(0, 50)));
  }

  private file(playthrough: Playthrough, origin: Origin, loot: Haul, kind: number): void {
    this.searchSpace.effort.countLooks(FILING_LOOKS);
    if (this.spotCount >= MOST_SPOTS || playthrough.state.outcome !== "running") return;
    const patch = this.patchOf(playthrough.state, loot);
    const known = patch.byKind.get(kind);
    if (known && !this.random.chance(RENEWAL)) return;
    this.searchSpace.effort.countLooks(KEEPING_LOOKS);
    if (known) {
      Object.assign(known, { playthrough: playthrough.fork(), origin });
      return;
    }
    const spot = { playthrough: playthrough.fork(), origin };
    patch.byKind.set(kind, spot);
    patch.spots.push(spot);
    this.spotCount += 1 + playthrough.state.guards.length / GUARDS_IN_A_SPOT;
  }

  /** Equal for states of one patch that are so alike that one will do for both. */
  private kindOf(state: Explorer): number {
    const { centre, bottom, velocity, drift, hook, latched } = state;
    const { physics, player } = this.searchSpace.world.level;
    const rise = Math.round((2 * velocity) / Math.max(physics.jump, 12));
    const run = hook.state === "hooked" ? Math.sign(hook.swing) : Math.round(drift / player.speed);
    const hold = hook.state === "hooked" ? 3 + Math.floor(hook.x / NEAR) + 64 * hook.top : Number(hasFooting(state));
    return [Math.floor(centre), Math.floor(Math.min(bottom, this.ceiling)), rise, run, hold, latched.length].reduce(
      mix,
    );
  }

  private lootOf({ spent: latest }: Explorer): Haul {
    const ids = new Set<number>();
    let key = 0;
    for (let spent = latest; spent; spent = spent.earlier) {
      const { id } = spent.sensor;
      this.searchSpace.effort.countLooks(COSTS.find);
      if (!this.wanted.has(id)) continue;
      ids.add(id);
      key ^= mix(1, id);
    }
    return { ids, key };
  }

  private patchOf(state: Explorer, loot: Haul): Patch<Origin> {
    const [x, y] = middleOf(state);
    const point: Point = [x, Math.min(y, this.ceiling)];
    const key = mix(Math.floor(point[0] / PATCH), Math.floor(point[1] / PATCH));
    const layer = this.patches.get(loot.key) ?? new Map<number, Patch<Origin>>();
    const known = layer.get(key);
    if (known) return known;
    const patch = { spots: [], byKind: new Map(), point, plays: 0, weight: this.weightOf(point, loot) };
    this.patches.set(loot.key, layer.set(key, patch));
    this.all.push(patch);
    this.enqueue(patch);
    this.staleness = Math.max(0, this.staleness - PATCH_WORTH);
    return patch;
  }

  private weightOf(point: Point, { ids: loot }: Haul): number {
    this.searchSpace.effort.countLooks(KEEPING_LOOKS + this.targets.length + loot.size);
    const distances = this.targets.filter(({ id }) => !loot.has(id)).map(({ range }) => distanceTo(range, point));
    const far = 1 + (distances.length > 0 ? Math.min(...distances) / NEAR : 0);
    let weight = far * far;
    for (let count = Math.min(loot.size, MOST_GREED); count > 0; count--) weight /= GREED;
    return weight;
  }

  private enqueue(patch: Patch<Origin>): void {
    this.queue.push(patch, (patch.plays + 1) * patch.weight);
  }
}

/** Two states that hash alike are taken for one, which can lose a win but never make one up. */
function mix(hash: number, value: number): number {
  const mixed = Math.imul(Math.imul(hash, 0x2c1b3c6d) + value + 0x632be5ab, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) >> 1;
}

function distanceTo({ left, bottom, right, top }: Bounds, [x, y]: Point): number {
  return Math.abs(x - clamp(x, left, right)) + Math.abs(y - clamp(y, bottom, top));
}
