// The swings that may be too fast to be tame, from where they begin to where they are let go of.
import { type Bounds, grow, shift, union } from "../../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../../base/time";
import { FEEL } from "../../../../games/platformer/character";
import { DEFAULTS } from "../../../../level/schema/defaults";
import { EVERYWHERE } from "../../../../level/things";
import { SKIN } from "../../../../physics/contact";
import { HAIR, holds, meets, shared, stillIn } from "../box";
import type { Condition } from "../conditions";
import type { Feature } from "../level/feature";
import type { Span } from "../level/shapes";
import type { Survey } from "../survey";
import { wayOf } from "./anchors";
import { cornerOfCells } from "./cells";
import { type Chain, cosinesOf, mirrored, offsetOf, productOf, SLICES, type Swing } from "./chain";
import type { Pace } from "./pace";
import { WaysOut } from "./ways-out";
import type { WildTable } from "./wild-table";

export interface Hang {
  readonly swing: Swing;
  /** Of the chain, and of the player's centre and feet, as the hook held. */
  readonly end: Bounds;
  readonly area: Bounds;
  readonly carrier: Feature | undefined;
}

export class Hangs {
  readonly due = new Set<string>();
  /** For each of `SLICES`: no swing that isn't tame is faster there. */
  readonly speeds = SLICES.map(() => 0);
  private readonly all = new Map<string, Hang>();
  private readonly ways: WaysOut;

  constructor(
    private readonly survey: Survey,
    private readonly condition: Condition,
    private readonly chain: Chain,
    private readonly pace: Pace,
    private readonly released: WildTable,
  ) {
    this.ways = new WaysOut(survey, condition);
  }

  /** No loop leads to one that `isFirst`, which a tame player has begun, so where it is matters less. */
  add(hang: Hang, isFirst: boolean): void {
    const { swing, end, area, carrier } = hang;
    this.survey.effort.countLooks(100);
    if (this.chain.fastestOf(swing) <= this.pace.swing) return;
    const rank = Math.round(2 * Math.log2(swing.length[1] + 1));
    const size = isFirst ? 8 : Math.max(1, swing.length[0] / 4);
    // To merge it with one that lies far behind it would put it back.
    const [x] = cornerOfCells(this.survey, this.condition);
    const onward = swing.side > 0 ? area.left - x : x - area.right;
    const column = Math.floor((onward + HAIR) / 2 ** Math.floor(Math.log2(size)));
    const row = Math.floor(end.top / (isFirst ? 8 : 2));
    const key = `${isFirst} ${carrier?.id} ${column} ${row} ${swing.side} ${swing.slice} ${rank}`;
    const known = this.all.get(key);
    const { lean, length, speed } = known?.swing ?? swing;
    const isAlike = spans(lean, swing.lean) && spans(length, swing.length) && spans(speed, swing.speed);
    if (known && isAlike && holds(known.end, end) && holds(known.area, area)) return;
    this.all.set(key, {
      ...hang,
      swing: {
        ...swing,
        lean: joined(lean, swing.lean),
        length: joined(length, swing.length),
        speed: [0, Math.max(speed[1], swing.speed[1])],
      },
      end: union(known?.end ?? end, end),
      area: union(known?.area ?? area, area),
    });
    this.due.add(key);
  }

  /** As `hang`, tick after tick. */
  swingOn(key: string): void {
    const hang = this.all.get(key);
    if (!hang) return;
    const { swing: first, end, area, carrier } = hang;
    this.letGoAtOnce(hang);
    this.survey.effort.countLooks(2000);
    for (const swing of this.chain.laterOf(first, this.pace.swing)) {
      const carried = carrier ? strideOf(carrier) * swing.ticks + HAIR : 0;
      const ends = carrier ? shared(grow(end, carried), wayOf(carrier)) : end;
      const ahead = (way: number): Bounds =>
        swing.side > 0
          ? { ...EVERYWHERE, left: area.left + way - carried }
          : { ...EVERYWHERE, right: area.right - way + carried };
      const [place, onward] = [this.placeOf(ends, swing), ahead(swing.onward)];
      if (!meets(place, onward)) continue;
      const trail = SLICES.slice(first.slice, swing.slice + 1).reduce(
        (all, lean) => union(all, this.placeOf(ends, { ...swing, lean })),
        area,
      );
      const kept = this.keptWithin(shared(trail, ahead(swing.lowest)));
      this.letGo(swing, this.keptWithin(shared(place, onward)), union(area, kept));
    }
  }

  /** It is still where it flew to. */
  private letGoAtOnce({ swing, area }: Hang): void {
    if (swing.speed[1] > this.pace.swing) this.letGo(swing, area, this.ways.mayBeShutIn(area) ? area : undefined);
  }

  /** As `letGo`. Where it may be in rock, `trail` holds `area` and the place at which it was last in the open. */
  private letGo({ side, slice, lean, speed: [least, most] }: Swing, area: Bounds, trail: Bounds | undefined): void {
    const { jump, fastestFall } = this.survey.terrain.level.physics;
    this.speeds[slice] = Math.max(this.speeds[slice] ?? 0, most);
    const speed: Span = [Math.max(least, this.pace.swing), most];
    const [leastDrift, mostDrift] = mirrored(productOf(speed, cosinesOf(lean)), side);
    const [low, high] = productOf(speed, lean);
    // Any faster fall is cut down to the same on the next tick.
    const lowest = -fastestFall - FEEL.splash;
    const rises: Span[] = [
      [Math.max(low, lowest), Math.max(high, lowest)],
      [jump + Math.max(0, low) / 2, jump + Math.max(0, high) / 2],
    ];
    for (const place of trail ? this.ways.from(area, trail) : [area]) {
      const box = stillIn(place, this.condition);
      [box.leastDrift, box.mostDrift] = [leastDrift, mostDrift];
      for (const rise of rises) {
        [box.leastSpeed, box.mostSpeed] = rise;
        this.released.add(box, Math.ceil(most));
      }
    }
  }

  /** Of its centre and feet. */
  private placeOf(end: Bounds, swing: Swing): Bounds {
    return sumOf(end, shift(offsetOf(swing), 0, -this.condition.height / 2));
  }

  /** As `keepWithin`. */
  private keptWithin({ left, bottom, right, top }: Bounds): Bounds {
    const { walls } = this.survey.terrain;
    const { width } = this.condition;
    const across = (x: number): number =>
      Math.max(Math.min(x, walls.right - width / 2 - SKIN), walls.left + width / 2 + SKIN);
    const up = (y: number): number => Math.max(y, walls.bottom + SKIN);
    // Only a box with some size is stepped.
    const kept = { left: across(left), bottom: up(bottom), right: across(right), top: up(top) };
    return grow(kept, kept.left === left && kept.right === right ? 0 : HAIR, HAIR);
  }
}

/** The most that a creature moves in a tick. */
function strideOf({ thing: { kind }, creature }: Feature): number {
  const speed = kind.motion ? (kind.motion.speed ?? DEFAULTS[kind.motion.type].speed) : 0;
  return Math.max(speed, creature?.post?.back ?? 0) / TICKS_PER_SECOND;
}

const spans = (whole: Span, part: Span): boolean => whole[0] <= part[0] && whole[1] >= part[1];

const joined = (a: Span, b: Span): Span => [Math.min(a[0], b[0]), Math.max(a[1], b[1])];

/** Holds each point of `a` plus any of `b`. */
export const sumOf = (a: Bounds, b: Bounds): Bounds => ({
  left: a.left + b.left,
  bottom: a.bottom + b.bottom,
  right: a.right + b.right,
  top: a.top + b.top,
});

/** Holds each point of `a` less any of `b`. */
export const differenceOf = (a: Bounds, b: Bounds): Bounds =>
  sumOf(a, { left: -b.right, bottom: -b.top, right: -b.left, top: -b.bottom });
