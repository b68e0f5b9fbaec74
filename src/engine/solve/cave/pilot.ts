// Plays keys through the real step, and remembers them.
import { Cave, COLUMN, ROW } from "../../cave/cave";
import { copyOf, type Explorer } from "../../cave/explorer";
import { stepCave } from "../../cave/step";
import type { World } from "../../physics/world";
import { TICKS_PER_SECOND } from "../../rules/actor";
import { Effort } from "../work";

/** Keys that were held for some ticks, latest first. */
export interface Log {
  readonly keys: number;
  readonly ticks: number;
  readonly earlier: Log | undefined;
}

export function entriesOf(log: Log | undefined): Log[] {
  const entries: Log[] = [];
  for (let entry = log; entry; entry = entry.earlier) entries.push(entry);
  return entries.reverse();
}

/** Long enough to sink through any pool. */
export const LONG = 30 * TICKS_PER_SECOND;

export const CELLS_IN_ROW = 2 ** 26;

const [MOST_CROWDS, GUARDS_IN_A_CROWD] = [32, 16];

/** What all pilots in one cave share. */
export class Site {
  readonly effort = new Effort();
  readonly cave: Cave;
  /** Each that the player has been in, as `row * CELLS_IN_ROW + column`. */
  readonly cells = new Set<number>();
  /** A step has met too many things for a move, which can't pause, to end in good time. */
  isSwamped = false;
  private lastCell = NaN;

  constructor(readonly world: World) {
    this.cave = Cave.of(world.level);
  }

  step(explorer: Explorer, keys: number): void {
    const { surroundings } = this.world;
    const { crowds } = surroundings;
    stepCave(this.world, explorer, keys);
    const met = surroundings.crowds - crowds + Math.floor(explorer.astir.length / GUARDS_IN_A_CROWD);
    this.effort.count(met);
    this.isSwamped ||= met > MOST_CROWDS;
    const { origin } = this.cave;
    const y = explorer.bottom + explorer.height / 2;
    const cell = Math.floor((y - origin[1]) / ROW) * CELLS_IN_ROW + Math.floor((explorer.centre - origin[0]) / COLUMN);
    if (cell !== this.lastCell) this.cells.add((this.lastCell = cell));
  }
}

export class Pilot {
  constructor(
    readonly site: Site,
    readonly state: Explorer,
    public log?: Log,
  ) {}

  fork(): Pilot {
    return new Pilot(this.site, copyOf(this.state), this.log);
  }

  /** For at most `most` ticks. Tells whether `isDone` ended that. */
  hold(keys: number, most: number, isDone?: (state: Explorer) => boolean): boolean {
    const { site, state } = this;
    let ticks = 0;
    let hasEnded = false;
    while (ticks < most && !hasEnded && state.outcome === "running" && !site.isSwamped) {
      site.step(state, keys);
      ticks++;
      hasEnded = isDone?.(state) ?? false;
    }
    if (ticks > 0) this.log = { keys, ticks, earlier: this.log };
    return hasEnded;
  }

  /** Waits until it stands or hangs still on a web. */
  rest(): boolean {
    let { centre, bottom } = this.state;
    return this.hold(0, LONG, (state) => {
      const isStill = state.centre === centre && state.bottom === bottom && state.drift === 0;
      ({ centre, bottom } = state);
      return isStill && (state.grounded || state.isClimbing) && state.hook.state === "carried";
    });
  }

  /** Waits until no guard moves. */
  calm(): void {
    if (this.state.astir.length > 0) this.hold(0, LONG, ({ astir }) => astir.length === 0);
  }
}
