// Depth first: the quick way to find a win, and to settle whether one state can still be won.
import type { Work } from "../core/work";
import { further, type HeightLimits } from "./furthest";
import type { Run, SearchSpace } from "./search-space";
import { StateTable } from "./state-table";

/** Whether to try pressing before waiting, in the tick after this state. */
export type Hint = (run: Run) => boolean;

/** "lost" is proven. A search that has rounded states together, or has forgotten choices, can only say "unknown". */
export type Answer = Run | "lost" | "unknown";

const MOST_LOST = 250_000;
const MOST_CHOICES = 200_000;

interface Choice {
  readonly before: Run;
  presses: boolean;
  isLast: boolean;
}

export class Search {
  best: Run;
  /** The furthest centre so far, at any height. */
  reach = -Infinity;
  private readonly lost: StateTable;

  /** `won` is shared by all searches of a level, and says for each state in it whether a win presses next: 1 or 0. */
  constructor(
    private readonly space: SearchSpace,
    private readonly limits: HeightLimits,
    private readonly won: StateTable,
    private readonly grain = 0,
    private readonly isHopeless = (run: Run): boolean => space.isHopeless(run),
  ) {
    this.best = space.start;
    this.lost = new StateTable(space, grain);
  }

  /** Gives a run that has won, or that has come to a state in `won`. */
  *from(start: Run, hint: Hint): Work<Answer> {
    const { space, won, lost } = this;
    const choices: Choice[] = [];
    let hasForgotten = false;
    for (let run = start; ;) {
      if (space.effort.isPauseDue) yield;
      this.best = further(this.limits, this.best, run);
      this.reach = Math.max(this.reach, run.centre);
      const waited = run.outcome === "running" ? space.next(run, false) : undefined;
      if (waited && !waited.tookPress) {
        run = waited;
        continue;
      }
      if (run.outcome === "won" || (waited && won.get(run) !== undefined)) {
        if (!hasForgotten) for (const { before, presses } of choices) won.add(before, Number(presses));
        return run;
      }
      if (waited && lost.get(run) === undefined && !this.isHopeless(run)) {
        const presses = hint(run);
        if (choices.push({ before: run, presses, isLast: false }) > MOST_CHOICES) {
          hasForgotten = choices.splice(0, MOST_CHOICES / 2).length > 0;
        }
        run = presses ? space.next(run, true) : waited;
        continue;
      }
      const choice = this.backtrack(choices);
      if (!choice) return this.grain || hasForgotten ? "unknown" : "lost";
      run = space.next(choice.before, choice.presses);
    }
  }

  /** Turns the latest choice that has another way left. */
  private backtrack(choices: Choice[]): Choice | undefined {
    for (let choice = choices.at(-1); choice; choice = choices.at(-1)) {
      if (!choice.isLast) return Object.assign(choice, { presses: !choice.presses, isLast: true });
      if (this.lost.size >= MOST_LOST) this.lost.clear();
      this.lost.add(choice.before, 0);
      choices.pop();
    }
    return undefined;
  }
}
