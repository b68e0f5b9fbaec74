// The search for a real run through a graph: it tries one edge at a time, the one that promises most first.
// It may guess and miss as it likes, as nothing rests on it but runs that are replayed.
import FlatQueue from "flatqueue";
import { cached } from "../../../base/cache";
import { grow, NOWHERE } from "../../../base/geometry";
import { Random } from "../../../base/random";
import type { Work } from "../../core/work";
import { holds } from "../reach/box";
import { Graph } from "../reach/graph";
import type { Place } from "../reach/place";
import type { Arrival } from "../reach/spread";
import { costOf, distancesIn, type Quest } from "./distances";
import type { Target } from "./leg";
import { isIn, Locator } from "./locator";
import { fly } from "./pilot";
import { mended, newPlan, type Plan } from "./plan";
import { Roamer } from "./roamer";
import { swingTo, throwAt } from "./swinger";
import { Trail } from "./trail";

/** A place that a real run has got to. */
interface Visit {
  readonly place: Place;
  readonly trails: Trail[];
  /** The try that first led here, which can be made again to arrive in another way. */
  readonly by: Try | undefined;
  readonly tries: Map<Arrival, Try>;
}

interface Try {
  readonly from: Visit;
  /** With none it goes for a finish, or for a thing to collect. */
  readonly to: Place | undefined;
  readonly targets: readonly Target[];
  /** Its own cost, and that of the rest of the way. */
  distance: number;
  failures: number;
  best: Plan | undefined;
  miss: number;
}

const MOST_TRAILS = 6;

/** The first tries of an edge go straight at it, which makes for a route that is good to watch. */
const DIRECT_TRIES = 2;

/** After this many tries with nothing new, other edges and random keys get their turns. */
const [PATIENCE, LONG_PATIENCE] = [25, 200];

export class Pathfinder {
  private readonly visits = new Map<Place, Visit>();
  private readonly roamer: Roamer;
  private quest: Quest | undefined;
  private distances: Float64Array = new Float64Array();
  /** Each try is in both: by what it promises, and by how seldom it has been made. */
  private promising = new FlatQueue<Try>();
  private neglected = new FlatQueue<Try>();
  private fresh: Visit[] = [];
  private current: Try | undefined;
  private staleness = 0;
  private hasUnfollowed = false;
  private nearest = Infinity;

  /** `isFound` is asked on each tick of each run, with the places that hold it. */
  constructor(
    private readonly graph: Graph,
    private readonly locator: Locator,
    private readonly random: Random,
    private readonly start: Trail,
    private readonly isFound: (trail: Trail, place: Place | undefined) => boolean,
  ) {
    this.roamer = new Roamer(random);
    this.roamer.note(start);
    const [first] = graph.places;
    if (first && start.state.tick === 0) this.arrive(first, start);
    this.note(start);
  }

  get isStale(): boolean {
    return this.staleness > PATIENCE;
  }

  /** Whether it is held up, and has got to places that the graph has yet to follow. */
  get waitsForGraph(): boolean {
    return this.hasUnfollowed && this.isStale && !this.graph.hasOverflowed;
  }

  get trails(): Trail[] {
    return [...this.visits.values()].flatMap(({ trails }) => trails.slice(0, 1));
  }

  /** The run that has got nearest to what it is after. */
  get best(): Trail {
    const distanceOf = ({ place }: Visit): number => this.distances[place.index] ?? Infinity;
    const visits = [...this.visits.values()];
    return (
      visits.reduce((best, visit) => (best && distanceOf(best) <= distanceOf(visit) ? best : visit), visits[0])
        ?.trails[0] ?? this.start
    );
  }

  /** Takes note of one tick of a run, and tells whether the search is over. */
  readonly note = (trail: Trail): boolean => {
    const { state } = trail;
    if (state.outcome !== "running") return this.isFound(trail, undefined);
    let isFound = false;
    for (const place of this.locator.near(state)) {
      if (!isIn(place, state)) continue;
      if (!this.visits.has(place)) this.arrive(place, trail);
      isFound = this.isFound(trail, place) || isFound;
    }
    return isFound;
  };

  *aimAt(quest: Quest): Work {
    const { graph } = this;
    this.quest = quest;
    this.hasUnfollowed = false;
    this.distances = yield* distancesIn(graph, quest);
    [this.promising, this.neglected, this.staleness, this.nearest] = [new FlatQueue(), new FlatQueue(), 0, Infinity];
    // The graph may have grown to where runs have been already.
    for (const trail of this.trails) this.note(trail);
    this.fresh = [...this.visits.values()];
  }

  /** Makes one try. */
  advance(): void {
    const { random } = this;
    for (const visit of this.fresh.splice(0)) this.open(visit);
    const isStale = ++this.staleness > PATIENCE;
    const roams = this.staleness > LONG_PATIENCE || this.waitsForGraph ? 0.4 : isStale ? 0.05 : 0;
    const queue = isStale && random.chance(0.5) ? this.neglected : this.promising;
    const next = random.chance(roams) ? undefined : this.pop(queue);
    if (!next) {
      this.current = undefined;
      this.roamer.play(this.note);
    } else if (!this.attempt(next, 0) || !next.to) {
      next.failures++;
      queue.push(next, queue === this.neglected ? next.failures + next.distance / 1000 : priorityOf(next));
    }
  }

  private pop(queue: FlatQueue<Try>): Try | undefined {
    for (let next = queue.pop(); next; next = queue.pop()) if (!next.to || !this.visits.has(next.to)) return next;
    return undefined;
  }

  private arrive(place: Place, trail: Trail): void {
    const visit = { place, trails: [trail.fork()], by: this.current, tries: new Map<Arrival, Try>() };
    this.visits.set(place, visit);
    this.graph.favour(place);
    this.fresh.push(visit);
    this.roamer.note(trail);
  }

  private open(from: Visit): void {
    const { place } = from;
    const { level } = this.graph.survey.terrain;
    const own = this.distances[place.index] ?? Infinity;
    if (own < this.nearest) [this.nearest, this.staleness] = [own, 0];
    this.hasUnfollowed ||= !place.spread;
    if (own === Infinity) return;
    const add = (arrival: Arrival, to: Place | undefined, rest: number): void => {
      const next = cached(from.tries, arrival, () => ({
        from,
        to,
        targets: targetsOf(arrival, to),
        distance: 0,
        failures: 0,
        best: undefined,
        miss: Infinity,
      }));
      next.distance = rest + costOf(place, arrival, to?.foothold.type ?? "floor", level);
      this.promising.push(next, priorityOf(next));
      this.neglected.push(next, next.failures + next.distance / 1000);
    };
    for (const edge of place.edges) {
      const rest = this.distances[edge.to.index] ?? Infinity;
      if (rest < Infinity && !this.visits.has(edge.to)) add(edge, edge.to, rest);
    }
    for (const take of place.spread?.takes ?? []) if (this.quest?.wants(take, place)) add(take, undefined, 0);
    this.graph.survey.effort.countLooks(12 * place.edges.length);
  }

  /** Gives the run, if it gets there. */
  private attempt(next: Try, depth: number): Trail | undefined {
    const { random } = this;
    const { from, to, targets } = next;
    const trail = this.arriveAgain(next, depth) ?? from.trails[random.whole(0, from.trails.length - 1)]?.fork();
    if (!trail) return undefined;
    const plan = this.planFor(next);
    let hasArrived = false as boolean;
    this.current = { ...next, best: plan };
    const visit = (): boolean =>
      this.note(trail) ||
      (hasArrived = to !== undefined && this.locator.near(trail.state).includes(to) && isIn(to, trail.state));
    const hold = to?.foothold.type === "hook" ? to.foothold.extent : undefined;
    const watch = hold ? (): boolean => visit() || (random.chance(0.5) && throwAt(trail, hold, visit)) : visit;
    const source = { area: from.place.area, type: from.place.foothold.type };
    const miss = swingTo(trail, targets[0]?.area ?? source.area, plan, visit)
      ? fly(trail, watch, source, targets, plan)
      : Infinity;
    this.graph.survey.effort.countLooks(400);
    if (miss <= next.miss) [next.best, next.miss] = [plan, miss];
    if (this.staleness > PATIENCE && trail.state.outcome === "running") this.roamer.note(trail);
    return hasArrived ? trail : undefined;
  }

  /** How a run has arrived may be what spoils a try, the more so if it can't stand still there. */
  private arriveAgain({ from, failures }: Try, depth: number): Trail | undefined {
    const { random } = this;
    const { by, place, trails } = from;
    const isFloor = place.foothold.type === "floor";
    if (!by || depth >= 3 || failures + depth < 3 || !random.chance(isFloor ? 0.12 : 0.35)) return undefined;
    const trail = this.attempt({ ...by, to: place, failures: depth + (isFloor ? DIRECT_TRIES : 3) }, depth + 1);
    if (trail) trails[trails.length < MOST_TRAILS ? trails.length : random.whole(1, MOST_TRAILS - 1)] = trail.fork();
    return trail;
  }

  private planFor({ best, failures, miss }: Try): Plan {
    const { random } = this;
    const isMended = best && (failures > 8 || miss === 0) && random.chance(0.5);
    return isMended ? mended(best, random) : newPlan(random, failures < DIRECT_TRIES);
  }
}

function targetsOf(arrival: Arrival, to: Place | undefined): Target[] {
  // To brake for the nearest end of a floor would cost the last bit of a long jump.
  const wider = grow(arrival.area, to?.foothold.type === "floor" ? 1.5 : 0, 0);
  const area = to
    ? { ...wider, left: Math.max(wider.left, to.area.left), right: Math.min(wider.right, to.area.right) }
    : wider;
  const targets: Target[] = [{ area, type: !to || to.foothold.type === "launch" ? "trigger" : to.foothold.type }];
  for (let { via } = arrival; via && targets.length < 8; via = via.earlier) {
    if (!holds(via.area, targets[0]?.area ?? NOWHERE) || targets.length === 1)
      targets.unshift({ area: via.area, type: "trigger" });
  }
  return targets;
}

const priorityOf = ({ distance, failures }: Try): number => distance + failures * (0.3 + failures / 100);
