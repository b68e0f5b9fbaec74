// The search for a run that wins a cave: which moves to try next, and when to play them as one.
import { boundsAt, grow, type Point } from "../../base/geometry";
import { middleOf } from "../../games/platformer/explorer";
import { type Goal, rangeOf } from "../../games/platformer/terrain";
import { type Inputs, routeOf } from "../../games/shared/keys";
import { searchable } from "../../level/things";
import { does } from "../../level/triggers";
import { boxOf } from "../../physics/body";
import { COSTS } from "../../physics/creatures";
import { sideOf } from "../platformer/reach/grid";
import type { Replay } from "../platformer/search/trail";
import { inputsIn } from "../core/log";
import type { Effort, Work } from "../core/work";
import { WayFinder, WinFinder } from "./finders";
import { FINISH, type MoveGraph, type Place } from "./move-graph";
import type { CaveSpace, Playthrough } from "./playthrough";
import type { Target } from "./random-search";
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

/** In steps: the least between two tours, a random search's turn, and how long the random searches go on with nothing new. */
const [BETWEEN_TOURS, TURN, PATIENCE] = [2000, 30_000, 600_000];

export const targetOf = (goal: Goal): Target => ({ id: goal.id, range: rangeOf(goal) });

export class WinSearch {
  /** The ids of what a win takes. */
  readonly goals: readonly number[];
  /** The win, or else the run that got most. */
  run: Run | undefined;
  private readonly searchSpace: CaveSpace;
  private readonly effort: Effort;
  private readonly wayFinder: WayFinder;
  private readonly targets: readonly Target[];
  /** How many ways the last tour had to choose from. */
  private toured = -1;

  constructor(private readonly graph: MoveGraph) {
    this.searchSpace = graph.searchSpace;
    this.effort = graph.searchSpace.effort;
    this.wayFinder = new WayFinder(graph);
    const { terrain } = graph.searchSpace;
    const { diamonds, finishes, quota } = terrain;
    const exits = [...finishes.map(rangeOf), ...sideOf(terrain)];
    this.goals = quota === Infinity ? [FINISH] : diamonds.map(({ id }) => id);
    this.targets = quota === Infinity ? exits.map((range) => ({ range, id: FINISH })) : diamonds.map(targetOf);
  }

  /** Until the cave is won, or every move has been tried everywhere. */
  byMoves(): Work {
    return this.tourDuring(this.tryMoves());
  }

  /** Until the cave is won, or the random searches have long come to nothing new. */
  *byTicks(): Work {
    yield* this.tourDuring(this.roam());
    yield* this.tour();
  }

  /** Without devices, whole moves leave it little to find. */
  get needsRandomSearch(): boolean {
    return this.searchSpace.terrain.hasDevices && !this.graph.lacks.includes("roam");
  }

  /** Whether each goal is taken by some way. */
  private get hasAllGoals(): boolean {
    const { goals, graph } = this;
    this.effort.countLooks(Math.min(goals.length, graph.taken.size));
    return goals.every((id) => graph.taken.has(id));
  }

  /** The goals that no way takes. Failing those: the ones that the best run has missed, and where that has ended. */
  private get missing(): Target[] {
    const { graph, targets, run } = this;
    this.effort.countLooks(COSTS.find * targets.length);
    const untaken = targets.filter(({ id }) => !graph.taken.has(id));
    if (untaken.length > 0) return untaken;
    const end = run?.points.slice(-1).map(([x, y]) => ({ id: NaN, range: boundsAt(x, y, 0, 0) })) ?? [];
    return [...targets.filter(({ id }) => !run?.taken.has(id)), ...end];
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
    const { graph, effort } = this;
    const progress = (): number => graph.taken.size + (this.run?.taken.size ?? 0);
    for (let reach = FIRST_REACH, horizon = FIRST_PLACES, hasTriedAll = false; !hasTriedAll; horizon *= 2) {
      const [before, found] = [effort.steps, progress()];
      const isFirst = reach === FIRST_REACH;
      for (let round = 0; round <= LAST_ROUND; round++) {
        if (isDone()) return;
        const isNear = this.nearness(reach);
        // One move may open up most of the cave, where a narrow circle will do again.
        const isDue = (place: Place): boolean => round > 0 && (isFirst || progress() === found) && isNear(place);
        hasTriedAll = yield* graph.explore(
          round,
          (place, { isPlain }) => (isPlain && place.index < horizon) || isDue(place),
        );
      }
      if (this.needsRandomSearch) yield* this.findWaysTo(this.missing, Math.max(TURN, (effort.steps - before) / 2));
      reach = isFirst || progress() === found ? 2 * reach : FIRST_REACH;
    }
  }

  /** Tells whether a place is within `reach` of something that is missing, and hasn't been found in the meantime. */
  private nearness(reach: number): (place: Place) => boolean {
    const { graph, effort, missing } = this;
    const search = searchable(missing, ({ range }) => range);
    const { hasAllGoals } = this;
    let [last, isNear]: [Place | undefined, boolean] = [undefined, false];
    return (place) => {
      if (place === last) return isNear;
      const found = search(grow(boxOf(place.state), reach));
      effort.countLooks(COSTS.find * (2 + found.length));
      last = place;
      return (isNear = found.some(({ id }) => hasAllGoals || !graph.taken.has(id)));
    };
  }

  private *roam(): Work {
    const { graph, wayFinder, searchSpace, targets, goals } = this;
    const winFinder = new WinFinder(searchSpace);
    const [all, wanted] = [[...targets, ...searchSpace.terrain.springs.map(targetOf)], new Set(goals)];
    while (Math.min(wayFinder.randomSearch.staleness, winFinder.randomSearch.staleness) < PATIENCE) {
      const winner = yield* winFinder.search(TURN, all, wanted);
      if (winner) {
        yield* this.accept(winner);
        return;
      }
      yield* this.findWaysTo(this.missing);
      yield* graph.explore(LAST_ROUND);
    }
  }

  findWaysTo(targets: readonly Target[], steps = TURN): Work {
    const { springs } = this.searchSpace.terrain;
    this.effort.countLooks(COSTS.find * (targets.length + springs.length));
    return this.wayFinder.search(steps, [...targets, ...springs.map(targetOf)], new Set(targets.map(({ id }) => id)));
  }

  *tour(): Work {
    const { graph, goals } = this;
    if (this.run?.hasWon || this.toured === graph.wayCount) return;
    this.toured = graph.wayCount;
    yield* this.accept(yield* new Tour(graph, goals).run());
  }

  /** "Beatable" rests on this replay alone. A run that gets less than the best one is dropped. */
  *accept({ log, state }: Pick<Playthrough, "log" | "state">): Work {
    if (state.outcome !== "won" && state.collected < (this.run?.taken.size ?? 0)) return;
    const inputs = inputsIn(log);
    const [route, end] = [routeOf(inputs), this.searchSpace.start()];
    const points: Point[] = [];
    while (end.outcome === "running" && end.tick < state.tick) {
      this.searchSpace.step(end, route(end.tick + 1));
      const [point, last] = [middleOf(end), points.at(-1)];
      if (point[0] !== last?.[0] || point[1] !== last[1]) points.push(point);
      if (this.effort.isPauseDue) yield;
    }
    this.adopt({ inputs, end, points });
  }

  /** Takes a run that has been replayed for its own. */
  adopt({ inputs, end, points }: Pick<Replay, "inputs" | "end" | "points">): void {
    const taken = new Set<number>();
    for (let { spent } = end; spent; spent = spent.earlier) {
      if (does(spent.sensor.kind, "collect")) taken.add(spent.sensor.id);
    }
    this.run = { inputs, ticks: end.tick, points, hasWon: end.outcome === "won", taken };
  }
}
