// Every foothold that may be reached, under each set of flags, and where each may lead. What isn't in it can't be done.
import FlatQueue from "flatqueue";
import { type Bounds, boundsAt, centreOf, grow } from "../../../base/geometry";
import { startBody, startExplorer } from "../../../games/platformer/explorer";
import { type Flags, NO_FLAGS } from "../../../level/mechanics/player";
import { boxOf } from "../../../physics/body";
import { SKIN } from "../../../physics/contact";
import type { Work } from "../../core/work";
import { HAIR, stillIn } from "./box";
import { mustBeFollowable, Returns } from "./cave/returns";
import { type Condition, turned } from "./conditions";
import { type Foothold, footholdOf } from "./foothold";
import { goalsOf, Grid } from "./grid";
import { type Limits, Swings } from "./hook/swings";
import { type Catch, Throws } from "./hook/throws";
import { Overflow } from "./level/chart";
import type { Edge, Place } from "./place";
import { Shade } from "./shade";
import { type Spread, spreadFrom } from "./spread";
import { SpreadCache } from "./spread-cache";
import { Survey } from "./survey";

const MOST_PLACES = 150_000;

/** In steps, and one more for each square unit of the level. */
const LARGE = 5000;

export class Graph {
  readonly places: Place[] = [];
  /** Whether it holds all that can be reached. It never does once it has overflowed. */
  isComplete = false;
  hasOverflowed = false;
  /** The keys of the finishes and of the things to collect that may be touched. */
  readonly taken = new Set<string>();
  hasFinish = false;
  /** Whether the hook may hold somewhere, and it has no limits. A swing may then lead anywhere, and the graph only guesses where. */
  isOpenEnded = false;
  followed = 0;
  readonly swings: Swings | undefined;
  private readonly returns: Returns;
  private readonly throws: Throws | undefined;
  private readonly byKey = new Map<string, Map<Condition, Place>>();
  private readonly due = new FlatQueue<Place>();
  private guesses: ReturnType<Graph["guess"]> | undefined;

  /** `start` is a state at rest. */
  constructor(
    readonly survey: Survey,
    private readonly spreads: SpreadCache,
    start = startExplorer(survey.terrain.level),
    limits?: Limits,
  ) {
    this.swings = limits && new Swings(survey, limits);
    const condition = survey.conditions.of(start, start.flags);
    const area = grow(boundsAt(start.centre, start.bottom, 0, 0), HAIR);
    const box = stillIn(area, condition);
    // The first tick begins on a floor that is right below.
    const below = { ...boxOf(start), bottom: start.bottom - 3 * SKIN - HAIR, top: start.bottom };
    if (survey.features.search(below).some(({ thing }) => thing.kind.solid))
      [box.footing, box.grace] = ["floor", survey.terrain.character.graceTicks];
    this.placeOf(footholdOf("point", area, box), condition);
    this.returns = new Returns(survey, (...at) => this.placeOf(...at), this.swings?.mayShutIn ? "swing" : "point");
    const { centre, bottom } = startBody(survey.terrain.level);
    this.returns.add(grow(boundsAt(centre, bottom, 0, 0), HAIR));
    this.throws = survey.terrain.level.player.hook ? new Throws(survey) : undefined;
  }

  /** It stays incomplete if it ends because `isEnough`. */
  *explore(isEnough?: () => boolean): Work {
    const { survey, spreads } = this;
    const { left, bottom, right, top } = survey.terrain.bounds;
    const large = survey.effort.steps + LARGE + (right - left) * (top - bottom);
    try {
      if (survey.terrain.character.isCave) mustBeFollowable(survey, this.places[0]);
      for (let place = this.due.pop(); place; place = this.due.pop()) {
        if (place.spread) continue;
        if (isEnough?.()) return;
        const { foothold, condition } = place;
        const known =
          spreads.find(foothold, condition) ??
          spreads.keep(foothold, condition, yield* spreadFrom(survey, foothold, condition));
        const { spread } = known;
        const edges: Edge[] = spread.exits.map(({ foothold: to, area, via }) => ({
          to: this.placeOf(to, spreads.conditionAfter(known, condition, to.condition)),
          area,
          via,
        }));
        for (const area of spread.checkpoints) this.returns.add(area);
        if (this.throws) edges.push(...this.edgesOnHook(yield* this.throws.catchesOf(spread, condition), condition));
        place.edges = foothold.type === "death" ? this.returns.edgesOf(place) : edges;
        place.spread = spread;
        this.followed++;
        for (const { key, wins } of spread.takes) {
          if (wins) this.hasFinish = true;
          else this.taken.add(key);
        }
        survey.effort.countLooks(40 + 8 * spread.exits.length);
        if (!this.guesses && survey.effort.steps > large) {
          this.guesses = this.guess();
          this.due.clear();
          for (const open of this.places) if (!open.spread) this.due.push(open, this.priorityOf(open));
        }
        if (survey.effort.isPauseDue) yield;
      }
      this.isComplete = true;
    } catch (error) {
      if (!(error instanceof Overflow)) throw error;
      this.hasOverflowed = true;
    }
  }

  private edgesOnHook(catches: readonly Catch[], condition: Condition): Edge[] {
    const { swings } = this;
    const { conditions, effort } = this.survey;
    const edgeTo = (to: Foothold, flags: Flags, area: Bounds): Edge => ({
      to: this.placeOf(to, conditions.of(to.condition, flags)),
      area,
      via: undefined,
    });
    if (!swings) {
      this.isOpenEnded ||= catches.length > 0;
      return catches.map(({ foothold, area }) => edgeTo(foothold, condition.flags, area));
    }
    const footholds = new Set(catches.flatMap(({ anchor }) => swings.footholdsOn(anchor, condition)));
    effort.countLooks(60 * (catches.length + footholds.size * swings.flags.length));
    return [...footholds].flatMap((to) => swings.flags.map((flags) => edgeTo(to, flags, to.area)));
  }

  mayTake(key: string): boolean {
    return this.isOpenEnded || this.taken.has(key);
  }

  /** Whether all that a win needs may be touched. */
  get hasGoals(): boolean {
    return this.hasFinish || this.taken.size >= this.survey.terrain.quota;
  }

  /** About what it takes with nothing remembered, in steps. */
  get fullCost(): number {
    return [...this.spreadsFollowed].reduce((sum, { cost }) => sum + cost, 0);
  }

  private get spreadsFollowed(): Set<Spread> {
    return new Set(this.places.flatMap(({ spread }) => spread ?? []));
  }

  get shade(): Bounds[] {
    const all = new Shade();
    for (const spread of this.spreadsFollowed) all.join(spread.shade);
    const { left, right } = this.survey.terrain.walls;
    const areas = all
      .areas()
      .map((area) => ({ ...area, left: Math.max(area.left, left), right: Math.min(area.right, right) }));
    return areas.filter((area) => area.left < area.right);
  }

  private placeOf(foothold: Foothold, condition: Condition): Place {
    let byCondition = this.byKey.get(foothold.key);
    if (!byCondition) this.byKey.set(foothold.key, (byCondition = new Map<Condition, Place>()));
    let place = byCondition.get(condition);
    if (place) return place;
    if (this.places.length >= MOST_PLACES) throw new Overflow();
    place = {
      index: this.places.length,
      foothold,
      condition,
      area: turned(foothold.area, condition),
      edges: [],
      spread: undefined,
    };
    byCondition.set(condition, place);
    this.places.push(place);
    this.due.push(place, this.priorityOf(place));
    return place;
  }

  /** A real run has got there, so it is followed next. */
  favour(place: Place): void {
    if (!place.spread) this.due.push(place, -Infinity);
  }

  /** About how far it is from a goal. */
  guessAt({ area }: Place): number {
    const { grid, costs } = (this.guesses ??= this.guess());
    const [x, y] = centreOf(area);
    return Math.min(1e5, costs[grid.cellsIn(boundsAt(x, y + 0.25, 0, 0))[0] ?? -1] ?? Infinity);
  }

  /** Once it is large, places with more flags come first, and those near a goal, so that a way to win is in it early. */
  private priorityOf(place: Place): number {
    const { type } = place.foothold;
    return this.guesses
      ? this.guessAt(place) + (type === "wall" ? 30 : type === "floor" ? 0 : 4) - 1e6 * place.condition.flags.length
      : place.index;
  }

  private guess(): { grid: Grid; costs: Float64Array } {
    const { areas } = goalsOf(this.survey, () => true);
    const grid = new Grid(this.survey, areas, NO_FLAGS);
    return {
      grid,
      costs: grid.flood(
        areas.flatMap((area) => grid.cellsIn(area)),
        new Set(),
        true,
      ).costs,
    };
  }
}
