// One run that takes every goal: always the nearest next, unless that would cut the others off.
import FlatQueue from "flatqueue";
import { startExplorer } from "../../cave/explorer";
import type { Work } from "../work";
import type { Atlas, Place, Way } from "./atlas";
import { SIDES } from "./moves";
import { entriesOf, Pilot } from "./pilot";
import { regionsOf, type Region } from "./regions";

/** Ticks to wait before a way is tried again, as a creature may have been in it. */
const WAITS = [0, 23, 61, 149];

const MOST_STARTS = 12;

export class Tour {
  /** Ways that failed when they were played for real. */
  private readonly broken = new Set<Way>();
  private readonly bits: ReadonlyMap<number, bigint>;

  constructor(
    private readonly atlas: Atlas,
    goals: readonly number[],
  ) {
    this.bits = new Map(goals.map((id, index) => [id, 1n << BigInt(index)]));
  }

  get regions(): Region[] {
    return regionsOf(this.atlas.places, (way) => !this.broken.has(way), this.bitsOf);
  }

  get allGoals(): bigint {
    return (1n << BigInt(this.bits.size)) - 1n;
  }

  /** The run that won, or else one that got as much as it could. */
  *run(): Work<Pilot> {
    for (let start = 1; ; start++) {
      const count = this.broken.size;
      const pilot = yield* this.runOnce();
      if (pilot.state.outcome === "won" || this.broken.size === count || start === MOST_STARTS) return pilot;
    }
  }

  private readonly bitsOf = ({ takes }: Way): bigint => takes.reduce((all, id) => all | (this.bits.get(id) ?? 0n), 0n);

  private *runOnce(): Work<Pilot> {
    const { atlas, regions } = this;
    let pilot = new Pilot(atlas.site, startExplorer(atlas.site.world.level));
    let [place, wanted] = [atlas.places[0], regions[0]?.goals ?? 0n];
    while (place && wanted !== 0n && pilot.state.outcome === "running") {
      const left = (wanted &= regions[place.index]?.goals ?? 0n);
      const isUseful = (way: Way): boolean => way.takes.length > 0 && (this.bitsOf(way) & left) !== 0n;
      const isSafe = (way: Way): boolean =>
        (left & ~this.bitsOf(way) & ~(regions[way.to?.index ?? -1]?.goals ?? 0n)) === 0n;
      const path = this.pathTo(place, (way) => isUseful(way) && isSafe(way)) ?? this.pathTo(place, isUseful);
      if (!path) break;
      for (let index = 0; index < path.length && pilot.state.outcome === "running"; index++) {
        const [way, stride] = [path[index], this.stride(pilot, path, index)];
        const next = stride?.pilot ?? (way && this.play(pilot, way));
        index += (stride?.count ?? 1) - 1;
        // It goes on from where it is, and the next start knows better.
        if (!next) {
          if (way) this.broken.add(way);
          break;
        }
        [pilot, place] = [next, path[index]?.to];
        if (atlas.site.effort.isPauseDue) yield;
      }
      for (let { spent } = pilot.state; spent; spent = spent.earlier) wanted &= ~(this.bits.get(spent.sensor.id) ?? 0n);
    }
    return pilot;
  }

  /** The quickest, by Dijkstra's algorithm. */
  private pathTo(start: Place, isGoal: (way: Way) => boolean): Way[] | undefined {
    interface Step {
      readonly way: Way;
      readonly ticks: number;
      readonly earlier: Step | undefined;
    }
    const queue = new FlatQueue<Step>();
    const seen = new Set<Place>();
    const leave = (place: Place | undefined, earlier?: Step): void => {
      if (!place || seen.has(place)) return;
      seen.add(place);
      for (const way of place.ways) {
        const ticks = (earlier?.ticks ?? 0) + way.ticks;
        if (!this.broken.has(way)) queue.push({ way, ticks, earlier }, ticks);
      }
    };
    leave(start);
    for (let step = queue.pop(); step; step = queue.pop()) {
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

  /** Runs in one go what the path walks a column at a time. */
  private stride(from: Pilot, path: readonly Way[], first: number): { pilot: Pilot; count: number } | undefined {
    const { centre, bottom } = from.state;
    const keysOf = ({ log, to }: Way): number =>
      to?.state.bottom === bottom ? entriesOf(log).reduce((all, { keys }) => all | keys, 0) : 0;
    const rest = path.slice(first);
    const side = rest[0] ? keysOf(rest[0]) : 0;
    const end = SIDES.includes(side) ? rest.findIndex((way) => keysOf(way) !== side) : 0;
    const ways = end < 0 ? rest : rest.slice(0, end);
    const to = ways.at(-1)?.to;
    if (ways.length < 2 || !to) return undefined;
    const pilot = from.fork();
    const distance = Math.abs(to.state.centre - centre) - 0.45;
    pilot.hold(side, 20 * ways.length, (state) => Math.abs(state.centre - centre) > distance);
    pilot.rest();
    return this.hasArrived(
      pilot,
      to,
      ways.flatMap(({ takes }) => takes),
    )
      ? { pilot, count: ways.length }
      : undefined;
  }

  private play(from: Pilot, { to, log, takes, cue }: Way): Pilot | undefined {
    for (const wait of WAITS) {
      const pilot = from.fork();
      if (wait > 0) pilot.calm();
      pilot.hold(0, wait);
      if (cue && cue.flight.phaseOf(pilot.state.tick) !== cue.phase) {
        pilot.hold(0, cue.flight.lead + cue.flight.period, ({ tick }) => cue.flight.phaseOf(tick) === cue.phase);
      }
      for (const { keys, ticks } of entriesOf(log)) pilot.hold(keys, ticks);
      if (this.hasArrived(pilot, to, takes)) return pilot;
    }
    return undefined;
  }

  private hasArrived(pilot: Pilot, to: Place | undefined, takes: readonly number[]): boolean {
    const missing = new Set(takes.filter((id) => this.bits.has(id)));
    for (let { spent } = pilot.state; spent && missing.size > 0; spent = spent.earlier) missing.delete(spent.sensor.id);
    return (
      pilot.state.outcome === "won" || (to !== undefined && this.atlas.placeOf(pilot) === to && missing.size === 0)
    );
  }
}
