// All that is proven of a platformer: the verdict first, and then what can be reached, its traps and its margin.
import type { Bounds } from "../../base/geometry";
import { Random } from "../../base/random";
import { Terrain } from "../../games/platformer/terrain";
import type { Thing } from "../../level/level";
import { isWall } from "../../level/things";
import { does } from "../../level/triggers";
import type { World } from "../../physics/world";
import { inputsIn } from "../core/log";
import type { Verdict } from "../core/report";
import { Effort, type Work } from "../core/work";
import type { Obstacle } from "./blame/blame";
import { obstacleOf } from "./blame/obstacle";
import { Decision } from "./decision";
import { Margin } from "./margin";
import { Memory } from "./memory";
import type { Bound } from "./prospects";
import type { Place } from "./reach/place";
import { PRECISIONS } from "./reach/setting";
import { Locator } from "./search/locator";
import { Pathfinder } from "./search/pathfinder";
import { stroll } from "./search/pilot";
import { type Replay, replayOf, Trail } from "./search/trail";
import { findTraps, type Softlock } from "./traps";

export interface PlatformerProof {
  readonly verdict: Verdict;
  /** The win, or else the best attempt. */
  readonly run: Replay | undefined;
  readonly obstacle: Obstacle | undefined;
  readonly reached: readonly Bounds[];
  /** The things to collect that are proven out of reach. */
  readonly unreachable: readonly Thing[];
  readonly traps: readonly Softlock[];
  readonly margin: number | undefined;
  readonly isMarginSettled: boolean;
}

/** In steps: what a finer graph may cost once there is a verdict, and the search for the best attempt. */
const [REFINING, APPROACHING] = [600_000, 300_000];

export class PlatformerSolver {
  readonly effort = new Effort();
  private readonly decision: Decision;
  private readonly margin: Margin;
  private readonly traps: Softlock[] = [];
  /** Of the verdict, in steps. */
  private cost = 0;
  private attempt: Replay | undefined;
  private obstacle: Obstacle | undefined;
  private shaded:
    { readonly bound: Bound; readonly reached: readonly Bounds[]; readonly unreachable: readonly Thing[] } | undefined;

  constructor(
    readonly world: World,
    memory?: Memory,
  ) {
    this.decision = new Decision(world, this.effort, memory);
    this.margin = new Margin(world, this.effort);
  }

  get verdict(): Verdict {
    return this.decision.verdict;
  }

  get proof(): PlatformerProof {
    const { verdict, decision, margin, traps } = this;
    const { proven: bound, win } = decision;
    if (bound && this.shaded?.bound !== bound) {
      const { graph } = bound;
      const lost = decision.features.all.filter(
        ({ thing: { kind }, key }) => !isWall(kind) && does(kind, "collect") && !graph.mayTake(key),
      );
      this.shaded = { bound, reached: decision.bound?.graph.shade ?? [], unreachable: lost.map(({ thing }) => thing) };
    }
    if (bound && verdict === "impossible" && !hasNoGoal(decision.terrain)) this.obstacle ??= obstacleOf(bound);
    const { reached = [], unreachable = [] } = this.shaded ?? {};
    return {
      verdict,
      run: win ?? this.attempt,
      obstacle: this.obstacle,
      reached,
      unreachable,
      traps,
      margin: margin.value,
      isMarginSettled: margin.isSettled,
    };
  }

  *decide(): Work {
    yield* this.decision.decide();
    this.cost = this.effort.steps;
  }

  /** What can be reached, and then the traps of a level that can be won, or the best attempt at one that can't. */
  *survey(): Work {
    const { decision, effort, world } = this;
    if (!decision.bound) yield* decision.refine();
    if (this.verdict === "impossible") yield* this.approach();
    for (let seen: Bound | undefined; decision.bound && decision.bound !== seen;) {
      seen = decision.bound;
      if (decision.win) yield* findTraps(seen, world, decision.win.landings, this.traps);
      const cost = seen.graph.fullCost;
      if (cost < REFINING / 4 && seen.graph.survey.precision === PRECISIONS[0])
        yield* effort.spend(Math.min(REFINING, 6 * cost + 20_000), decision.refine());
    }
    if (decision.bound?.graph.isOpenEnded) yield* decision.denyDiamonds();
  }

  *findMargin(): Work {
    if (this.verdict !== "undecided" && !hasNoGoal(this.decision.terrain))
      yield* this.margin.find(
        this.verdict === "beatable",
        Math.max(this.cost, this.decision.bound?.graph.fullCost ?? 0),
      );
  }

  /** Plays up to the obstacle. */
  private *approach(): Work {
    const { decision, effort, world } = this;
    const { from, stuck } = this.proof.obstacle ?? {};
    const graph = decision.bound?.graph;
    if (!graph || !from || !stuck) return;
    const isThere = (place: Place | undefined): boolean => place?.foothold.key === from.foothold.key;
    let arrival: Trail | undefined;
    const pathfinder = new Pathfinder(
      graph,
      new Locator(graph),
      new Random(3),
      new Trail(world, effort),
      (trail, place) => {
        if (isThere(place)) arrival ??= trail.fork();
        return arrival !== undefined;
      },
    );
    decision.opening?.landings.forEach(pathfinder.note);
    yield* pathfinder.aimAt({ wants: () => false, endsIn: isThere });
    for (const end = effort.steps + APPROACHING; !arrival && effort.steps < end;) {
      pathfinder.advance();
      if (effort.isPauseDue) yield;
    }
    const best = arrival ?? pathfinder.best;
    const walked = best.fork();
    stroll(walked, stuck[0] + world.level.player.kind.size[0] / 2);
    const { log, state } = arrival && walked.state.outcome === "running" && walked.state.grounded ? walked : best;
    this.attempt = yield* replayOf(world, effort, inputsIn(log), state.tick);
  }
}

export const hasNoGoal = ({ quota, diamonds }: Terrain): boolean => quota < Infinity && diamonds.length === 0;
