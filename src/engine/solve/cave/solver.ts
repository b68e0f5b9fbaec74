// Whether a cave can be won, where its player can get to, and where it would be stuck.
import { COLUMN, ROW, type Goal } from "../../cave/cave";
import { cornerOf, middleOf } from "../../cave/explorer";
import { replayCave } from "../../cave/step";
import { boundsAt, centreOf, union, type Bounds, type Point } from "../../geometry";
import { colliderBounds } from "../../level/things";
import { boxOf } from "../../physics/body";
import type { World } from "../../physics/world";
import { routeOf, type Inputs } from "../../rules/keys";
import type { Verdict } from "../solver";
import type { Effort, Work } from "../work";
import { Atlas, FINISH, ROUND_COUNT, type Skill } from "./atlas";
import { CELLS_IN_ROW, entriesOf, Site, type Pilot } from "./pilot";
import { Tour } from "./tour";

export interface CaveProof {
  readonly verdict: Verdict;
  /** Of the win, or else of the run that got most. */
  readonly inputs: Inputs;
  readonly ticks: number;
  readonly points: readonly Point[];
  /** The diamonds and finishes that no open space connects to the start. */
  readonly sealed: readonly Goal[];
  /** The diamonds that the search did not get, sealed ones included. */
  readonly unreachable: readonly Goal[];
  /** The cells that the player was in, joined along each row. */
  readonly reached: readonly Bounds[];
  /** The floors from which no way out was found. They are known once `isComplete`. */
  readonly traps: readonly Bounds[];
  readonly isComplete: boolean;
}

type Run = Pick<CaveProof, "inputs" | "ticks" | "points"> & {
  readonly hasWon: boolean;
  readonly taken: ReadonlySet<number>;
};

/** In a cave that is won and has no pit, more swings would add little but shading. */
const SWINGS_EVERY = 4;

export class CaveSolver {
  readonly effort: Effort;
  private readonly site: Site;
  private readonly atlas: Atlas;
  private readonly goals: readonly number[];
  private readonly sealed: readonly Goal[];
  private readonly isSealedOff: boolean;
  private run: Run | undefined;
  private traps: readonly Bounds[] | undefined;

  constructor(
    readonly world: World,
    lacks?: readonly Skill[],
  ) {
    this.site = new Site(world);
    this.effort = this.site.effort;
    this.atlas = new Atlas(this.site, lacks);
    const { diamonds, finishes, space } = this.site.cave;
    const isSealed = (goal: Goal): boolean => !goal.kind.motion && !space.touchesHome(colliderBounds(goal));
    this.goals = finishes.length > 0 ? [FINISH] : diamonds.map(({ id }) => id);
    this.sealed = [...new Map([...diamonds, ...finishes].filter(isSealed).map((goal) => [goal.id, goal])).values()];
    this.isSealedOff = finishes.length > 0 ? finishes.every(isSealed) : diamonds.some(isSealed);
  }

  get verdict(): Verdict {
    return this.run?.hasWon ? "beatable" : this.isSealedOff ? "impossible" : "undecided";
  }

  get proof(): CaveProof {
    const { verdict, sealed, run, traps } = this;
    const { diamonds, finishes } = this.site.cave;
    // With a finish the run passes diamonds by, and any way that takes one will do.
    const got = finishes.length === 0 && run && (run.hasWon || traps) ? run.taken : this.atlas.taken;
    const unreachable = diamonds.filter(({ id }) => !got.has(id));
    const { inputs = [], ticks = 0, points = [] } = run ?? {};
    return {
      verdict,
      inputs,
      ticks,
      points,
      sealed,
      unreachable,
      reached: this.reached(),
      traps: traps ?? [],
      isComplete: !!traps,
    };
  }

  /** The bottom-left corner of the player at each place where it can stand. */
  get floors(): Point[] {
    return this.atlas.places.filter(({ state }) => state.grounded).map(({ state }) => cornerOf(state));
  }

  /** The solver for this cave with flying creatures added after its last object. It goes on where this one is. */
  withMoreFliers(world: World): CaveSolver {
    const solver = new CaveSolver(world);
    solver.atlas.inherit(this.atlas);
    return solver;
  }

  *decide(): Work {
    for (let round = 0; round < ROUND_COUNT && this.verdict === "undecided"; round++) {
      yield* this.atlas.explore(round);
      if (this.goals.every((id) => this.atlas.taken.has(id)))
        this.accept(yield* new Tour(this.atlas, this.goals).run());
    }
  }

  *survey(): Work {
    const { atlas, goals, site } = this;
    yield* atlas.explore(ROUND_COUNT - 1, SWINGS_EVERY);
    let tour = new Tour(atlas, goals);
    const hasAll = this.run?.hasWon && site.cave.diamonds.every(({ id }) => atlas.taken.has(id));
    // Nothing is called out of reach, or a pit, before every move has been tried.
    if (!hasAll || this.trapsOf(tour).length > 0) {
      yield* atlas.explore(ROUND_COUNT - 1);
      tour = new Tour(atlas, goals);
    }
    if (!this.run) this.accept(yield* tour.run());
    if (!atlas.isFull) this.traps = this.trapsOf(tour);
  }

  private trapsOf({ regions, allGoals }: Tour): Bounds[] {
    const home = regions[this.atlas.places[0]?.ways[0]?.to?.index ?? 0];
    return [...new Set(Object.values(regions))]
      .filter((region) => region !== home && !region.hasExit && region.goals !== allGoals)
      .map(({ places }) => places.map(({ state }) => boxOf(state)).reduce(union));
  }

  /** "Beatable" rests on this replay alone. */
  private accept({ log, state }: Pilot): void {
    const inputs: [number, number][] = [];
    let tick = 1;
    for (const { keys, ticks } of entriesOf(log)) {
      if (keys !== (inputs.at(-1)?.[1] ?? 0)) inputs.push([tick, keys]);
      tick += ticks;
    }
    const points: Point[] = [];
    const end = replayCave(this.world, routeOf(inputs), state.tick, (explorer) => points.push(middleOf(explorer)));
    const taken = new Set<number>();
    for (let { spent } = end; spent; spent = spent.earlier) taken.add(spent.sensor.id);
    this.run = { inputs, ticks: end.tick, points, hasWon: end.outcome === "won", taken };
  }

  private reached(): Bounds[] {
    const { origin, space } = this.site.cave;
    const strips: Bounds[] = [];
    for (const cell of Float64Array.from(this.site.cells).sort()) {
      const row = Math.round(cell / CELLS_IN_ROW);
      const box = boundsAt(origin[0] + (cell - row * CELLS_IN_ROW) * COLUMN, origin[1] + row * ROW, COLUMN, ROW);
      const last = strips.at(-1);
      if (!space.isHome(centreOf(box))) continue;
      if (last?.bottom === box.bottom && box.left - last.right < COLUMN / 2)
        strips[strips.length - 1] = union(last, box);
      else strips.push(box);
    }
    return strips;
  }
}
