// Whether a cave can be won, where its player can get to, and where it would be stuck.
import { COLUMN, ROW, type Goal } from "../../cave/cave";
import { cornerOf } from "../../cave/explorer";
import { boundsAt, centreOf, union, type Bounds, type Point } from "../../geometry";
import { boxOf } from "../../physics/body";
import type { World } from "../../physics/world";
import type { Inputs } from "../../rules/keys";
import type { Verdict } from "../solver";
import type { Effort, Work } from "../work";
import { Atlas } from "./atlas";
import { Hunt, lureOf } from "./hunt";
import { CELLS_IN_ROW, Site } from "./pilot";
import { sealOf, type Seal } from "./sealed";
import { Tour } from "./tour";
import { LAST_ROUND, type Skill } from "./trials";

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

/** How many turns the scout has before something is called out of reach, or a pit. */
const SURVEY_TURNS = 6;

export class CaveSolver {
  readonly effort: Effort;
  private readonly site: Site;
  private readonly atlas: Atlas;
  private readonly hunt: Hunt;
  private readonly seal: Seal;
  private traps: readonly Bounds[] | undefined;

  constructor(
    readonly world: World,
    lacks?: readonly Skill[],
  ) {
    this.site = new Site(world);
    this.effort = this.site.effort;
    this.atlas = new Atlas(this.site, lacks);
    this.hunt = new Hunt(this.atlas);
    this.seal = sealOf(this.site.cave);
  }

  get verdict(): Verdict {
    return this.hunt.run?.hasWon ? "beatable" : this.seal.obstacle ? "impossible" : "undecided";
  }

  get proof(): CaveProof {
    const { verdict, seal, traps, atlas } = this;
    const { run } = this.hunt;
    const { diamonds, finishes } = this.site.cave;
    // With a finish the run passes diamonds by, and any way that takes one will do.
    const isRunAll = finishes.length === 0 && run !== undefined && traps !== undefined;
    const unreachable = diamonds.filter(({ id }) => !run?.taken.has(id) && (isRunAll || !atlas.taken.has(id)));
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
    return this.atlas.places.filter(({ state }) => state.grounded).map(({ state }) => cornerOf(state));
  }

  /** The solver for this cave with flying creatures added after its last object. It goes on where this one is. */
  withMoreFliers(world: World): CaveSolver {
    const solver = new CaveSolver(world, this.atlas.lacks);
    solver.atlas.inherit(this.atlas);
    return solver;
  }

  *decide(): Work {
    if (this.verdict === "undecided") yield* this.hunt.byMoves();
  }

  *survey(): Work {
    const { atlas, site, hunt } = this;
    yield* atlas.explore(LAST_ROUND, ({ index }, { needs }) => needs !== "swing" || index % SWINGS_EVERY === 0);
    let traps = yield* this.findTraps();
    const sealed = new Set(this.seal.sealed.map(({ id }) => id));
    const lost = (): Goal[] => site.cave.diamonds.filter(({ id }) => !atlas.taken.has(id) && !sealed.has(id));
    // Nothing is called out of reach, or a pit, before every move has been tried.
    if (!hunt.run?.hasWon || lost().length > 0 || traps.length > 0) {
      yield* atlas.explore(LAST_ROUND);
      traps = yield* this.findTraps();
    }
    for (let turn = 0; turn < SURVEY_TURNS && hunt.isScoutOfUse && lost().length + traps.length > 0; turn++) {
      yield* hunt.scoutFor([...lost().map(lureOf), ...traps.map((range) => ({ id: NaN, range }))]);
      yield* atlas.explore(LAST_ROUND);
      traps = yield* this.findTraps();
    }
    yield* hunt.tour();
    if (!atlas.hasGaps) this.traps = traps;
  }

  /** When all moves have failed, it searches tick by tick for as long as that gets anywhere new. */
  *persist(): Work {
    if (this.verdict !== "undecided" || this.atlas.lacks.includes("roam")) return;
    yield* this.hunt.byTicks();
    if (this.traps) this.traps = yield* this.findTraps();
  }

  private *findTraps(): Work<Bounds[]> {
    const tour = new Tour(this.atlas, this.hunt.goals);
    const [regions, allGoals] = [yield* tour.regions(), tour.allGoals];
    const home = regions[this.atlas.places[0]?.ways[0]?.to?.index ?? 0];
    return [...new Set(Object.values(regions))]
      .filter((region) => region !== home && !region.hasExit && region.goals !== allGoals)
      .map(({ places }) => places.map(({ state }) => boxOf(state)).reduce(union));
  }

  private reached(): Bounds[] {
    const { origin, space } = this.site.cave;
    const strips: Bounds[] = [];
    for (const cell of Float64Array.from(this.site.cells).sort()) {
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
