// Whether a state can still be won, for the many questions that follow a first win.
import type { Work } from "../core/work";
import type { HeightLimits } from "./furthest";
import { Search, type Hint } from "./search";
import type { Run, SearchSpace } from "./search-space";
import type { StateTable } from "./state-table";

export type Prospect = "won" | "lost" | "unknown";

const STEPS_FOR_PROOF = 400_000;
const STEPS_FOR_LUCK = 100_000;
const MOST_WON = 250_000;

export class WinChecker {
  private readonly exact: Search;
  private readonly rough: Search;

  constructor(
    private readonly space: SearchSpace,
    limits: HeightLimits,
    private readonly won: StateTable,
    private readonly hint: Hint,
  ) {
    this.exact = new Search(space, limits, won);
    this.rough = new Search(space, limits, won, 1 / 16);
  }

  *ask(run: Run): Work<Prospect> {
    if (this.won.size > MOST_WON) return "unknown";
    const { effort } = this.space;
    const { value: answer = "unknown" } =
      (yield* effort.spend(STEPS_FOR_PROOF, this.exact.from(run, this.hint))) ??
      (yield* effort.spend(STEPS_FOR_LUCK, this.rough.from(run, this.hint))) ??
      {};
    return typeof answer === "string" ? answer : "won";
  }

  /** Plays on from a state that `ask` has called won. Gives nothing if its way was too long to keep. */
  finish(start: Run): Run | undefined {
    let run = start;
    while (run.outcome === "running") {
      const waited = this.space.next(run, false);
      const presses = waited.tookPress ? this.won.get(run) : 0;
      if (presses === undefined) return undefined;
      run = presses ? this.space.next(run, true) : waited;
    }
    return run;
  }
}
