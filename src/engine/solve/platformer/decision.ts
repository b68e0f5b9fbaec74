// Whether a platformer can be won. A graph of all that may happen either has no way to win, or shows the search where to look.
import { TICKS_PER_SECOND } from "../../base/time";
import { Terrain } from "../../games/platformer/terrain";
import type { World } from "../../physics/world";
import { inputsIn } from "../core/log";
import type { Verdict } from "../core/report";
import { Effort, type Work } from "../core/work";
import { Memory } from "./memory";
import { type Bound, boundOf, Prospects } from "./prospects";
import { Graph } from "./reach/graph";
import { Features } from "./reach/level/features";
import { type Precision, PRECISIONS } from "./reach/setting";
import { findRivals } from "./rivals";
import { type Replay, replayOf, Trail } from "./search/trail";
import { WinSearch } from "./search/win-search";
import { boundSwings } from "./swinging";

/** In steps: the first turn of the search, and of the work on the graph. */
const TURN = 10_000;

/** A graph that is still growing when the turns are this long is no longer waited for. */
const SLOW_TURN = 5 * TURN;

export class Decision {
  readonly terrain: Terrain;
  win: Replay | undefined;
  /** The finest so far. */
  bound: Bound | undefined;
  /** One that holds every swing too. It is far too generous to guide a search, or to be drawn. */
  swung: Bound | undefined;
  /** Works on that. It can be left, and taken up again. */
  readonly swinging: Work = this.swing();
  winSearch: WinSearch | undefined;
  /** The last version's win, as it plays in this one. */
  opening: Replay | undefined;
  private knownFeatures: Features | undefined;
  private latest: Pick<Bound, "graph" | "prospects"> | undefined;
  /** How many places had been followed when the search last took aim. */
  private aimedAt = -1;
  private bounding: Work | undefined;
  private refinements = 0;

  constructor(
    readonly world: World,
    readonly effort: Effort,
    private readonly memory = new Memory(),
  ) {
    this.terrain = Terrain.of(world.level);
  }

  get verdict(): Verdict {
    return this.win ? "beatable" : this.proven?.deniesWin ? "impossible" : "undecided";
  }

  /** The one that denies most. */
  get proven(): Bound | undefined {
    return this.bound && !this.bound.graph.isOpenEnded ? this.bound : (this.swung ?? this.bound);
  }

  get features(): Features {
    if (!this.knownFeatures) {
      this.knownFeatures = new Features(this.terrain);
      this.effort.countLooks(200 * this.knownFeatures.all.length);
    }
    return this.knownFeatures;
  }

  /** It ends only with a verdict. */
  *decide(): Work {
    const { effort, memory, world } = this;
    const last = memory.win;
    this.opening = last && (yield* replayOf(world, effort, last.inputs, last.ticks + TICKS_PER_SECOND));
    if (this.opening) this.accept(this.opening);
    for (let turn = TURN; this.verdict === "undecided"; turn *= 1.25) {
      yield* effort.spend(turn, this.refine());
      const { graph, prospects } = this.bound ?? this.latest ?? {};
      if (graph?.isOpenEnded && graph.isComplete && !graph.hasGoals) yield* effort.spend(4 * turn, this.swinging);
      if (this.proven?.deniesWin) return;
      const steps = graph ? this.searchTurn(graph, turn) : 0;
      if (graph && prospects && steps > 0) yield* this.searchIn(graph, prospects, steps);
      const { win } = this.winSearch ?? {};
      if (win) this.accept(yield* replayOf(world, effort, inputsIn(win.log), win.state.tick));
      yield;
    }
  }

  /** Works on the next finer graph, until that is complete or has overflowed. It can be left, and taken up again. */
  *refine(): Work {
    const precision = PRECISIONS[this.refinements];
    if (!precision) return;
    this.bounding ??= this.boundWith(precision);
    while (!this.bounding.next().done) yield;
    this.bounding = undefined;
    this.refinements++;
  }

  /** Bounds the swings, unless even the usual graph gets to all that there is to collect. */
  *denyDiamonds(): Work {
    if ((this.bound?.graph.taken.size ?? 0) < this.terrain.diamonds.length) yield* this.swinging;
  }

  private *swing(): Work {
    this.swung = yield* boundSwings(this.terrain, this.features, this.memory, this.effort);
  }

  private *boundWith(precision: Precision): Work {
    const graph = this.memory.graphOf(this.terrain, this.features, precision, this.effort);
    const prospects = new Prospects(graph);
    this.latest = { graph, prospects };
    const bound = yield* boundOf(graph, prospects);
    this.bound = bound ?? this.bound;
    // By the second graph, the search has had its chance.
    if (!bound || this.verdict !== "undecided" || precision !== PRECISIONS[1]) return;
    const rivals = yield* findRivals(graph.survey);
    if (rivals) this.bound = { ...bound, rivals, deniesWin: true };
  }

  /** Most levels that can be won are won soon along the first graph, and none along one that has no goal yet. */
  private searchTurn(graph: Graph, turn: number): number {
    if (!graph.isComplete) return turn * (graph.hasGoals || graph.hasOverflowed ? 0.7 : turn > SLOW_TURN ? 0.4 : 0);
    const isNew = this.winSearch?.graph !== graph || this.aimedAt < Infinity;
    return isNew ? Math.min(3 * graph.fullCost, 20 * turn) + TURN : 0.6 * turn;
  }

  /** A search along a new graph knows the runs of the last one, or else the start of the last win. */
  private *searchIn(graph: Graph, prospects: Prospects, steps: number): Work {
    const { world, effort } = this;
    let { winSearch } = this;
    if (winSearch?.graph !== graph) {
      const isFirst = !winSearch;
      winSearch = this.winSearch = new WinSearch(graph, prospects, new Trail(world, effort), winSearch);
      this.aimedAt = -1;
      if (isFirst) this.opening?.landings.forEach(winSearch.note);
    }
    const followed = this.bound?.graph === graph ? Infinity : graph.followed;
    const hasGrown = followed !== this.aimedAt;
    if (hasGrown) yield* winSearch.aim();
    this.aimedAt = followed;
    yield* winSearch.search(steps, hasGrown && steps < 0.4 * SLOW_TURN);
  }

  private accept(replay: Replay): void {
    if (replay.end.outcome !== "won") return;
    this.win = replay;
    this.memory.win = { inputs: replay.inputs, ticks: replay.end.tick };
  }
}
