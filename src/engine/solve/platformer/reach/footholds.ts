// Which footholds hold a box that has come to a floor, a ladder, a wall or a spring.
import { type Bounds, TOUCH } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { SHOVE } from "../../../games/platformer/moves/guards";
import { SKIN } from "../../../physics/contact";
import { type Box, DEEPEST, HAIR, LEAST_HOLD, meets, stillIn, without } from "./box";
import type { Condition } from "./conditions";
import { type Foothold, footholdOf } from "./foothold";
import { SECTION } from "./level/feature";
import type { Item } from "./level/items";
import { mustOverlap, type Span } from "./level/shapes";
import { Setting } from "./setting";
import { Triggers } from "./triggers";

/** Speeds above the usual ones are rounded up to a power of this. */
const SPEED_CLASS = 1.4;

/** How far from a wall the player is, is rounded down to a multiple of this. */
const AWAY = 1 / 32;

export class Footholds {
  constructor(
    private readonly setting: Setting,
    private readonly triggers: Triggers,
  ) {}

  /** Those that a box which has landed on `item` stands in. Its drift is within its top speed. */
  onFloor(item: Item, box: Box): Foothold[] {
    const found: Foothold[] = [];
    for (let section = Math.floor(box.left / SECTION); section * SECTION <= box.right; section++) {
      const all = remembered(item, `${box.condition.id} ${section}`, () =>
        this.floorsOf(item.top, section, box.condition),
      );
      for (const floor of all) if (meets(floor.area, box)) found.push(floor);
    }
    return found;
  }

  /** The same for a slope or a lift. */
  onRough(item: Item, box: Box): Foothold[] {
    const { condition } = box;
    const { left, bottom, right, top } = item;
    const all = remembered(item, condition.id, () =>
      this.cut("rough", { left, bottom, right, top }, condition, (part) => this.standingIn(part, condition)),
    );
    return all.filter(({ area }) => meets(area, box));
  }

  /** The same places as `floors`, which are on `item`, with all the drift of `box`. */
  slidingOn(item: Item, floors: readonly Foothold[], box: Box): Foothold[] {
    const [drift, speed] = this.driftOf(box);
    return floors.flatMap(({ key, type, area, box: standing, extent }) =>
      remembered(item, `${key} ${box.condition.id} ${drift}`, () => [
        { ...footholdOf(type, area, { ...standing, leastDrift: -speed, mostDrift: speed }), extent },
      ]),
    );
  }

  onLadder(item: Item, box: Box): Foothold[] {
    const { graceTicks } = this.setting.terrain.character;
    const { condition } = box;
    const [drift, speed] = this.driftOf(box);
    const found: Foothold[] = [];
    for (const [bottom, top] of slicesOf(
      [item.bottom, item.top],
      [box.bottom, box.top],
      2 * Math.max(1, this.setting.precision.wall),
    )) {
      const all = remembered(item, keyOf(box, drift, 0, false, item.top - top), () =>
        this.cut("ladder", { left: item.left, bottom, right: item.right, top }, condition, (part) => ({
          ...stillIn(part, condition),
          leastDrift: -speed,
          mostDrift: speed,
          footing: "ladder",
          grace: graceTicks,
        })),
      );
      for (const ladder of all) if (meets(ladder.area, box)) found.push(ladder);
    }
    return found;
  }

  onWall(item: Item, box: Box): Foothold[] {
    const { precision } = this.setting;
    const { condition } = box;
    const [airJumps, hasDashed] = precision.isCoarse ? [0, false] : [box.airJumps, box.hasDashed];
    const wall = item.role === "left face" ? 1 : -1;
    const [drift, speed] = this.driftOf(box);
    // One that has just jumped off is still within reach. If it counted as at the wall again, it could climb that for nothing.
    const isLeaving = (wall > 0 ? box.mostDrift : -box.leastDrift) < 0;
    const away = isLeaving ? Math.floor((wall > 0 ? item.right - box.right : box.left - item.left) / AWAY) * AWAY : 0;
    const found: Foothold[] = [];
    for (const [bottom, top] of slicesOf([item.bottom, item.top], [box.bottom, box.top], precision.wall)) {
      const key = keyOf(box, drift, airJumps, hasDashed, item.top - top);
      const all = remembered(item, away > 0 ? `${key} ${away}` : key, () => {
        const area = {
          left: item.left + (wall < 0 ? away : 0),
          bottom,
          right: item.right - (wall > 0 ? away : 0),
          top,
        };
        const states = { ...stillIn(area, condition), leastDrift: -speed, mostDrift: speed, airJumps, hasDashed };
        return [footholdOf("wall", area, states, wall)];
      });
      found.push(...all);
    }
    return found;
  }

  /** For a box that `item` has thrown, all of it at one speed. */
  onLaunch(item: Item, box: Box): Foothold[] {
    const { condition, mostSpeed, airJumps, hasDashed } = box;
    const [drift, speed] = this.driftOf(box);
    const side = 2 * Math.max(1 / 4, this.setting.precision.wall);
    const found: Foothold[] = [];
    for (const [left, right] of slicesOf([item.left, item.right], [box.left, box.right], 2 * side)) {
      for (const [bottom, top] of slicesOf([item.bottom, item.top + 2 * SKIN], [box.bottom, box.top], side)) {
        const all = remembered(item, [condition.id, drift, mostSpeed, airJumps, hasDashed, left, bottom].join(), () =>
          this.cut("launch", { left, bottom, right, top }, condition, (part) => ({
            ...stillIn(part, condition),
            leastDrift: -speed,
            mostDrift: speed,
            leastSpeed: mostSpeed,
            mostSpeed,
            airJumps,
            hasDashed,
          })),
        );
        for (const launch of all) if (meets(launch.area, box)) found.push(launch);
      }
    }
    return found;
  }

  /** For a box on a guard's web, once it has been pushed down. It may have been falling, climbing or anything else. */
  underGuard(item: Item, box: Box): Foothold[] {
    const { character, level } = this.setting.terrain;
    const { condition } = box;
    const [drift, speed] = this.driftOf(box);
    const leastSpeed =
      -Math.max(level.physics.fastestFall, character.climbing) - this.setting.features.mostSlack * TICKS_PER_SECOND;
    return slicesOf([item.bottom, item.top], [box.bottom, box.top], 8).flatMap(([bottom, top]) =>
      remembered(item, keyOf(box, drift, 0, false, item.top - top), () => {
        const area = { left: item.left, bottom: bottom - SHOVE, right: item.right, top };
        const states = { ...stillIn(area, condition), leastDrift: -speed, mostDrift: speed, leastSpeed };
        return [footholdOf("shove", area, { ...states, footing: "ladder", grace: character.graceTicks })];
      }),
    );
  }

  /** The class of its drift, and the most that this holds. */
  private driftOf({ leastDrift, mostDrift, condition }: Box): [rank: number, speed: number] {
    const [speed, usual] = [Math.max(mostDrift, -leastDrift), this.topSpeed(condition)];
    const rank = speed <= usual + HAIR ? 0 : Math.ceil(Math.log(speed / usual) / Math.log(SPEED_CLASS) + HAIR);
    return [rank, usual * SPEED_CLASS ** rank];
  }

  topSpeed({ factor }: Condition): number {
    return this.setting.terrain.level.player.speed * factor;
  }

  private floorsOf(height: number, section: number, condition: Condition): Foothold[] {
    const band = { ...bandAt(height), left: section * SECTION, right: (section + 1) * SECTION };
    const { solids, others } = this.setting.chartOf(condition).near(band, condition);
    const tops = [...solids, ...others].filter(
      ({ role, top }) => (role === "wall" || role === "ledge") && top === height,
    );
    return joined(
      tops.map(({ left, right }) => [Math.max(left + LEAST_HOLD, band.left), Math.min(right - LEAST_HOLD, band.right)]),
    ).flatMap(([left, right]) =>
      this.cut("floor", { ...band, left, right }, condition, (part) => this.standingIn(part, condition)).map(
        (floor) => ({ ...floor, extent: band }),
      ),
    );
  }

  private standingIn(area: Bounds, condition: Condition): Box {
    const [speed, grace] = [this.topSpeed(condition), this.setting.terrain.character.graceTicks];
    return { ...stillIn(area, condition), leastDrift: -speed, mostDrift: speed, footing: "floor", grace };
  }

  /** One for each part of `area` between the things that the player can't be in. */
  private cut(type: Foothold["type"], area: Bounds, condition: Condition, boxIn: (part: Bounds) => Box): Foothold[] {
    const { setting } = this;
    const { cores, triggers } = setting.chartOf(condition).near(area, condition);
    const holes = cores.filter(({ bottom, top }) => bottom <= area.bottom && top >= area.top);
    for (const item of triggers) {
      if (
        !this.triggers.kills(item) &&
        !((type === "floor" || type === "rough") && this.triggers.mustChange(item, condition))
      )
        continue;
      const reachesDown = type === "floor" && this.triggers.kills(item) && !setting.terrain.character.isCave;
      const feet = reachesDown ? area.bottom + DEEPEST : area.top;
      const span = mustOverlap(item, condition, area.bottom, feet);
      if (span) holes.push({ left: span[0] + HAIR, bottom: -Infinity, right: span[1] - HAIR, top: Infinity });
    }
    const parts = without(
      stillIn(area, condition),
      holes.filter(({ left, right }) => left < right),
    );
    return parts.map(({ left, right }) => {
      const part = { left, bottom: area.bottom, right, top: area.top };
      return { ...footholdOf(type, part, boxIn(part)), extent: area };
    });
  }
}

/** The heights at which the player stands on a top. */
export const bandAt = (height: number): Bounds => ({
  left: -Infinity,
  bottom: height - DEEPEST,
  right: Infinity,
  top: height + SKIN + DEEPEST,
});

/** `depth` is a whole number of eighths. A number is much quicker to look up than text. */
function keyOf(
  { condition: { id } }: Box,
  drift: number,
  airJumps: number,
  hasDashed: boolean,
  depth: number,
): number | string {
  const eighths = Math.round(depth * 8);
  const isSmall = drift === 0 && airJumps < 4 && id < 2 ** 14 && eighths < 2 ** 13;
  return isSmall
    ? ((id * 2 ** 13 + eighths) * 4 + airJumps) * 2 + Number(hasDashed)
    : [id, drift, airJumps, hasDashed, eighths].join();
}

function remembered(item: Item, key: string | number, make: () => readonly Foothold[]): readonly Foothold[] {
  const known = (item.footholds ??= new Map<string | number, readonly Foothold[]>()).get(key) ?? make();
  item.footholds.set(key, known);
  return known;
}

/** Slices overlap by this much, so that what only grazes the top of a floor isn't in the slice below it. */
const SEAM = 0.01;

/** `whole` is cut from its upper end on. These are slices that together hold `part`. */
function slicesOf([least, most]: Span, [from, to]: Span, size: number): Span[] {
  if (most - least < 1.5 * size) return [[least, most]];
  const slices: Span[] = [];
  const highest = Math.max(0, Math.floor((most - to) / size + TOUCH));
  const isGraze = highest > 0 && from >= most - highest * size - SEAM;
  for (let index = highest - (isGraze ? 1 : 0); ; index++) {
    const bottom = most - (index + 1) * size - SEAM;
    slices.push([Math.max(least, bottom), most - index * size]);
    if (bottom <= Math.max(least, from)) return slices;
  }
}

function joined(spans: Span[]): Span[] {
  const all: [number, number][] = [];
  for (const [from, to] of spans.sort((a, b) => a[0] - b[0])) {
    const last = all.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else if (from <= to) all.push([from, to]);
  }
  return all;
}
