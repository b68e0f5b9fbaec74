// Whether a cave can be won, where its player can get to, and where it would be stuck.
import { COLUMN, LOOKS, rangeOf, ROW, type Goal } from "../../cave/cave";
import { cornerOf, middleOf, startExplorer } from "../../cave/explorer";
import { boundsAt, centreOf, grow, union, type Bounds, type Point } from "../../geometry";
import { does } from "../../level/effects";
import { searchable } from "../../level/things";
import { boxOf } from "../../physics/body";
import type { World } from "../../physics/world";
import { routeOf, type Inputs } from "../../rules/keys";
import type { Verdict } from "../solver";
import type { Effort, Work } from "../work";
import { Atlas, FINISH, ROUND_COUNT, type Place, type Skill } from "./atlas";
import { Gambler, Scout } from "./errands";
import { CELLS_IN_ROW, entriesOf, Site, type Pilot } from "./pilot";
import type { Lure } from "./roamer";
import { sealOf, type Seal } from "./sealed";
import { Tour } from "./tour";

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

type Run = Pick<CaveProof, "inputs" | "ticks" | "points"> & {
  readonly hasWon: boolean;
  readonly taken: ReadonlySet<number>;
};

/** In a cave that is won and has no pit, more swings would add little but shading. */
const SWINGS_EVERY = 4;

/** At first: how near to a missing goal all moves are tried, in units, and at how many places the plain ones are. */
const [FIRST_REACH, FIRST_PLACES] = [12, 10_000];

/** In steps: the least between two tours, a roamer's turn, and how long the roamers go on with nothing new. */
const [BETWEEN_TOURS, TURN, PATIENCE] = [2000, 30_000, 600_000];

/** How many turns the scout has before something is called out of reach, or a pit. */
const SURVEY_TURNS = 6;

const LAST_ROUND = ROUND_COUNT - 1;

export class CaveSolver {
  readonly effort: Effort;
  private readonly site: Site;
  private readonly atlas: Atlas;
  private readonly scout: Scout;
  private readonly seal: Seal;
  /** The ids of what a win takes, and where those can be. */
  private readonly goals: readonly number[];
  private readonly lures: readonly Lure[];
  private run: Run | undefined;
  private traps: readonly Bounds[] | undefined;
  /** How many ways the last tour had to choose from. */
  private toured = -1;

  constructor(
    readonly world: World,
    private readonly lacks: readonly Skill[] = [],
  ) {
    this.site = new Site(world);
    this.effort = this.site.effort;
    this.atlas = new Atlas(this.site, lacks);
    this.scout = new Scout(this.atlas);
    const { cave } = this.site;
    const { diamonds, finishes } = cave;
    this.seal = sealOf(cave);
    this.goals = finishes.length > 0 ? [FINISH] : diamonds.map(({ id }) => id);
    this.lures = finishes.length > 0 ? finishes.map((goal) => ({ ...lureOf(goal), id: FINISH })) : diamonds.map(lureOf);
  }

  get verdict(): Verdict {
    return this.run?.hasWon ? "beatable" : this.seal.obstacle ? "impossible" : "undecided";
  }

  get proof(): CaveProof {
    const { verdict, seal, run, traps, atlas } = this;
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
    const solver = new CaveSolver(world, this.lacks);
    solver.atlas.inherit(this.atlas);
    return solver;
  }

  decide(): Work {
    return this.tourDuring(this.search());
  }

  *survey(): Work {
    const { atlas, site } = this;
    yield* atlas.explore(LAST_ROUND, ({ index }, { needs }) => needs !== "swing" || index % SWINGS_EVERY === 0);
    let traps = yield* this.findTraps();
    const sealed = new Set(this.seal.sealed.map(({ id }) => id));
    const lost = (): Goal[] => site.cave.diamonds.filter(({ id }) => !atlas.taken.has(id) && !sealed.has(id));
    // Nothing is called out of reach, or a pit, before every move has been tried.
    if (!this.run?.hasWon || lost().length > 0 || traps.length > 0) {
      yield* atlas.explore(LAST_ROUND);
      traps = yield* this.findTraps();
    }
    for (let turn = 0; turn < SURVEY_TURNS && this.isScoutOfUse && lost().length + traps.length > 0; turn++) {
      yield* this.scoutFor([...lost().map(lureOf), ...traps.map((range) => ({ id: NaN, range }))], TURN);
      yield* atlas.explore(LAST_ROUND);
      traps = yield* this.findTraps();
    }
    yield* this.tour();
    if (!atlas.hasGaps) this.traps = traps;
  }

  /** When all moves have failed, it searches tick by tick for as long as that gets anywhere new. */
  *persist(): Work {
    if (this.verdict !== "undecided" || this.lacks.includes("roam")) return;
    yield* this.tourDuring(this.roam());
    yield* this.tour();
    if (this.traps) this.traps = yield* this.findTraps();
  }

  /** Without devices, whole moves leave it little to find. */
  private get isScoutOfUse(): boolean {
    return this.site.cave.hasDevices && !this.lacks.includes("roam");
  }

  /** Whether each goal is taken by some way. */
  private get hasAllGoals(): boolean {
    const { goals, atlas } = this;
    this.effort.countLooks(Math.min(goals.length, atlas.taken.size));
    return goals.every((id) => atlas.taken.has(id));
  }

  /** The goals that no way takes. Failing those: the ones that the best run has missed, and where that has ended. */
  private get missing(): Lure[] {
    const { atlas, lures, run } = this;
    this.effort.countLooks(LOOKS.find * lures.length);
    const untaken = lures.filter(({ id }) => !atlas.taken.has(id));
    if (untaken.length > 0) return untaken;
    const end = run?.points.slice(-1).map(([x, y]) => ({ id: NaN, range: boundsAt(x, y, 0, 0) })) ?? [];
    return [...lures.filter(({ id }) => !run?.taken.has(id)), ...end];
  }

  /** Drives `search` until the cave is won, with a tour whenever ways have come that may win it. */
  private *tourDuring(search: Work): Work {
    const { effort } = this;
    for (let turn = BETWEEN_TOURS, isOver = false; !isOver && this.verdict === "undecided";) {
      isOver = (yield* effort.spend(turn, search)) !== undefined;
      const before = effort.steps;
      if (this.hasAllGoals) yield* this.tour();
      turn = Math.max(turn, 3 * (effort.steps - before));
    }
  }

  /** First for a way to each goal, and then for ways back from those that the tour had to leave out. */
  private *search(): Work {
    yield* this.closeIn(() => this.hasAllGoals);
    if (!this.hasAllGoals) return;
    yield* this.tour();
    yield* this.closeIn(() => false);
  }

  /** Plain moves everywhere, and the dearer ones in ever wider circles around what is still missing. */
  private *closeIn(isDone: () => boolean): Work {
    const { atlas, effort } = this;
    for (let scale = 1, hasTriedAll = false; !hasTriedAll; scale *= 2) {
      const before = effort.steps;
      for (let round = 0; round < ROUND_COUNT; round++) {
        if (isDone()) return;
        const isNear = this.nearness(scale * FIRST_REACH);
        hasTriedAll = yield* atlas.explore(
          round,
          (place, { isPlain }) => (isPlain && place.index < scale * FIRST_PLACES) || (round > 0 && isNear(place)),
        );
      }
      if (this.isScoutOfUse) yield* this.scoutFor(this.missing, Math.max(TURN, (effort.steps - before) / 2));
    }
  }

  /** Tells whether a place is within `reach` of something that is missing, and hasn't been found in the meantime. */
  private nearness(reach: number): (place: Place) => boolean {
    const { atlas, effort, missing } = this;
    const search = searchable(missing, ({ range }) => range);
    const { hasAllGoals } = this;
    let [last, isNear]: [Place | undefined, boolean] = [undefined, false];
    return (place) => {
      if (place === last) return isNear;
      const found = search(grow(boxOf(place.state), reach));
      effort.countLooks(LOOKS.find * (2 + found.length));
      last = place;
      return (isNear = found.some(({ id }) => hasAllGoals || !atlas.taken.has(id)));
    };
  }

  private *roam(): Work {
    const { atlas, scout, site, lures, goals } = this;
    const gambler = new Gambler(site);
    const [all, wanted] = [[...lures, ...site.cave.springs.map(lureOf)], new Set(goals)];
    while (Math.min(scout.roamer.staleness, gambler.roamer.staleness) < PATIENCE) {
      const winner = yield* gambler.search(TURN, all, wanted);
      if (winner) {
        yield* this.accept(winner);
        return;
      }
      yield* this.scoutFor(this.missing, TURN);
      yield* atlas.explore(LAST_ROUND);
    }
  }

  private scoutFor(lures: readonly Lure[], steps: number): Work {
    const { springs } = this.site.cave;
    this.effort.countLooks(LOOKS.find * (lures.length + springs.length));
    return this.scout.search(steps, [...lures, ...springs.map(lureOf)], new Set(lures.map(({ id }) => id)));
  }

  private *tour(): Work {
    const { atlas, goals } = this;
    if (this.run?.hasWon || this.toured === atlas.wayCount) return;
    this.toured = atlas.wayCount;
    yield* this.accept(yield* new Tour(atlas, goals).run());
  }

  private *findTraps(): Work<Bounds[]> {
    const tour = new Tour(this.atlas, this.goals);
    const [regions, allGoals] = [yield* tour.regions(), tour.allGoals];
    const home = regions[this.atlas.places[0]?.ways[0]?.to?.index ?? 0];
    return [...new Set(Object.values(regions))]
      .filter((region) => region !== home && !region.hasExit && region.goals !== allGoals)
      .map(({ places }) => places.map(({ state }) => boxOf(state)).reduce(union));
  }

  /** "Beatable" rests on this replay alone. A run that gets less than the best one is dropped. */
  private *accept({ log, state }: Pilot): Work {
    if (state.outcome !== "won" && state.collected < (this.run?.taken.size ?? 0)) return;
    const inputs: [number, number][] = [];
    let tick = 1;
    for (const { keys, ticks } of entriesOf(log)) {
      if (keys !== (inputs.at(-1)?.[1] ?? 0)) inputs.push([tick, keys]);
      tick += ticks;
    }
    const [route, end] = [routeOf(inputs), startExplorer(this.world.level)];
    const points: Point[] = [];
    while (end.outcome === "running" && end.tick < state.tick) {
      this.site.step(end, route(end.tick + 1));
      const [point, last] = [middleOf(end), points.at(-1)];
      if (point[0] !== last?.[0] || point[1] !== last[1]) points.push(point);
      if (this.effort.isPauseDue) yield;
    }
    const taken = new Set<number>();
    for (let { spent } = end; spent; spent = spent.earlier) {
      if (does(spent.sensor.kind, "collect")) taken.add(spent.sensor.id);
    }
    this.run = { inputs, ticks: end.tick, points, hasWon: end.outcome === "won", taken };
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

const lureOf = (goal: Goal): Lure => ({ id: goal.id, range: rangeOf(goal) });
