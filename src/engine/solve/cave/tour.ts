// One run that takes every goal: always the nearest next, unless that would cut the others off.
import FlatQueue from "flatqueue";
import { TICKS_PER_SECOND } from "../../base/time";
import type { Spent } from "../../physics/moment";
import { entriesOf } from "../core/log";
import type { Work } from "../core/work";
import { type Cue, isLevel, type MoveGraph, type Place, type Way } from "./move-graph";
import { SIDES } from "./moves";
import { Playthrough } from "./playthrough";
import { type Region, regionsOf } from "./regions";

/** Ticks to wait before a way is tried again, as a creature may have been in it. */
const WAITS = [23, 61, 149];

/** In ticks: for the creature that a way needs, and for all that it passes as well. */
const [LONGEST_WAIT, LONGEST_WAIT_FOR_ALL] = [3600 * TICKS_PER_SECOND, 120 * TICKS_PER_SECOND];

/** The ticks that a way counts as longer for each time that it has failed. */
const DISTRUST = 10_000;

const MOST_STARTS = 12;

/** What it costs to weigh a way, and how many goals make a set of them cost another look. */
const [WAY_LOOKS, GOALS_IN_A_LOOK] = [8, 512];

export class Tour {
  /** Ways that failed when they were played for real. */
  private readonly broken = new Set<Way>();
  private readonly indices: ReadonlyMap<number, number>;
  private readonly setLooks: number;
  /** The ids of what the run under way has collected. */
  private readonly got = new Set<number>();

  constructor(
    private readonly graph: MoveGraph,
    goals: readonly number[],
  ) {
    this.indices = new Map(goals.map((id, index) => [id, index]));
    this.setLooks = 2 + goals.length / GOALS_IN_A_LOOK;
    graph.searchSpace.effort.countLooks(WAY_LOOKS * goals.length);
  }

  get allGoals(): bigint {
    return (1n << BigInt(this.indices.size)) - 1n;
  }

  regions(): Work<Region[]> {
    return regionsOf(this.graph, (way) => !this.broken.has(way), this.bitsOf);
  }

  /** The run that won, or else one that got as much as it could. */
  *run(): Work<Playthrough> {
    for (let start = 1; ; start++) {
      const count = this.broken.size;
      const playthrough = yield* this.runOnce();
      if (playthrough.state.outcome === "won" || this.broken.size === count || start === MOST_STARTS)
        return playthrough;
    }
  }

  /** A run from the start to any of `places`, if the quickest way there plays as it was found. */
  *visit(places: ReadonlySet<Place>): Work<Playthrough | undefined> {
    const { graph, got } = this;
    const [start] = graph.places;
    const path = start && (yield* this.pathTo(start, ({ to }) => to !== undefined && places.has(to)));
    let playthrough = path && new Playthrough(graph.searchSpace, graph.searchSpace.start());
    got.clear();
    for (const way of path ?? []) {
      const next: Playthrough | undefined = playthrough && (yield* this.play(playthrough, way));
      if (!playthrough || next?.state.outcome !== "running") return undefined;
      for (const id of takenSince(playthrough, next)) got.add(id);
      playthrough = next;
    }
    return playthrough;
  }

  private bitOf(id: number): bigint {
    const index = this.indices.get(id);
    this.graph.searchSpace.effort.countLooks(this.setLooks);
    return index === undefined ? 0n : 1n << BigInt(index);
  }

  private readonly bitsOf = ({ takes }: Way): bigint => {
    let bits = 0n;
    this.graph.searchSpace.effort.countLooks(this.setLooks);
    for (const id of takes) bits |= this.bitOf(id);
    return bits;
  };

  private *runOnce(): Work<Playthrough> {
    const { graph, got } = this;
    const regions = yield* this.regions();
    let playthrough = new Playthrough(graph.searchSpace, graph.searchSpace.start());
    let [place, wanted] = [graph.places[0], regions[0]?.goals ?? 0n];
    got.clear();
    while (place && wanted !== 0n && playthrough.state.outcome === "running") {
      const left = (wanted &= regions[place.index]?.goals ?? 0n);
      const isUseful = (way: Way): boolean => way.takes.size > 0 && (this.bitsOf(way) & left) !== 0n;
      const isSafe = (way: Way): boolean =>
        (left & ~this.bitsOf(way) & ~(regions[way.to?.index ?? -1]?.goals ?? 0n)) === 0n;
      const path: Way[] | undefined =
        (yield* this.pathTo(place, (way) => isUseful(way) && isSafe(way))) ?? (yield* this.pathTo(place, isUseful));
      if (!path) break;
      for (let index = 0, unstridden = 0; index < path.length && playthrough.state.outcome === "running"; index++) {
        const way = path[index];
        const row = index < unstridden ? [] : rowOf(playthrough, path, index);
        const stridden = yield* this.stride(playthrough, row);
        // A row that can't be run is walked, and its later half is tried again.
        if (stridden) index += row.length - 1;
        else unstridden = Math.max(unstridden, index + row.length / 2);
        const next: Playthrough | undefined = stridden ?? (way && (yield* this.play(playthrough, way)));
        // It goes on from where it is, and the next start knows better.
        if (!next) {
          if (way) this.distrust(way);
          break;
        }
        for (const id of takenSince(playthrough, next)) {
          got.add(id);
          wanted &= ~this.bitOf(id);
        }
        [playthrough, place] = [next, path[index]?.to];
      }
    }
    return playthrough;
  }

  private distrust(way: Way): void {
    this.broken.add(way);
    way.failures++;
  }

  /** The quickest, by Dijkstra's algorithm. */
  private *pathTo(start: Place, isGoal: (way: Way) => boolean): Work<Way[] | undefined> {
    interface Step {
      readonly way: Way;
      readonly ticks: number;
      readonly earlier: Step | undefined;
    }
    const { effort } = this.graph.searchSpace;
    const queue = new FlatQueue<Step>();
    const seen = new Set<Place>();
    const leave = (place: Place | undefined, earlier?: Step): void => {
      if (!place || seen.has(place)) return;
      seen.add(place);
      effort.countLooks(WAY_LOOKS * place.ways.length);
      for (const way of place.ways) {
        const ticks = (earlier?.ticks ?? 0) + way.ticks + DISTRUST * way.failures;
        if (!this.broken.has(way)) queue.push({ way, ticks, earlier }, ticks);
      }
    };
    leave(start);
    for (let step = queue.pop(); step; step = queue.pop()) {
      if (effort.isPauseDue) yield;
      if (!isGoal(step.way)) {
        leave(step.way.to, step);
        continue;
      }
      const path: Way[] = [];
      for (let back: Step | undefined = step; back; back = back.earlier) path.push(back.way);
      return path.reverse();
    }
    return undefined;
  }

  /** Runs in one go what `row` walks a column at a time. */
  private *stride(from: Playthrough, row: readonly Way[]): Work<Playthrough | undefined> {
    const [first, to, { centre }] = [row[0], row.at(-1)?.to, from.state];
    if (row.length < 2 || !first || !to) return undefined;
    const playthrough = from.fork();
    const distance = Math.abs(to.state.centre - centre) - 0.45;
    yield* playthrough.keep(keysOf(first), 20 * row.length, (state) => Math.abs(state.centre - centre) > distance);
    playthrough.rest();
    return this.hasArrived(from, playthrough, row) ? playthrough : undefined;
  }

  private *play(from: Playthrough, way: Way): Work<Playthrough | undefined> {
    const cued = way.cue ? waitsFor(way.cue, from.state.tick) : [];
    for (const wait of new Set([0, ...cued, ...WAITS])) {
      const playthrough = from.fork();
      const isRetry = wait > 0 && !cued.includes(wait);
      if (isRetry) playthrough.calm();
      yield* playthrough.keep(0, wait);
      if (isRetry && way.cue) yield* playthrough.keep(0, waitsFor(way.cue, playthrough.state.tick)[0] ?? 0);
      for (const { keys, ticks } of entriesOf(way.log)) yield* playthrough.keep(keys, ticks);
      if (this.hasArrived(from, playthrough, [way])) return playthrough;
    }
    return undefined;
  }

  private hasArrived(from: Playthrough, playthrough: Playthrough, ways: readonly Way[]): boolean {
    if (playthrough.state.outcome === "won") return true;
    const [to, taken] = [ways.at(-1)?.to, new Set(takenSince(from, playthrough))];
    const isHad = (id: number): boolean => !this.indices.has(id) || this.got.has(id) || taken.has(id);
    return (
      to !== undefined && this.graph.placeOf(playthrough) === to && ways.every(({ takes }) => [...takes].every(isHad))
    );
  }
}

const keysOf = ({ log }: Way): number => entriesOf(log).reduce((all, { keys }) => all | keys, 0);

/** The ways of `path`, from `first` on, that walk to one side along the playthrough's floor. */
function rowOf({ state }: Playthrough, path: readonly Way[], first: number): Way[] {
  const sideOf = (way: Way | undefined): number => (way?.to && isLevel(way.to.state, state) ? keysOf(way) : 0);
  const side = sideOf(path[first]);
  let end = first;
  while (SIDES.includes(side) && sideOf(path[end]) === side) end++;
  return path.slice(first, end);
}

function takenSince(earlier: Playthrough, later: Playthrough): number[] {
  const ids: number[] = [];
  for (let spent: Spent | undefined = later.state.spent; spent && spent !== earlier.state.spent; spent = spent.earlier)
    ids.push(spent.sensor.id);
  return ids;
}

/** The ticks from `now` until all of its flights are as they were, and then until the first one is. */
function waitsFor({ flights, tick }: Cue, now: number): number[] {
  const [first] = flights;
  if (!first) return [];
  const { lead, period } = first;
  // What comes before a flight's loop never comes again.
  const soonest = tick < lead ? tick : tick + period * Math.ceil((Math.max(now, lead) - tick) / period);
  const isAsItWas = (at: number): boolean => flights.every((flight) => flight.phaseOf(at) === flight.phaseOf(tick));
  let all = soonest;
  while (all < soonest + LONGEST_WAIT_FOR_ALL && !isAsItWas(all)) all += period;
  return [isAsItWas(all) ? all : soonest, soonest]
    .map((at) => at - now)
    .filter((wait) => wait >= 0 && wait <= LONGEST_WAIT);
}
