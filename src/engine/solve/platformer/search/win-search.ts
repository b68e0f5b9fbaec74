// The search for a run that wins. Where all must be collected, it goes for one thing after another.
import { Random } from "../../../base/random";
import type { Work } from "../../core/work";
import { Prospects } from "../prospects";
import { Graph } from "../reach/graph";
import { Locator } from "./locator";
import { Pathfinder } from "./pathfinder";
import type { Trail } from "./trail";

/** In steps: how long it looks for the next thing to collect at first, before it goes back on an earlier choice. */
const LEG = 60_000;

export class WinSearch {
  win: Trail | undefined;
  private readonly locator: Locator;
  private readonly random = new Random(1);
  /** Where each leg so far has begun. */
  private readonly bases: Trail[];
  private pathfinder: Pathfinder;
  private needed: bigint;
  private next: Trail | undefined;
  private patience = LEG;
  private spent = 0;

  constructor(
    readonly graph: Graph,
    private readonly prospects: Prospects,
    start: Trail,
    earlier?: WinSearch,
  ) {
    this.locator = new Locator(graph);
    this.bases = earlier?.bases ?? [start];
    const base = this.bases.at(-1) ?? start;
    this.needed = prospects.neededBy(base.state);
    this.pathfinder = this.pathfinderFrom(base);
    for (const trail of earlier?.pathfinder.trails ?? []) this.pathfinder.note(trail);
  }

  /** Takes note of one tick of a run from the start. */
  readonly note = (trail: Trail): boolean => this.pathfinder.note(trail);

  get best(): Trail {
    return this.win ?? this.pathfinder.best;
  }

  /** To be called again whenever the graph has grown. */
  aim(): Work {
    const { prospects, needed } = this;
    const isCollecting = this.graph.survey.terrain.quota < Infinity;
    return this.pathfinder.aimAt({
      wants: (take) => (prospects.bitOf(take) & needed) !== 0n,
      endsIn: () => false,
      shuns: isCollecting ? (place) => !prospects.offers(place, needed) : undefined,
    });
  }

  /** Until it has a win, or has taken so many steps. */
  *search(steps: number, waitsForGraph: boolean): Work {
    const { effort, terrain } = this.graph.survey;
    for (
      const end = effort.steps + steps;
      !this.win && effort.steps < end && !(waitsForGraph && this.pathfinder.waitsForGraph);
    ) {
      const before = effort.steps;
      this.pathfinder.advance();
      this.spent += effort.steps - before;
      if (this.next) this.bases.push(this.next);
      else if (this.spent > this.patience && terrain.quota < Infinity && this.bases.length > 1) {
        this.bases.length = this.random.whole(
          Math.max(1, this.bases.length - 1 - this.patience / LEG ** 0.9),
          this.bases.length - 1,
        );
        this.patience *= 1.2;
      } else {
        if (effort.isPauseDue) yield;
        continue;
      }
      const base = this.bases.at(-1) ?? this.best;
      [this.next, this.spent, this.needed] = [undefined, 0, this.prospects.neededBy(base.state)];
      this.pathfinder = this.pathfinderFrom(base);
      yield* this.aim();
    }
  }

  private pathfinderFrom(base: Trail): Pathfinder {
    const { graph, prospects } = this;
    const isCollecting = graph.survey.terrain.quota < Infinity;
    return new Pathfinder(graph, this.locator, this.random, base, (trail, place) => {
      const { outcome, collected } = trail.state;
      if (outcome === "won") this.win ??= trail.fork();
      else if (
        isCollecting &&
        place &&
        (trail.state.grounded || trail.state.isClimbing) &&
        collected > (this.next ?? base).state.collected
      ) {
        if (!prospects.offers(place, prospects.neededBy(trail.state))) return false;
        this.next = trail.fork();
        return true;
      }
      return outcome === "won";
    });
  }
}
