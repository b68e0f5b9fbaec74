// Whether a platformer can be won. A graph of all that may happen either has no way to win, or shows the search where to look.
import { TICKS_PER_SECOND } from "../../base/time";
import { Terrain } from "../../games/platformer/terrain";
import type { World } from "../../physics/world";
import { inputsIn } from "../core/log";
import type { Verdict } from "../core/report";
import { Effort, type Work } from "../core/work";
import { Memory } from "./memory";
import { Prospects } from "./prospects";
import { Features } from "./reach/features";
import { Graph } from "./reach/graph";
import { type Precision, PRECISIONS } from "./reach/survey";
import { type Replay, replayOf, Trail } from "./search/trail";
import { WinSearch } from "./search/win-search";

/** In steps: the first turn of the search, and of the work on a finer graph. */
const TURN = 20_000;

/** A graph that takes longer than this is searched before it is complete, if it has a way to win. */
const BEFORE_SEARCHING = 200_000;

/** A complete graph, and what follows from it. */
export interface Bound {
  readonly graph: Graph;
  readonly prospects: Prospects;
  /** The keys of two things to collect that exclude each other. */
  readonly rivals: readonly [string, string] | undefined;
  readonly deniesWin: boolean;
  /** In steps. */
  readonly cost: number;
}

export class Decision {
  readonly terrain: Terrain;
  win: Replay | undefined;
  /** The finest so far. */
  bound: Bound | undefined;
  winSearch: WinSearch | undefined;
  private knownFeatures: Features | undefined;
  private graph: Graph | undefined;
  private bounding: Work | undefined;
  private refinements = 0;

  constructor(
    readonly world: World,
    readonly effort: Effort,
    readonly memory = new Memory(),
  ) {
    this.terrain = Terrain.of(world.level);
  }

  get verdict(): Verdict {
    return this.win ? "beatable" : this.bound?.deniesWin ? "impossible" : "undecided";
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
    if (last) this.accept(yield* replayOf(world, effort, last.inputs, last.ticks + TICKS_PER_SECOND));
    if (this.verdict !== "undecided") return;
    for (const refining = this.refine(), first = effort.steps; !refining.next().done; yield) {
      if (effort.steps - first > (this.graph?.hasGoals ? BEFORE_SEARCHING : 5 * BEFORE_SEARCHING)) break;
    }
    let [guide, isGrowing, search]: [Graph | undefined, boolean, Work | undefined] = [undefined, false, undefined];
    for (let turn = TURN, share = 5; this.verdict === "undecided"; turn *= 1.25, share = 1) {
      const graph = this.bound?.graph ?? this.graph;
      if (graph && (graph !== guide || isGrowing)) {
        search = yield* this.searchIn(graph);
        [guide, isGrowing] = [graph, !graph.isComplete && !graph.hasOverflowed];
      }
      if (search) yield* effort.spend(graph?.hasGoals ? share * turn : turn / 5, search);
      const { win } = this.winSearch ?? {};
      if (win) this.accept(yield* replayOf(world, effort, inputsIn(win.log), win.state.tick));
      if (this.verdict === "undecided") yield* effort.spend(turn, this.refine());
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

  private *boundWith(precision: Precision): Work {
    const graph = (this.graph = this.memory.graphOf(this.terrain, this.features, precision, this.effort));
    const before = this.effort.steps;
    yield* graph.explore();
    if (!graph.isComplete || this.world.level.player.hook) return;
    const prospects = new Prospects(graph);
    yield* prospects.work();
    const isOffered = graph.places.slice(0, 1).some((start) => prospects.offers(start, prospects.all));
    const rivals = isOffered ? yield* prospects.findRivals() : undefined;
    this.bound = {
      graph,
      prospects,
      rivals,
      deniesWin: !isOffered || rivals !== undefined,
      cost: this.effort.steps - before,
    };
  }

  /** A new search, which knows the runs of the last one, or else the start of the last win. */
  private *searchIn(graph: Graph): Work<Work> {
    const { world, effort, memory } = this;
    const earlier = this.winSearch;
    const prospects = this.bound?.graph === graph ? this.bound.prospects : new Prospects(graph);
    const winSearch = (this.winSearch = new WinSearch(graph, prospects, new Trail(world, effort)));
    for (const trail of earlier?.first.trails ?? []) winSearch.first.note(trail);
    if (!earlier && memory.win)
      yield* replayOf(world, effort, memory.win.inputs, memory.win.ticks, winSearch.first.note);
    yield* winSearch.aim();
    return winSearch.search();
  }

  private accept(replay: Replay): void {
    if (replay.end.outcome !== "won") return;
    this.win = replay;
    this.memory.win = { inputs: replay.inputs, ticks: replay.end.tick };
  }
}
