// The searches for repairs that the worker has yet to finish. They get only the time that no verdict wants.
import type { ProofReport } from "../core/report";

/** At each pause it says whether it has just made an offer. It never throws. */
export type Searching = Iterator<boolean, void, void>;

interface Errand {
  readonly level: string;
  /** It is started anew if another level's has taken its place meanwhile. */
  readonly start: () => Searching;
  /** In milliseconds: for how much longer it goes before the margin and the like. */
  lead: number;
}

/** The first offer is of more use than the details of a failure, unless it is longer in coming than this. */
const LEAD = 2000;

const MENDABLE = ["impossible", "undecided", "tight-window"];

/** Windows are known only at the end of a search. */
export const wantsRepair = ({ verdict, isFinal, problems }: ProofReport): boolean =>
  (isFinal || verdict === "impossible") && problems.some(({ code }) => MENDABLE.includes(code));

export class Errands {
  /** The last goes first. */
  private waiting: Errand[] = [];
  private running: { readonly errand: Errand; readonly searching: Searching } | undefined;

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  get isUrgent(): boolean {
    return (this.waiting.at(-1)?.lead ?? 0) > 0;
  }

  add(level: string, start: Errand["start"], canWait = false): void {
    this.drop(level);
    this.waiting[canWait ? "unshift" : "push"]({ level, start, lead: canWait ? 0 : LEAD });
  }

  drop(level: string): void {
    this.waiting = this.waiting.filter((errand) => errand.level !== level);
    if (this.running?.errand.level === level) this.running = undefined;
  }

  /** Gives the time that it has taken. */
  workFor(milliseconds: number, now: () => number): number {
    const errand = this.waiting.at(-1);
    if (!errand) return 0;
    const start = now();
    if (this.running?.errand !== errand) this.running = { errand, searching: errand.start() };
    const { searching } = this.running;
    let next: IteratorResult<boolean, void>;
    do {
      next = searching.next();
      if (next.value === true) errand.lead = 0;
    } while (!next.done && now() - start < milliseconds);
    if (next.done) this.drop(errand.level);
    const taken = now() - start;
    errand.lead -= taken;
    return taken;
  }
}
