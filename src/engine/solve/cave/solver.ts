// Whether a cave can be won, where its player can get to, and where it would be stuck.
import { boundsAt, centreOf, union, type Bounds, type Point } from "../../base/geometry";
import { COLUMN, ROW, type Goal } from "../../games/platformer/terrain";
import { cornerOf } from "../../games/platformer/explorer";
import type { Inputs } from "../../games/shared/keys";
import { boxOf } from "../../physics/body";
import type { World } from "../../physics/world";
import type { Verdict } from "../core/report";
import type { Effort, Work } from "../core/work";
import { MoveGraph } from "./move-graph";
import { CaveSpace, CELLS_IN_ROW } from "./playthrough";
import { sealOf, type Seal } from "./sealed";
import { Tour } from "./tour";
import { LAST_ROUND, type Skill } from "./trials";
import { targetOf, WinSearch } from "./win-search";

export interface CaveProof extends Seal {
  readonly verdict: Verdict;
  /** Of the win, or else of the run that got most. */
  readonly inputs: Inputs;
  readonly ticks: number;
  readonly points: readonly Point[];
  /** The diamonds that the search did not get, sealed ones included. */
  readonly unreachable: readonly Goal[];
  /** The cells that the player was in, joined along each row. */
  readonly reached: readonly Bounds[];
  /** The floors from which no way out was found. They are known once `isComplete`. */
  readonly traps: readonly Bounds[];
  readonly isComplete: boolean;
}

/** In a cave that is won and has no pit, more swings would add little but shading. */
const SWINGS_EVERY = 4;

/** How many turns the way finder has before something is called out of reach, or a pit. */
const SURVEY_TURNS = 6;

export class CaveSolver {
  readonly effort: Effort;
  private readonly searchSpace: CaveSpace;
  private readonly graph: MoveGraph;
  private readonly winSearch: WinSearch;
  private readonly seal: Seal;
  private traps: readonly Bounds[] | undefined;

  constructor(
    readonly world: World,
    lacks?: readonly Skill[],
  ) {
    this.searchSpace = new CaveSpace(world);
    this.effort = this.searchSpace.effort;
    this.graph = new MoveGraph(this.searchSpace, lacks);
    this.winSearch = new WinSearch(this.graph);
    this.seal = sealOf(this.searchSpace.terrain);
  }

  get verdict(): Verdict {
    return this.winSearch.run?.hasWon ? "beatable" : this.seal.obstacle ? "impossible" : "undecided";
  }

  get proof(): CaveProof {
    const { verdict, seal, traps, graph } = this;
    const { run } = this.winSearch;
    const { diamonds, finishes } = this.searchSpace.terrain;
    // With a finish the run passes diamonds by, and any way that takes one will do.
    const isRunAll = finishes.length === 0 && run !== undefined && traps !== undefined;
    const unreachable = diamonds.filter(({ id }) => !run?.taken.has(id) && (isRunAll || !graph.taken.has(id)));
    const { inputs = [], ticks = 0, points = [] } = run ?? {};
    return {
      verdict,
      inputs,
      ticks,
      points,
      ...seal,
      unreachable,
      reached: this.reached(),
      traps: traps ?? [],
      isComplete: !!traps,
    };
  }

  /** The bottom-left corner of the player at each place where it can stand. */
  get floors(): Point[] {
    return this.graph.places.filter(({ state }) => state.grounded).map(({ state }) => cornerOf(state));
  }

  /** The solver for this cave with flying creatures added after its last object. It goes on where this one is. */
  withMoreFliers(world: World): CaveSolver {
    const solver = new CaveSolver(world, this.graph.lacks);
    solver.graph.inherit(this.graph);
    return solver;
  }

  *decide(): Work {
    if (this.verdict === "undecided") yield* this.winSearch.byMoves();
  }

  *survey(): Work {
    const { graph, searchSpace, winSearch } = this;
    yield* graph.explore(LAST_ROUND, ({ index }, { needs }) => needs !== "swing" || index % SWINGS_EVERY === 0);
    let traps = yield* this.findTraps();
    const sealed = new Set(this.seal.sealed.map(({ id }) => id));
    const lost = (): Goal[] => searchSpace.terrain.diamonds.filter(({ id }) => !graph.taken.has(id) && !sealed.has(id));
    // Nothing is called out of reach, or a pit, before every move has been tried.
    if (!winSearch.run?.hasWon || lost().length > 0 || traps.length > 0) {
      yield* graph.explore(LAST_ROUND);
      traps = yield* this.findTraps();
    }
    for (let turn = 0; turn < SURVEY_TURNS && winSearch.needsRandomSearch && lost().length + traps.length > 0; turn++) {
      yield* winSearch.findWaysTo([...lost().map(targetOf), ...traps.map((range) => ({ id: NaN, range }))]);
      yield* graph.explore(LAST_ROUND);
      traps = yield* this.findTraps();
    }
    yield* winSearch.tour();
    if (!graph.hasGaps) this.traps = traps;
  }

  /** When all moves have failed, it searches tick by tick for as long as that gets anywhere new. */
  *persist(): Work {
    if (this.verdict !== "undecided" || this.graph.lacks.includes("roam")) return;
    yield* this.winSearch.byTicks();
    if (this.traps) this.traps = yield* this.findTraps();
  }

  private *findTraps(): Work<Bounds[]> {
    const tour = new Tour(this.graph, this.winSearch.goals);
    const [regions, allGoals] = [yield* tour.regions(), tour.allGoals];
    const home = regions[this.graph.places[0]?.ways[0]?.to?.index ?? 0];
    return [...new Set(Object.values(regions))]
      .filter((region) => region !== home && !region.hasExit && region.goals !== allGoals)
      .map(({ places }) => places.map(({ state }) => boxOf(state)).reduce(union));
  }

  private reached(): Bounds[] {
    const { origin, space } = this.searchSpace.terrain;
    const strips: Bounds[] = [];
    for (const cell of Float64Array.from(this.searchSpace.cells).sort()) {
      const row = Math.round(cell / CELLS_IN_ROW);
      const box = boundsAt(origin[0] + (cell - row * CELLS_IN_ROW) * COLUMN, origin[1] + row * ROW, COLUMN, ROW);
      const last = strips.at(-1);
      if (!space.isHome(centreOf(box))) continue;
      if (last?.bottom === box.bottom && box.left - last.right < COLUMN / 2)
        strips[strips.length - 1] = union(last, box);
      else strips.push(box);
    }
    return strips;
  }
}
