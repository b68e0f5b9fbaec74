// Three searches that take turns until one of them has a win, or a proof that there is none.
import type { Work } from "../core/work";
import type { SolverCache } from "./cache";
import { further, type HeightLimits } from "./furthest";
import { IntervalGraph } from "./intervals/interval-graph";
import { Search } from "./search";
import type { Run, SearchSpace } from "./search-space";
import type { StateTable } from "./state-table";
import { Sweep } from "./sweep/sweep";
import type { Trace } from "./trace";

/** States this close, in units, are taken for one while a win is looked for: first the coarsest. */
const GRAINS = [1 / 8, 1 / 32, 1 / 256] as const;

/** In steps. The sweep has a turn whenever the dive has got no further in one, and its turns grow. */
const [DIVE_TURN, SWEEP_TURN, LONGEST_SWEEP_TURN] = [1000, 2000, 8000];

/** The ranges cost most levels more than the sweep does. They join it once its front is this heavy, or after these steps. */
const [HEAVY_FRONT, STEPS_BEFORE_RANGES] = [150_000, 2_000_000];

const STEPS_FOR_BEST_ATTEMPT = 500_000;

export class Decision {
  isImpossible = false;
  /** The last version's route, replayed in this one up to a little before it goes wrong. */
  opening: Trace | undefined;
  private readonly sweep: Sweep;
  private dive: Search | undefined;
  private isSwept = false;
  /** No run gets its centre beyond this, by the ranges. */
  private furthestCentre = Infinity;

  constructor(
    private readonly space: SearchSpace,
    private readonly limits: HeightLimits,
    private readonly won: StateTable,
    private readonly cache: SolverCache,
  ) {
    this.sweep = new Sweep(space, limits, cache.fronts);
  }

  /** The run that has got furthest, and whether it is proven that none gets a tick further. */
  get best(): { readonly run: Run; readonly isProven: boolean } {
    const swept = this.sweep.runTo(this.sweep.best).end;
    const run = this.isSwept ? swept : further(this.limits, swept, this.dive?.best ?? swept);
    return { run, isProven: this.isSwept || run.centre >= this.furthestCentre };
  }

  /** Gives a run that has won, if it finds one. */
  *make(): Work<Run | undefined> {
    const { sweep, space } = this;
    const { effort } = space;
    if (!space.isPredictable) return yield* this.tryEveryState();
    sweep.skipTo(Infinity);
    this.opening = this.cache.openingIn(space.world);
    let diving: Work<Run | undefined> | undefined = this.diveForWin();
    let sweeping: Work | undefined = sweep.advanceUntil(() => sweep.winner !== undefined);
    let bounding: Work<boolean> | undefined = this.bound();
    let [turn, isHard] = [0, false];
    while (diving ?? sweeping ?? bounding) {
      const reach = this.dive?.reach;
      const dived: { value: Run | undefined } | undefined = diving && (yield* effort.spend(DIVE_TURN, diving));
      if (dived?.value) return dived.value;
      if (dived) diving = undefined;
      if (this.dive?.reach !== reach) continue;

      turn = Math.min(turn + SWEEP_TURN, LONGEST_SWEEP_TURN);
      if (sweeping && (yield* effort.spend(turn, sweeping))) {
        if (sweep.winner) return sweep.runTo(sweep.winner).end;
        sweeping = undefined;
        this.isSwept = !sweep.isSwamped;
        this.isImpossible ||= this.isSwept;
        if (this.isSwept) break;
      }

      isHard ||= sweep.weight > HEAVY_FRONT || effort.steps > STEPS_BEFORE_RANGES;
      const bounded: { value: boolean } | undefined =
        isHard && bounding ? yield* effort.spend(2 * turn, bounding) : undefined;
      if (!bounded) continue;
      if (this.isImpossible) break;
      bounding = undefined;
      if (bounded.value) diving = this.diveForWin();
    }
    return undefined;
  }

  /** The one search that assumes nothing of effects. */
  private *tryEveryState(): Work<Run | undefined> {
    this.dive = new Search(this.space, this.limits, this.won);
    const answer = yield* this.dive.from(this.space.start, this.cache.hint);
    if (answer === "lost") [this.isImpossible, this.furthestCentre] = [true, -Infinity];
    return typeof answer === "string" ? undefined : answer;
  }

  /** Tells whether the searches can now leave out the runs that are hopeless. */
  private *bound(): Work<boolean> {
    const { space } = this;
    const graph = new IntervalGraph(space, this.limits);
    if (!(yield* graph.build())) return false;
    const isHopeless = (run: Run): boolean => graph.excludes(run);
    if (yield* graph.aimAt()) {
      space.isHopeless = isHopeless;
      return true;
    }
    this.isImpossible = true;
    const goal = (this.furthestCentre = yield* graph.aimAtFurthest());
    const search = new Search(space, this.limits, this.won, GRAINS[2], isHopeless);
    const attempt = search.from(space.start, () => false);
    for (let steps = 0; steps < STEPS_FOR_BEST_ATTEMPT && search.best.centre < goal; steps += DIVE_TURN) {
      if (yield* space.effort.spend(DIVE_TURN, attempt)) break;
    }
    if (this.dive) this.dive.best = further(this.limits, this.dive.best, search.best);
    return false;
  }

  private *diveForWin(): Work<Run | undefined> {
    const { space, limits, cache } = this;
    const dives: { start: Run; grain: number }[] = GRAINS.map((grain) => ({ start: space.start, grain }));
    if (this.opening) dives.unshift({ start: this.opening.end, grain: GRAINS[0] });
    for (const { start, grain } of dives) {
      const { best = space.start, reach = -Infinity } = this.dive ?? {};
      this.dive = Object.assign(new Search(space, limits, this.won, grain), { best, reach });
      const answer = yield* this.dive.from(start, cache.hint);
      if (typeof answer !== "string") return answer;
    }
    return undefined;
  }
}
