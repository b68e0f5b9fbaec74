// Whether a level can be beaten, and then how tight each press is and which coins are out of reach.
import type { Thing } from "../level/level";
import type { World } from "../physics/world";
import type { Runner } from "../runner/runner";
import { findLostCoins } from "./coins";
import { Course, pressesOf, type Run } from "./course";
import { Experience } from "./experience";
import { bandOf, further, leftOf, type Band } from "./furthest";
import { Oracle } from "./oracle";
import { Planner } from "./planner";
import { Search } from "./search";
import { StateTable } from "./state-table";
import type { Window } from "./stretch";
import { Sweep } from "./sweep";
import { AFTERMATH, Trace } from "./trace";
import type { Work } from "./work";

export type Verdict = "beatable" | "impossible" | "undecided";

export interface Proof {
  readonly verdict: Verdict;
  /** Of a win, or else of the attempt that got furthest. */
  readonly presses: readonly number[];
  /** The tick on which it wins, or gets furthest. */
  readonly ticks: number;
  /** The replay of those presses. */
  readonly trace: Trace;
  /** Of the first presses of a win: of all of them once `hasAllWindows`. */
  readonly windows: readonly Window[];
  readonly hasAllWindows: boolean;
  /** The x of that attempt's left side, when there is no win. */
  readonly furthest: number | undefined;
  readonly lostCoins: readonly Thing[];
}

/** States this close, in units, are taken for one while a win is looked for: first the coarsest. */
const GRAINS = [1 / 8, 1 / 32, 1 / 256] as const;

/** In steps. The sweep has a turn whenever the dive has got no further in one, and its turns grow. */
const [DIVE_TURN, SWEEP_TURN, LONGEST_SWEEP_TURN] = [1000, 2000, 8000];

/** Of an undecided level's best attempt, only this many ticks are replayed: the search needs the time. */
const GLIMPSE = 20_000;

interface Win {
  readonly presses: readonly number[];
  readonly trace: Trace;
  readonly end: Runner;
  /** The first of the presses, which have their windows. */
  readonly legs: Planner["legs"];
}

export class Solver {
  readonly course: Course;
  private readonly band: Band;
  private readonly won: StateTable;
  private readonly oracle: Oracle;
  private readonly planner: Planner;
  private readonly lostCoins: Thing[] = [];
  private sweep: Sweep | undefined;
  private dive: Search | undefined;
  /** The last version's route, replayed in this one up to a little before it goes wrong. */
  private opening: Trace | undefined;
  private isExhausted = false;
  private win: Win | undefined;

  constructor(
    world: World,
    private readonly experience = new Experience(),
  ) {
    this.course = new Course(world);
    this.band = bandOf(world.level);
    this.won = new StateTable(this.course);
    this.oracle = new Oracle(this.course, this.band, this.won, experience.hint);
    this.planner = new Planner(this.course, this.oracle);
    experience.fronts.moveTo(this.course, this.band);
  }

  get verdict(): Verdict {
    return this.win ? "beatable" : this.isExhausted ? "impossible" : "undecided";
  }

  /** What is known so far. */
  get proof(): Proof {
    const { verdict, planner, course, band } = this;
    const lostCoins = [...this.lostCoins];
    this.followPlan();
    if (this.win) {
      const { presses, trace, end, legs } = this.win;
      const windows = legs.map(({ tick, first, last, isProven }) => ({ tick, first, last, isProven }));
      const hasAllWindows = planner.winner !== undefined && legs === planner.legs;
      return { verdict, presses, ticks: end.tick, trace, windows, hasAllWindows, furthest: undefined, lostCoins };
    }
    const swept = this.sweep?.runTo(this.sweep.best) ?? new Trace(course.world);
    const best = this.isExhausted ? swept.end : further(band, swept.end, this.dive?.best ?? swept.end);
    const [presses, furthest] = [pressesOf(best), leftOf(best)];
    const trace = this.isExhausted
      ? swept.replay([], best.tick + AFTERMATH)
      : new Trace(course.world).replay(presses, Math.min(best.tick, GLIMPSE));
    return { verdict, presses, ticks: best.tick, trace, windows: [], hasAllWindows: false, furthest, lostCoins };
  }

  *solve(): Work {
    yield* this.decide();
    yield* this.findWindows();
    yield* this.findLostCoins();
  }

  *decide(): Work {
    const { effort } = this.course;
    const sweep = (this.sweep = this.newSweep());
    sweep.skipTo(Infinity);
    const [diving, sweeping] = [this.diveForWin(), sweep.advanceUntil(() => sweep.winner !== undefined)];
    let [isDiving, isSweeping, turn] = [true, true, 0];
    let winner: Run | undefined;
    while (!winner && (isDiving || isSweeping)) {
      const reach = this.dive?.reach;
      if (isDiving) {
        const dived: { value: Run | undefined } | undefined = yield* effort.spend(DIVE_TURN, diving);
        [isDiving, winner] = [!dived, dived?.value];
      }
      if (winner || !isSweeping || this.dive?.reach !== reach) continue;
      turn = Math.min(turn + SWEEP_TURN, LONGEST_SWEEP_TURN);
      isSweeping = !(yield* effort.spend(turn, sweeping));
      winner = sweep.winner && sweep.runTo(sweep.winner).end;
      this.isExhausted = !isSweeping && !winner && !sweep.isSwamped;
      if (this.isExhausted) return;
    }
    if (winner) this.accept(pressesOf(winner), this.planner.legs, winner.tick);
  }

  *findWindows(): Work {
    if (!this.win) return;
    const pressed = new Set(this.win.presses);
    // Follows the win once, so that later searches can stop where they join it.
    yield* new Search(this.course, this.band, this.won).from(this.course.start, ({ tick }) => pressed.has(tick + 1));
    yield* this.planner.plan();
    this.followPlan();
  }

  *findLostCoins(): Work {
    if (!this.win) return;
    yield* findLostCoins(this.course, this.oracle, this.newSweep(), this.win.end, (coin) => this.lostCoins.push(coin));
  }

  /** Sweeps to the end, so that an edit anywhere finds a front just before it. */
  *prepareForEdits(): Work {
    if (!this.win) return;
    const sweep = this.newSweep();
    sweep.skipTo(Infinity);
    yield* sweep.advanceUntil(() => sweep.winner !== undefined);
  }

  private newSweep(): Sweep {
    return new Sweep(this.course, this.band, this.experience.fronts);
  }

  private *diveForWin(): Work<Run | undefined> {
    const { course, band, experience } = this;
    this.opening = experience.openingIn(course.world);
    const dives: { start: Run; grain: number }[] = GRAINS.map((grain) => ({ start: course.start, grain }));
    if (this.opening) dives.unshift({ start: this.opening.end, grain: GRAINS[0] });
    for (const { start, grain } of dives) {
      const { best = course.start, reach = -Infinity } = this.dive ?? {};
      this.dive = Object.assign(new Search(course, band, this.won, grain), { best, reach });
      const answer = yield* this.dive.from(start, experience.hint);
      if (typeof answer !== "string") return answer;
    }
    return undefined;
  }

  /** Takes the presses that have their windows, and after them any that are still needed to win. */
  private followPlan(): void {
    const { legs } = this.planner;
    const hasSpares = this.planner.winner && this.win?.presses.length !== legs.length;
    if (!this.win || (legs === this.win.legs && !hasSpares)) return;
    const from = legs.at(-1)?.after ?? this.course.start;
    const winner = this.planner.winner ?? this.oracle.finish(from);
    if (!winner) return;
    const later = pressesOf(winner).filter((tick) => tick > from.tick);
    this.accept([...legs.map(({ tick }) => tick), ...later], legs, winner.tick);
  }

  /** "Beatable" rests on this replay alone, and on nothing that a search believes. */
  private accept(presses: readonly number[], legs: Planner["legs"], ticks: number): void {
    const opening = this.opening?.agreesWith(presses) ? this.opening : new Trace(this.course.world);
    const trace = opening.replay(presses, ticks);
    const { end } = trace;
    if (end.outcome !== "won") throw new Error("the route that was found does not win");
    this.win = { presses, trace, end, legs };
    this.sweep = this.dive = this.opening = undefined;
    this.experience.learn(trace, presses);
  }
}
