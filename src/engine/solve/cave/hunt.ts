// The search for a run that wins a cave: which moves to try next, and when to play them as one.
import { rangeOf, type Goal } from "../../cave/cave";
import { middleOf, startExplorer } from "../../cave/explorer";
import { boundsAt, grow, type Point } from "../../geometry";
import { does } from "../../level/effects";
import { searchable } from "../../level/things";
import { boxOf } from "../../physics/body";
import { COSTS } from "../../physics/creatures";
import { routeOf, type Inputs } from "../../rules/keys";
import type { Effort, Work } from "../work";
import { FINISH, type Atlas, type Place } from "./atlas";
import { Gambler, Scout } from "./errands";
import { entriesOf, type Pilot, type Site } from "./pilot";
import type { Lure } from "./roamer";
import { Tour } from "./tour";
import { LAST_ROUND } from "./trials";

export interface Run {
  readonly inputs: Inputs;
  readonly ticks: number;
  readonly points: readonly Point[];
  readonly hasWon: boolean;
  /** The ids of what it collects. */
  readonly taken: ReadonlySet<number>;
}

/** At first: how near to a missing goal all moves are tried, in units, and at how many places the plain ones are. */
const [FIRST_REACH, FIRST_PLACES] = [12, 10_000];

/** In steps: the least between two tours, a roamer's turn, and how long the roamers go on with nothing new. */
const [BETWEEN_TOURS, TURN, PATIENCE] = [2000, 30_000, 600_000];

export const lureOf = (goal: Goal): Lure => ({ id: goal.id, range: rangeOf(goal) });

export class Hunt {
  /** The ids of what a win takes. */
  readonly goals: readonly number[];
  /** The win, or else the run that got most. */
  run: Run | undefined;
  private readonly site: Site;
  private readonly effort: Effort;
  private readonly scout: Scout;
  private readonly lures: readonly Lure[];
  /** How many ways the last tour had to choose from. */
  private toured = -1;

  constructor(private readonly atlas: Atlas) {
    this.site = atlas.site;
    this.effort = atlas.site.effort;
    this.scout = new Scout(atlas);
    const { diamonds, finishes } = atlas.site.cave;
    this.goals = finishes.length > 0 ? [FINISH] : diamonds.map(({ id }) => id);
    this.lures = finishes.length > 0 ? finishes.map((goal) => ({ ...lureOf(goal), id: FINISH })) : diamonds.map(lureOf);
  }

  /** Until the cave is won, or every move has been tried everywhere. */
  byMoves(): Work {
    return this.tourDuring(this.tryMoves());
  }

  /** Until the cave is won, or the roamers have long come to nothing new. */
  *byTicks(): Work {
    yield* this.tourDuring(this.roam());
    yield* this.tour();
  }

  /** Without devices, whole moves leave it little to find. */
  get isScoutOfUse(): boolean {
    return this.site.cave.hasDevices && !this.atlas.lacks.includes("roam");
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
    this.effort.countLooks(COSTS.find * lures.length);
    const untaken = lures.filter(({ id }) => !atlas.taken.has(id));
    if (untaken.length > 0) return untaken;
    const end = run?.points.slice(-1).map(([x, y]) => ({ id: NaN, range: boundsAt(x, y, 0, 0) })) ?? [];
    return [...lures.filter(({ id }) => !run?.taken.has(id)), ...end];
  }

  /** Drives `search` until the cave is won, with a tour whenever ways have come that may win it. */
  private *tourDuring(search: Work): Work {
    const { effort } = this;
    for (let turn = BETWEEN_TOURS, isOver = false; !isOver && !this.run?.hasWon;) {
      isOver = (yield* effort.spend(turn, search)) !== undefined;
      const before = effort.steps;
      if (this.hasAllGoals) yield* this.tour();
      turn = Math.max(turn, 3 * (effort.steps - before));
    }
  }

  /** First for a way to each goal, and then for ways back from those that the tour had to leave out. */
  private *tryMoves(): Work {
    yield* this.closeIn(() => this.hasAllGoals);
    if (!this.hasAllGoals) return;
    yield* this.tour();
    yield* this.closeIn(() => false);
  }

  /** Plain moves everywhere, and the dearer ones in circles around what is missing, which widen while nothing is found. */
  private *closeIn(isDone: () => boolean): Work {
    const { atlas, effort } = this;
    const progress = (): number => atlas.taken.size + (this.run?.taken.size ?? 0);
    for (let reach = FIRST_REACH, horizon = FIRST_PLACES, hasTriedAll = false; !hasTriedAll; horizon *= 2) {
      const [before, found] = [effort.steps, progress()];
      const isFirst = reach === FIRST_REACH;
      for (let round = 0; round <= LAST_ROUND; round++) {
        if (isDone()) return;
        const isNear = this.nearness(reach);
        // One move may open up most of the cave, where a narrow circle will do again.
        const isDue = (place: Place): boolean => round > 0 && (isFirst || progress() === found) && isNear(place);
        hasTriedAll = yield* atlas.explore(
          round,
          (place, { isPlain }) => (isPlain && place.index < horizon) || isDue(place),
        );
      }
      if (this.isScoutOfUse) yield* this.scoutFor(this.missing, Math.max(TURN, (effort.steps - before) / 2));
      reach = isFirst || progress() === found ? 2 * reach : FIRST_REACH;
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
      effort.countLooks(COSTS.find * (2 + found.length));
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
      yield* this.scoutFor(this.missing);
      yield* atlas.explore(LAST_ROUND);
    }
  }

  scoutFor(lures: readonly Lure[], steps = TURN): Work {
    const { springs } = this.site.cave;
    this.effort.countLooks(COSTS.find * (lures.length + springs.length));
    return this.scout.search(steps, [...lures, ...springs.map(lureOf)], new Set(lures.map(({ id }) => id)));
  }

  *tour(): Work {
    const { atlas, goals } = this;
    if (this.run?.hasWon || this.toured === atlas.wayCount) return;
    this.toured = atlas.wayCount;
    yield* this.accept(yield* new Tour(atlas, goals).run());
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
    const [route, end] = [routeOf(inputs), startExplorer(this.site.world.level)];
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
}
