// What the hook may hold on, thrown from anywhere in an area. Once it is out, its way doesn't depend on the player.
import { type Bounds, grow, shift } from "../../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../../base/time";
import { THROW } from "../../../../games/platformer/moves/throw";
import { NO_FLAGS } from "../../../../level/mechanics/player";
import { isFixed } from "../../../../level/things";
import type { Work } from "../../../core/work";
import { type Box, HAIR, meets, movedTo, shared, stillIn, without } from "../box";
import type { Condition } from "../conditions";
import { type Foothold, footholdOf } from "../foothold";
import type { Spread } from "../spread";
import type { Survey } from "../survey";
import { type Anchor, Anchors } from "./anchors";

/** With where it may be thrown from: the player's centre, and the bottom of its box. */
export interface Catch {
  readonly foothold: Foothold;
  readonly anchor: Anchor;
  readonly area: Bounds;
}

/** The hook may hold after so many ticks, of which that of the throw is the first. */
export interface Strike {
  readonly anchor: Anchor;
  readonly ticks: number;
  /** Holds the chain's end then. */
  readonly end: Bounds;
}

const RISE = THROW.speed / TICKS_PER_SECOND;

/** In units: how far to each side of a hold, and below it, most swings end. */
const SWING = 10;

export class Throws {
  private readonly anchors: Anchors;
  private readonly tip: Condition;
  private readonly known = new WeakMap<Spread, readonly Catch[]>();

  constructor(private readonly survey: Survey) {
    this.anchors = new Anchors(survey);
    const size = Math.min(THROW.size, ...this.anchors.body);
    this.tip = survey.conditions.of({ gravity: -1, width: size, height: size, factor: 1 }, NO_FLAGS);
  }

  *catchesOf(spread: Spread, posture: Condition): Work<readonly Catch[]> {
    const known = this.known.get(spread);
    if (known) return known;
    const { effort, terrain } = this.survey;
    const condition = this.survey.conditions.of({ ...posture, gravity: -1 }, posture.flags);
    const catches = new Map<string, Catch>();
    for (const origin of spread.origins) {
      const area = shift(origin, 0, -terrain.level.player.kind.size[1] / 2);
      for (const side of [0, -1, 1]) {
        for (const { anchor } of this.strikesFrom(origin, side)) {
          const { hold } = anchor;
          const key = [hold.left, hold.bottom, hold.right, hold.top, anchor.carrier?.id].join();
          if (!catches.has(key)) catches.set(key, { foothold: this.footholdOn(hold, condition), anchor, area });
        }
      }
      if (effort.isPauseDue) yield;
    }
    this.known.set(spread, [...catches.values()]);
    return [...catches.values()];
  }

  /** Its box is only a guess at where the player lets go, for the search to go by. */
  private footholdOn(hold: Bounds, condition: Condition): Foothold {
    const speed = 2 * this.survey.footholds.topSpeed(condition);
    const area = { left: hold.left - SWING, bottom: hold.bottom - SWING, right: hold.right + SWING, top: hold.top + 1 };
    const box = { ...stillIn(area, condition), leastDrift: -speed, mostDrift: speed, grace: 1 };
    return { ...footholdOf("hook", { ...grow(area, 2, 0), bottom: hold.bottom - THROW.reach - 5 }, box), extent: hold };
  }

  /** Each tick is as in `fly`: across, and then up. Only what is always there stops the tip. */
  strikesFrom(origin: Bounds, side: number): Strike[] {
    const { survey, tip } = this;
    const across = side * THROW.reach * THROW.slant;
    const way = grow(sweptBy(origin, across, THROW.reach), HAIR);
    const near = this.anchors.in(way);
    if (near.length === 0) return [];
    const cores = survey
      .chartOf(tip)
      .near(shift(way, 0, -tip.height / 2), tip)
      .solids.filter(({ feature }) => isFixed(feature.thing.kind))
      .map(({ core }) => shift(core, 0, tip.height / 2));
    const strikes: Strike[] = [];
    let ticks = 1;
    const move = (tips: readonly Box[], x: number, y: number): Box[] =>
      tips.flatMap((box) => {
        const path = sweptBy(box, x, y);
        const walls = cores.filter((core) => meets(core, path));
        const ledges = near.filter((anchor) => !anchor.carrier && meets(anchor, path));
        const open = ledges.length > 0 ? without({ ...box, ...path }, walls) : [];
        for (const anchor of ledges)
          if (open.some((part) => meets(part, anchor))) strikes.push({ anchor, ticks, end: anchor.end });
        survey.effort.countLooks(12 + (cores.length + near.length) / 2 + open.length * ledges.length);
        const shadows = walls.map((core) => sweptBy(core, -x, -y));
        return without(box, shadows).map((part) =>
          movedTo(part, part.left + x, part.bottom + y, part.right + x, part.top + y),
        );
      });
    let tips = [stillIn(grow(origin, HAIR), tip)];
    for (let risen = 0; risen < THROW.reach - HAIR && tips.length > 0; risen += RISE, ticks++) {
      const rise = Math.min(RISE, THROW.reach - risen);
      const run = side * rise * THROW.slant;
      for (const anchor of near) {
        const { end, carrier } = anchor;
        for (const path of carrier ? tips.map((box) => sweptBy(box, run, rise)) : []) {
          const around = grow(path, anchor.right - end.right + HAIR, anchor.top - end.top + HAIR);
          if (meets(path, anchor)) strikes.push({ anchor, ticks, end: shared(end, around) });
        }
      }
      tips = move(side === 0 ? tips : move(tips, run, 0), 0, rise);
    }
    return strikes;
  }
}

const sweptBy = ({ left, bottom, right, top }: Bounds, x: number, y: number): Bounds => ({
  left: left + Math.min(0, x),
  bottom: bottom + Math.min(0, y),
  right: right + Math.max(0, x),
  top: top + Math.max(0, y),
});
