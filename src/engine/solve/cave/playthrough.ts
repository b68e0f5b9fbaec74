// Plays keys through the real step, and remembers them.
import { type Bounds, boundsOverlap } from "../../base/geometry";
import { TICKS_PER_SECOND } from "../../base/time";
import { type Explorer, EXPLORER_STATE, startExplorer } from "../../games/platformer/explorer";
import { stepExplorer } from "../../games/platformer/step";
import { COLUMN, movesPlayer, ROW, Terrain } from "../../games/platformer/terrain";
import { copierOf } from "../../level/mechanics/state";
import { boxOf } from "../../physics/body";
import { boxAt, type Creature } from "../../physics/creature";
import { COSTS } from "../../physics/creatures";
import type { Flight } from "../../physics/flight";
import type { World } from "../../physics/world";
import { type Log, logged } from "../core/log";
import { Effort, type Work } from "../core/work";

/** Long enough to sink through any pool. */
export const LONG = 30 * TICKS_PER_SECOND;

export const CELLS_IN_ROW = 2 ** 26;

/** A move can't pause, so one that takes more steps than this is cut short. */
export const MOST_UNPAUSED = 100_000;

const MOST_CELLS = 1_000_000;

export const copyExplorer = copierOf(EXPLORER_STATE);

export const hasFooting = ({ grounded, isClimbing }: Explorer): boolean => grounded || isClimbing;

/** What all playthroughs in one cave share. */
export class CaveSpace {
  readonly effort = new Effort();
  readonly terrain: Terrain;
  /** Each that the player has been in, as `row * CELLS_IN_ROW + column`. */
  readonly cells = new Set<number>();
  /** Whether some trigger flies or swims, so that it matters when a move is made. */
  readonly hasTraffic: boolean;
  private lastCell = NaN;

  constructor(readonly world: World) {
    this.terrain = Terrain.of(world.level);
    this.hasTraffic = world.creatures.all.some(({ flight, thing }) => flight && thing.kind.trigger);
  }

  /** A copy, as the step is quickest when all states that it sees were made by one literal. */
  start(): Explorer {
    return copyExplorer(startExplorer(this.world.level));
  }

  get isOverdue(): boolean {
    return this.effort.sincePause > MOST_UNPAUSED;
  }

  private get looks(): number {
    return this.world.looks + this.terrain.space.looks;
  }

  step(explorer: Explorer, keys: number): void {
    const { looks, effort, cells } = this;
    stepExplorer(this.world, explorer, keys);
    effort.count(this.looks - looks);
    const { origin } = this.terrain;
    const y = explorer.bottom + explorer.height / 2;
    const cell = Math.floor((y - origin[1]) / ROW) * CELLS_IN_ROW + Math.floor((explorer.centre - origin[0]) / COLUMN);
    if (cell !== this.lastCell && cells.size < MOST_CELLS) cells.add((this.lastCell = cell));
  }

  /** The creatures that may ever be in `area`. */
  fliersIn(area: Bounds): Creature[] {
    const { looks } = this;
    const near = this.world.creatures.near(area).filter(({ flight, range }) => flight && boundsOverlap(area, range));
    this.effort.countLooks(this.looks - looks);
    return near;
  }
}

export class Playthrough {
  constructor(
    readonly searchSpace: CaveSpace,
    readonly state: Explorer,
    public log?: Log,
    /** The flights on whose timing its moves depend, those that it has touched first. */
    public met: readonly Flight[] = [],
  ) {}

  fork(): Playthrough {
    return new Playthrough(this.searchSpace, copyExplorer(this.state), this.log, this.met);
  }

  /** For at most `most` ticks. Tells whether `isDone` ended that. */
  hold(keys: number, most: number, isDone?: (state: Explorer) => boolean): boolean {
    const { searchSpace, state } = this;
    let ticks = 0;
    let hasEnded = false;
    while (ticks < most && !hasEnded && state.outcome === "running" && !searchSpace.isOverdue) {
      const { hook } = state;
      searchSpace.step(state, keys);
      if (searchSpace.hasTraffic) this.noteTraffic();
      if (hook.state !== "hooked" && state.hook.state === "hooked") this.meet(flightOf(this), true);
      ticks++;
      hasEnded = isDone?.(state) ?? false;
    }
    if (ticks > 0) this.log = logged(this.log, keys, ticks);
    return hasEnded;
  }

  /** The same, for any length of time. */
  *keep(keys: number, most: number, isDone?: (state: Explorer) => boolean): Work {
    const { searchSpace, state } = this;
    for (const end = state.tick + most; state.tick < end && state.outcome === "running";) {
      if (searchSpace.effort.isPauseDue) yield;
      if (this.hold(keys, Math.min(end - state.tick, TICKS_PER_SECOND), isDone)) return;
    }
  }

  /** Waits until it stands or hangs still on a web. */
  rest(): boolean {
    let { centre, bottom } = this.state;
    // It begins to settle on a cell only on the tick after it has landed.
    let hadFooting = hasFooting(this.state);
    return this.hold(0, LONG, (state) => {
      const isStill = hadFooting && state.centre === centre && state.bottom === bottom && state.drift === 0;
      ({ centre, bottom } = state);
      hadFooting = hasFooting(state);
      return isStill && hadFooting && state.hook.state === "carried";
    });
  }

  /** Waits until no guard moves. */
  calm(): void {
    if (this.state.movingGuards.length > 0) this.hold(0, LONG, ({ movingGuards }) => movingGuards.length === 0);
  }

  private noteTraffic(): void {
    const { searchSpace, state } = this;
    const box = boxOf(state);
    for (const creature of searchSpace.fliersIn(box)) {
      const { kind } = creature.thing;
      if (!kind.trigger) continue;
      searchSpace.effort.countLooks(2 * COSTS.pose + kind.trigger.do.length + this.met.length);
      const isTouched = boundsOverlap(box, boxAt(creature, state));
      if (isTouched || movesPlayer(kind)) this.meet(creature.flight, isTouched);
    }
  }

  private meet(flight: Flight | undefined, isTouched: boolean): void {
    if (!flight || this.met[0] === flight) return;
    if (isTouched) this.met = [flight, ...this.met.filter((other) => other !== flight)];
    else if (!this.met.includes(flight)) this.met = [...this.met, flight];
  }
}

/** Of the creature that it hangs from. */
export function flightOf({ searchSpace, state: { hook } }: Playthrough): Flight | undefined {
  return hook.state === "hooked" && hook.creature !== undefined
    ? searchSpace.world.creatures.all[hook.creature]?.flight
    : undefined;
}
