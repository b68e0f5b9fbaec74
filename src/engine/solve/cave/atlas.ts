// The places where a player can rest, and the moves that lead from one to another.
import { copyOf, startExplorer, type Explorer } from "../../cave/explorer";
import { does } from "../../level/effects";
import { KEY } from "../../rules/keys";
import type { Work } from "../work";
import { guardOver, lure, runWeb } from "./guarded";
import { hook, jump, leap, SIDES, signOf, walk, type Cue, type Move } from "./moves";
import { entriesOf, Pilot, type Log, type Site } from "./pilot";
import { board, flightOf, ride } from "./rides";
import { dangle, swing } from "./swings";

export interface Place {
  readonly index: number;
  /** With nothing collected, and every guard calm. */
  readonly state: Explorer;
  readonly ways: Way[];
}

export interface Way {
  /** Absent if it ends in a win. */
  readonly to: Place | undefined;
  readonly log: Log | undefined;
  readonly ticks: number;
  /** The ids of what it collects, and `FINISH` if it finishes. */
  readonly takes: readonly number[];
  readonly cue: Cue | undefined;
}

export const FINISH = Infinity;

export type Skill = "hook" | "swing" | "ride" | "lure";

/** From the cheapest. A move is tried at each place with a brink, and in one of `every` columns elsewhere. */
const ROUNDS: readonly (readonly { move: Move; every: number; needs?: Skill }[])[] = [
  [
    { move: leap, every: Infinity },
    { move: jump, every: 4 },
    { move: hook, every: 4, needs: "hook" },
  ],
  [
    { move: board, every: 6, needs: "ride" },
    { move: swing, every: Infinity, needs: "swing" },
  ],
  [
    { move: jump, every: 1 },
    { move: hook, every: 1, needs: "hook" },
    { move: dangle, every: Infinity, needs: "swing" },
  ],
];

export const ROUND_COUNT = ROUNDS.length;

const MOST_PLACES = 150_000;
const STRIDE_TICKS = 3;

export function keyOf(pilot: Pilot): string {
  const { centre, bottom, isClimbing, hook, tick } = pilot.state;
  if (hook.state === "hooked") return `${hook.creature} at ${flightOf(pilot)?.phaseOf(tick)}`;
  return `${Math.round(centre * 1000)} ${Math.round(bottom * 1000)} ${isClimbing}`;
}

export class Atlas {
  /** The first is where the player stands before it has come to rest. */
  readonly places: Place[];
  /** The ids of all that some way takes. */
  readonly taken = new Set<number>();
  private readonly byKey = new Map<string, Place>();
  /** The moves that each place has had. */
  private readonly tried: Set<Move>[] = [];
  private readonly websRun = new Set<string>();

  /** `lacks` are skills that it does without, to show that a cave needs them. */
  constructor(
    readonly site: Site,
    private readonly lacks: readonly Skill[] = [],
  ) {
    this.places = [{ index: 0, state: { ...startExplorer(site.world.level), collected: -Infinity }, ways: [] }];
  }

  get isFull(): boolean {
    return this.places.length >= MOST_PLACES || this.site.isSwamped;
  }

  /** Takes over the atlas of a cave that differs only by flying creatures at the end of its objects. */
  inherit(earlier: Atlas): void {
    for (const place of earlier.places) this.places[place.index] = place;
    for (const id of earlier.taken) this.taken.add(id);
    for (const key of earlier.websRun) this.websRun.add(key);
    for (const [key, place] of earlier.byKey) this.byKey.set(key, place);
    earlier.tried.forEach((moves, index) => (this.tried[index] = moves).delete(board));
  }

  placeOf(pilot: Pilot): Place | undefined {
    return this.byKey.get(keyOf(pilot));
  }

  /**
   * Tries the moves of this round, and of those before it, wherever they have not been tried. Swings cost most, and are
   * tried at one in `swingsEvery` places.
   */
  *explore(round: number, swingsEvery = 1): Work {
    const moves = ROUNDS.slice(0, round + 1)
      .flat()
      .filter(({ needs }) => !needs || !this.lacks.includes(needs));
    for (const place of this.places) {
      if (this.isFull) return;
      if (place.index === 0) this.try(place, fallIn, []);
      else if (place.state.hook.state === "hooked") this.try(place, ride, []);
      else {
        this.try(place, walk, []);
        const [brinks, column] = [brinksOf(place), Math.floor(place.state.centre)];
        for (const { move, every, needs } of moves) {
          if (needs === "swing" && place.index % swingsEvery !== 0) continue;
          if (brinks.length > 0 || (every < Infinity && column % every === 0)) this.try(place, move, brinks);
        }
      }
      if (this.site.effort.isPauseDue) yield;
    }
  }

  private try(place: Place, move: Move, brinks: readonly number[]): void {
    const tried = (this.tried[place.index] ??= new Set());
    if (tried.has(move)) return;
    tried.add(move);
    move(new Pilot(this.site, copyOf(place.state)), (pilot, cue) => this.arrive(place, pilot, cue), brinks);
  }

  private arrive(from: Place, pilot: Pilot, cue: Cue | undefined): void {
    const guard = guardOver(pilot);
    if (guard) {
      // Once for each floor that it is reached from.
      const key = `${guard.id} ${from.state.bottom} ${from.state.centre < pilot.state.centre}`;
      if (this.websRun.has(key)) return;
      this.websRun.add(key);
      runWeb(pilot, (next) => this.arrive(from, next, cue));
      if (!this.lacks.includes("lure")) lure(pilot, guard, (next) => this.arrive(from, next, cue));
      return;
    }
    const isAtRest = flightOf(pilot) !== undefined || pilot.rest();
    if (pilot.state.outcome === "won" || (isAtRest && !guardOver(pilot))) this.link(from, pilot, cue);
  }

  private link(from: Place, pilot: Pilot, given: Cue | undefined): void {
    const { log, state } = pilot;
    const takes = state.outcome === "won" ? [FINISH] : [];
    let cue = given;
    for (let { spent } = state; spent; spent = spent.earlier) {
      const { id, kind } = spent.sensor;
      if (does(kind, "collect")) takes.push(id);
      const flight = kind.motion && this.site.cave.creatures.find((creature) => creature.id === id)?.flight;
      cue ??= flight && { flight, phase: flight.phaseOf(from.state.tick) };
    }
    let ticks = cue ? cue.flight.period / 2 : 0;
    for (let entry = log; entry; entry = entry.earlier) ticks += entry.ticks;
    const to = state.outcome === "won" ? undefined : (this.placeOf(pilot) ?? this.addPlace(pilot));
    // A tour runs a row of such steps in one go.
    if (to && isNextTo(from, to) && !cue && entriesOf(log).every(({ keys }) => keys <= KEY.right)) ticks = STRIDE_TICKS;
    const isAsGood = (way: Way): boolean =>
      way.to === to && way.ticks <= ticks && takes.every((id) => way.takes.includes(id));
    if ((to === from && takes.length === 0) || from.ways.some(isAsGood)) return;
    from.ways.push({ to, log, ticks, takes, cue });
    for (const id of takes) this.taken.add(id);
  }

  private addPlace(pilot: Pilot): Place {
    const waiting = pilot.fork();
    if (!flightOf(pilot)) waiting.calm();
    const place = { index: this.places.length, state: copyOf({ ...waiting.state, spent: undefined }), ways: [] };
    this.places.push(place);
    this.byKey.set(keyOf(pilot), place);
    return place;
  }
}

/** A start may be in the air, and be steered from there. */
const fallIn: Move = (from, arrive) => {
  for (const keys of [0, KEY.left, KEY.right]) {
    const pilot = from.fork();
    pilot.hold(keys, 600, ({ grounded }) => grounded);
    arrive(pilot);
  }
};

function isNextTo({ state }: Place, { state: other }: Place): boolean {
  return other.bottom === state.bottom && Math.round(Math.abs(other.centre - state.centre)) === 1;
}

function brinksOf(place: Place): number[] {
  const goesOn = (side: number): boolean =>
    place.ways.some(({ to }) => to && isNextTo(place, to) && (to.state.centre - place.state.centre) * signOf(side) > 0);
  return SIDES.filter((side) => !goesOn(side));
}
