// The places where a player can rest, and the moves that lead from one to another.
import { cornerOf, type Explorer } from "../../games/platformer/explorer";
import { COLUMN } from "../../games/platformer/terrain";
import { KEY } from "../../games/shared/keys";
import { does } from "../../level/triggers";
import type { Flight } from "../../physics/flight";
import { entriesOf, type Log } from "../core/log";
import type { Work } from "../core/work";
import { guardOver, lure, runWeb } from "./guarded";
import { type Move, SIDES, signOf, walk } from "./moves";
import { type CaveSpace, copyExplorer, flightOf, Playthrough } from "./playthrough";
import { board } from "./rides";
import { FALLING, RIDING, ROUNDS, type Skill, type Trial } from "./trials";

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
  readonly takes: ReadonlySet<number>;
  readonly cue: Cue | undefined;
  /** How often it has gone wrong when it was played for real. */
  failures: number;
}

/** A way that depends on where creatures are starts only when they are where they were on this tick. */
export interface Cue {
  readonly flights: readonly Flight[];
  readonly tick: number;
}

export const FINISH = Infinity;

const MOST_PLACES = 150_000;
/** In units. A player comes to rest anywhere within a skin of a floor, and all of that is one place. */
const GRAIN = 1 / 64;

export const isLevel = (one: Explorer, other: Explorer): boolean => Math.abs(one.bottom - other.bottom) < GRAIN / 2;

const MOST_ASKEW = 2;
const [STRIDE_TICKS, STEP_OFF] = [3, 20];
const LINK_LOOKS = 48;
const NOTHING: ReadonlySet<number> = new Set();

function keyOf(playthrough: Playthrough): string {
  const { centre, bottom, isClimbing, hook, tick } = playthrough.state;
  if (hook.state === "hooked") return `${hook.creature} at ${flightOf(playthrough)?.phaseOf(tick)}`;
  return `${Math.round(centre / GRAIN)} ${Math.round(bottom / GRAIN)} ${isClimbing}`;
}

export class MoveGraph {
  /** The first is where the player stands before it has come to rest. */
  readonly places: Place[];
  /** The ids of all that some way takes. */
  readonly taken = new Set<number>();
  wayCount = 0;
  private isCutShort = false;
  /** Shared by the places, as a cave may have thousands of both. */
  private calmGuards: readonly number[] | undefined;
  private readonly byKey = new Map<string, Place>();
  /** The moves that each place has had. */
  private readonly tried: Set<Move>[] = [];
  /** How many places off the grid each square of one unit has. */
  private readonly askew = new Map<string, number>();
  private readonly websRun = new Set<string>();

  /** `lacks` are skills that it does without, to show that a cave needs them. */
  constructor(
    readonly searchSpace: CaveSpace,
    readonly lacks: readonly Skill[] = [],
  ) {
    this.places = [{ index: 0, state: Object.assign(searchSpace.start(), { collected: -Infinity }), ways: [] }];
  }

  /** Whether some move has been left out or cut short, for lack of room or time. */
  get hasGaps(): boolean {
    return this.places.length >= MOST_PLACES || this.isCutShort;
  }

  /** Takes over the graph of a cave that differs only by flying creatures at the end of its objects. */
  inherit(earlier: MoveGraph): void {
    for (const place of earlier.places) this.places[place.index] = place;
    this.wayCount = earlier.wayCount;
    for (const id of earlier.taken) this.taken.add(id);
    for (const [square, count] of earlier.askew) this.askew.set(square, count);
    for (const key of earlier.websRun) this.websRun.add(key);
    for (const [key, place] of earlier.byKey) this.byKey.set(key, place);
    earlier.tried.forEach((moves, index) => (this.tried[index] = moves).delete(board));
  }

  placeOf(playthrough: Playthrough): Place | undefined {
    return this.byKey.get(keyOf(playthrough));
  }

  /**
   * Tries the moves of this round, and of those before it, wherever they have not been tried and `isWanted` says so.
   * Tells whether it has left none out.
   */
  *explore(round: number, isWanted: (place: Place, trial: Trial) => boolean = () => true): Work<boolean> {
    const { effort } = this.searchSpace;
    const trials = ROUNDS.slice(0, round + 1)
      .flat()
      .filter(({ needs }) => !needs || !this.lacks.includes(needs));
    let hasTriedAll = true;
    for (const place of this.places) {
      if (this.places.length >= MOST_PLACES) break;
      const tried = (this.tried[place.index] ??= new Set());
      let brinks: readonly number[] | undefined;
      effort.countLooks(trials.length + place.ways.length);
      for (const trial of place.index === 0 ? [FALLING] : place.state.hook.state === "hooked" ? [RIDING] : trials) {
        const { move, every } = trial;
        if (tried.has(move)) continue;
        // A walk shows where the brinks are.
        if (move !== walk) brinks ??= brinksOf(place);
        if (brinks?.length === 0 && (every === Infinity || Math.floor(place.state.centre) % every !== 0)) continue;
        if (!isWanted(place, trial)) {
          hasTriedAll = false;
          continue;
        }
        tried.add(move);
        move(this.startAt(place), (playthrough) => this.arrive(place, playthrough), brinks ?? []);
        this.isCutShort ||= this.searchSpace.isOverdue;
        if (effort.isPauseDue) yield;
      }
      if (effort.isPauseDue) yield;
    }
    return hasTriedAll;
  }

  startAt({ state }: Place): Playthrough {
    return new Playthrough(this.searchSpace, copyExplorer(state));
  }

  /** Takes a playthrough that set off at `from`, and links that to where it comes to rest, unless `isOfUse` denies it. */
  arrive(from: Place, playthrough: Playthrough, isOfUse?: (to: Place) => boolean): void {
    if (this.searchSpace.isOverdue && playthrough.state.outcome !== "won") return;
    const guard = playthrough.state.outcome === "won" ? undefined : guardOver(playthrough);
    if (guard) {
      // Once for each floor that it is reached from.
      const key = `${guard.id} ${from.state.bottom} ${from.state.centre < playthrough.state.centre}`;
      if (this.websRun.has(key)) return;
      this.websRun.add(key);
      runWeb(playthrough, (next) => this.arrive(from, next));
      if (!this.lacks.includes("lure")) lure(playthrough, guard, (next) => this.arrive(from, next));
      return;
    }
    const isAtRest = flightOf(playthrough) !== undefined || playthrough.rest();
    if (playthrough.state.outcome !== "won" && (!isAtRest || guardOver(playthrough))) return;
    if (this.hasRoomFor(playthrough)) this.link(from, playthrough, isOfUse);
    else for (const side of SIDES) this.stepOff(from, playthrough.fork(), side, isOfUse);
  }

  /** On a steep slope the player can rest anywhere, so off the grid a square has only a few places. */
  private hasRoomFor(playthrough: Playthrough): boolean {
    const { state } = playthrough;
    if (state.outcome === "won" || this.placeOf(playthrough) || !this.isAskew(state)) return true;
    let { spent } = state;
    while (spent && (this.taken.has(spent.sensor.id) || !does(spent.sensor.kind, "collect"))) spent = spent.earlier;
    return spent !== undefined || (this.askew.get(squareOf(state)) ?? 0) < MOST_ASKEW;
  }

  private isAskew(state: Explorer): boolean {
    const column = (cornerOf(state)[0] - this.searchSpace.terrain.origin[0]) / COLUMN;
    return state.hook.state !== "hooked" && Math.abs(column - Math.round(column)) > GRAIN / 2;
  }

  private stepOff(from: Place, playthrough: Playthrough, side: number, isOfUse?: (to: Place) => boolean): void {
    playthrough.hold(side, STEP_OFF);
    const isThere = playthrough.state.outcome === "won" || (playthrough.rest() && !guardOver(playthrough));
    if (isThere && this.hasRoomFor(playthrough)) this.link(from, playthrough, isOfUse);
  }

  private link(from: Place, playthrough: Playthrough, isOfUse?: (to: Place) => boolean): void {
    const { log, state, met } = playthrough;
    const takes = new Set(state.outcome === "won" ? [FINISH] : []);
    for (let { spent } = state; spent; spent = spent.earlier) {
      if (does(spent.sensor.kind, "collect")) takes.add(spent.sensor.id);
    }
    const to = state.outcome === "won" ? undefined : (this.placeOf(playthrough) ?? this.addPlace(playthrough));
    this.searchSpace.effort.countLooks(LINK_LOOKS + from.ways.length + takes.size * (LINK_LOOKS + from.ways.length));
    if (takes.size === 0 && to && (to === from || isOfUse?.(to) === false)) return;
    const entries = entriesOf(log);
    const length = entries.reduce((sum, entry) => sum + entry.ticks, 0);
    const cue = met.length > 0 ? { flights: met, tick: state.tick - length } : undefined;
    // A tour runs a row of such steps in one go.
    const isStride = to && isNextTo(from, to) && !cue && entries.every(({ keys }) => keys <= KEY.right);
    const ticks = isStride ? STRIDE_TICKS : length + (met[0]?.period ?? 0) / 2;
    const ids = [...takes];
    const isAsGood = (way: Way): boolean =>
      way.to === to && way.ticks <= ticks && way.failures === 0 && ids.every((id) => way.takes.has(id));
    if (from.ways.some(isAsGood)) return;
    from.ways.push({ to, log, ticks, takes: takes.size > 0 ? takes : NOTHING, cue, failures: 0 });
    this.wayCount++;
    for (const id of takes) this.taken.add(id);
  }

  private addPlace(playthrough: Playthrough): Place {
    const waiting = playthrough.fork();
    if (!flightOf(playthrough)) waiting.calm();
    const { movingGuards, guards: own } = waiting.state;
    const guards = movingGuards.length === 0 ? (this.calmGuards ??= own) : own;
    const place = {
      index: this.places.length,
      state: copyExplorer({ ...waiting.state, guards, spent: undefined }),
      ways: [],
    };
    this.places.push(place);
    const square = this.isAskew(playthrough.state) && squareOf(playthrough.state);
    if (square) this.askew.set(square, (this.askew.get(square) ?? 0) + 1);
    this.byKey.set(keyOf(playthrough), place);
    return place;
  }
}

const squareOf = ({ centre, bottom }: Explorer): string => `${Math.floor(centre)} ${Math.floor(bottom)}`;

function isNextTo({ state }: Place, { state: other }: Place): boolean {
  return isLevel(state, other) && Math.round(Math.abs(other.centre - state.centre)) === 1;
}

function brinksOf(place: Place): number[] {
  const goesOn = (side: number): boolean =>
    place.ways.some(({ to }) => to && isNextTo(place, to) && (to.state.centre - place.state.centre) * signOf(side) > 0);
  return SIDES.filter((side) => !goesOn(side));
}
