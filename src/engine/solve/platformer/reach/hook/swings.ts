// All that may follow once the hook holds, given how fast a swing can get and how long its chain.
import { type Bounds, grow } from "../../../../base/geometry";
import { FEEL } from "../../../../games/platformer/character";
import { CHAIN } from "../../../../games/platformer/moves/hang";
import { isIdleInCave } from "../../../../games/platformer/step";
import type { Flags } from "../../../../level/mechanics/player";
import { isFixed, isWall } from "../../../../level/things";
import { effectsOf } from "../../../../level/triggers";
import { shared, stillIn } from "../box";
import type { Condition } from "../conditions";
import { type Foothold, footholdOf } from "../foothold";
import { Overflow } from "../level/chart";
import { flagsOf } from "../level/promises";
import type { Survey } from "../survey";
import { snapped } from "../triggers";
import { type Anchor, wayOf } from "./anchors";
import { cosinesOf, SLICES } from "./chain";
import { subsetsOf } from "./flags";

export interface Limits {
  /** Of any chain. */
  readonly longest: number;
  /** Of any swing, for each of `SLICES`. */
  readonly speeds: readonly number[];
}

/** In units: more than a ledge's top, a way out of rock and the width of a hold add to where the chain reaches. */
const BEYOND = 6;

/** Holds that are this near each other share their footholds. */
const SHARED = 8;

/** Those who let go are told apart by so many speeds upward. */
const BANDS = 4;

export class Swings {
  /** Triggers fire while the hook flies and while it holds, so any flags may be set by then. */
  readonly flags: readonly Flags[];
  /** Whether a cave's player may let go inside a door or a lift, and be sent back. */
  readonly mayShutIn: boolean;
  private readonly known = new Map<string, readonly Foothold[]>();

  constructor(
    private readonly survey: Survey,
    readonly limits: Limits,
  ) {
    const { features, terrain } = survey;
    const { isCave } = terrain.character;
    // The limits are of a player with one size, speed and gravity.
    if (!isCave && features.all.some(({ thing }) => effectsOf(thing.kind).some(isIdleInCave))) throw new Overflow();
    this.flags = subsetsOf([...new Set(features.all.flatMap(flagsOf))]);
    this.mayShutIn = isCave && features.all.some(({ thing: { kind } }) => isWall(kind) && !isFixed(kind));
  }

  /** They hold the player wherever it hangs, and on the tick on which it lets go. A creature takes it all along its way. */
  footholdsOn({ hold, carrier }: Anchor, condition: Condition): readonly Foothold[] {
    const longest = Math.max(this.limits.longest, CHAIN.longest) + BEYOND;
    const end = carrier ? wayOf(carrier) : hold;
    const around = { ...grow(end, longest), bottom: end.bottom - longest - condition.height, top: end.top + BEYOND };
    const { walls } = this.survey.terrain;
    const top = Math.ceil(Math.max(around.top, walls.bottom + BEYOND) / 2) * 2;
    const area = shared({ ...snapped(around, SHARED), top }, walls);
    const key = [area.left, area.bottom, area.right, area.top].join();
    const known = this.known.get(key) ?? this.footholdsIn(area, condition);
    this.known.set(key, known);
    return known;
  }

  /** As `letGo`, at each lean. Any faster fall is cut down to the same on the next tick. */
  private footholdsIn(area: Bounds, condition: Condition): Foothold[] {
    const { jump, fastestFall } = this.survey.terrain.level.physics;
    const ways = SLICES.map((lean, slice) => {
      const speed = this.limits.speeds[slice] ?? Infinity;
      const rise = speed * Math.max(0, lean[1]);
      return { drift: speed * cosinesOf(lean)[1], rise: Math.max(rise, jump + rise / 2) };
    });
    const highest = Math.ceil(Math.max(...ways.map(({ rise }) => rise)));
    const footholds = Array.from({ length: BANDS }, (_, band) => {
      const leastSpeed = band === 0 ? -fastestFall - FEEL.splash : (highest * band) / BANDS;
      const mostSpeed = (highest * (band + 1)) / BANDS;
      const most = Math.ceil(Math.max(0, ...ways.filter(({ rise }) => rise >= leastSpeed).map(({ drift }) => drift)));
      const box = { ...stillIn(area, condition), leastDrift: -most, mostDrift: most, leastSpeed, mostSpeed };
      const foothold = footholdOf("swing", area, box);
      return { ...foothold, key: `${foothold.key} ${leastSpeed}` };
    });
    return this.mayShutIn ? [...footholds, footholdOf("death", area, stillIn(area, condition))] : footholds;
  }
}
