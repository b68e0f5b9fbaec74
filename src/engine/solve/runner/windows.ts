// The run from one press until it ends with no other, and the windows in which the next press can fall.
import { BUFFER_TICKS } from "../../games/shared/actor";
import type { Work } from "../core/work";
import type { Run, SearchSpace } from "./search-space";
import type { Prospect, WinChecker } from "./win-checker";

/** A press, and the unbroken range of ticks to which it can be moved. */
export interface Window {
  readonly tick: number;
  readonly first: number;
  readonly last: number;
  /** If not, a tick next to it is undecided, and it is at least this wide. */
  readonly isProven: boolean;
}

export interface Leg extends Window {
  /** The run on the tick that uses the press up. */
  readonly after: Run;
}

export const widthOf = ({ first, last }: Window): number => last - first + 1;

const LONGEST = 200_000;

export class IdleRun {
  private readonly prospects = new Map<Run, Prospect>();

  private constructor(
    private readonly space: SearchSpace,
    private readonly checker: WinChecker,
    private readonly from: Run,
    readonly end: Run,
    /** From `from` to `end`. */
    private readonly runs: readonly Run[],
  ) {}

  static *after(space: SearchSpace, checker: WinChecker, from: Run): Work<IdleRun> {
    const runs = [from];
    let run = from;
    while (run.outcome === "running" && runs.length < LONGEST) {
      if (space.effort.isPauseDue) yield;
      runs.push((run = space.next(run, false)));
    }
    return new IdleRun(space, checker, from, run, runs);
  }

  /** The last window that has a tick from `earliest` to `latest`, with its press in the middle. */
  *lastLeg(earliest: number, latest: number): Work<Leg | undefined> {
    let last = latest;
    for (; (yield* this.prospectOf(last)) !== "won"; last--) {
      if (last <= Math.max(earliest, this.from.tick)) return undefined;
    }
    let first = last;
    while ((yield* this.prospectOf(first - 1)) === "won") first--;
    const edges = [yield* this.prospectOf(first - 1), yield* this.prospectOf(last + 1)];
    const tick = Math.ceil((first + last) / 2);
    const before = this.beforeUseOf(tick);
    return before && { tick, first, last, isProven: !edges.includes("unknown"), after: this.space.next(before, true) };
  }

  private *prospectOf(tick: number): Work<Prospect> {
    const before = this.beforeUseOf(tick);
    if (!before) return "lost";
    const prospect = this.prospects.get(before) ?? (yield* this.checker.ask(this.space.next(before, true)));
    this.prospects.set(before, prospect);
    return prospect;
  }

  /** The run just before the tick that would use up a press made on `tick`, if one would. */
  private beforeUseOf(tick: number): Run | undefined {
    const index = tick - this.from.tick;
    for (let used = index; index > 0 && used < index + BUFFER_TICKS; used++) {
      if (this.runs[used]?.tookPress) return this.runs[used - 1];
    }
    return undefined;
  }
}
