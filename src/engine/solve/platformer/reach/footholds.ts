// A foothold is a set of states that many flights end in, such as all that stand on one floor. Each is followed only once.
import { type Bounds, grow, type Point } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { FEEL } from "../../../games/platformer/character";
import { mostRiseOver, STRIDE } from "../../../physics/body";
import { SKIN } from "../../../physics/contact";
import { type Box, stillIn, copyOf, DEEPEST, HAIR, meets, without } from "./box";
import type { Condition } from "./conditions";
import { SECTION } from "./features";
import type { Item } from "./items";
import { mustOverlap, type Span } from "./shapes";
import { Survey } from "./survey";

export interface Foothold {
  /** The same in every version of the level, and under all flags. */
  readonly key: string;
  /** "point" is one exact state, such as the start. */
  readonly type: "point" | "floor" | "rough" | "ladder" | "wall";
  /** Its states, which are at the start of a tick, or else are those of a wall jump as it takes off. */
  readonly boxes: readonly Box[];
  readonly area: Bounds;
  readonly condition: Condition;
  /** Holds all that was looked at to make it. */
  readonly extent: Bounds;
}

/** Speeds above the usual ones are rounded up to a power of this. */
const SPEED_CLASS = 1.125;

const classOf = (speed: number, usual: number): number =>
  speed <= usual + HAIR ? 0 : Math.ceil(Math.log(speed / usual) / Math.log(SPEED_CLASS) + HAIR);

const NO_GAP: Point = [0, 0];

export class Footholds {
  constructor(private readonly survey: Survey) {}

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

  /**
   * A slope or a lift may have moved the player in the middle of a tick. So these hold every state in which that tick may
   * have begun, at each place where it may have been moved to, and their own step plays the rest of it.
   */
  onRough(item: Item, box: Box, sweep: Bounds): Foothold[] {
    const { character, level } = this.survey.terrain;
    const { condition } = box;
    const [top, usual] = [this.topSpeed(condition), Math.max(level.physics.jump, 1)];
    const drift = classOf(Math.max(box.mostDrift, -box.leastDrift), top);
    const rising = classOf(box.mostSpeed, usual);
    const falling = classOf(
      Math.max(-box.leastSpeed, item.feature.slack * TICKS_PER_SECOND),
      level.physics.fastestFall,
    );
    const hasLateJump = box.grace > 0 && box.mostSpeed > 0;
    const all = remembered(item, `${condition.id} ${drift} ${rising} ${falling} ${String(hasLateJump)}`, () => {
      const [speed, most, least] = [
        top * SPEED_CLASS ** drift,
        usual * SPEED_CLASS ** rising,
        -level.physics.fastestFall * SPEED_CLASS ** falling,
      ];
      const run = Math.max(
        speed / TICKS_PER_SECOND,
        level.player.dash / character.dashTicks,
        character.isCave ? FEEL.settling / TICKS_PER_SECOND : 0,
      );
      // A stride up a slope may end on a step beside it.
      const step = item.feature.thing.kind.collider.type === "box" ? 0 : mostRiseOver(Math.min(run, STRIDE));
      const area = {
        left: item.left,
        bottom: item.bottom - FEEL.drop - item.feature.slack,
        right: item.right,
        top: item.top + step,
      };
      const gap: Point = [
        run + item.feature.slack,
        Math.max(most, -least) / TICKS_PER_SECOND + mostRiseOver(run) + item.feature.slack,
      ];
      return this.cut("rough", area, condition, gap, (part) => {
        const passing = { ...stillIn(part, condition), leastDrift: -speed, mostDrift: speed, leastSpeed: least };
        const standing = { ...passing, footing: "floor" as const, grace: character.graceTicks };
        return [
          { ...passing, mostSpeed: most },
          { ...standing, mostSpeed: hasLateJump ? character.climbing : 0 },
        ];
      });
    });
    const near = grow(sweep, item.feature.slack + HAIR, Infinity);
    return all.filter(({ area }) => meets(area, near));
  }

  onLadder(item: Item, box: Box): Foothold[] {
    const { graceTicks } = this.survey.terrain.character;
    const { condition } = box;
    const drift = classOf(Math.max(box.mostDrift, -box.leastDrift), this.topSpeed(condition));
    const speed = this.topSpeed(condition) * SPEED_CLASS ** drift;
    const found: Foothold[] = [];
    for (const [bottom, top] of rowsOf(item, box, Math.max(2, this.survey.precision.wall))) {
      const all = remembered(item, `${condition.id} ${drift} ${bottom}`, () =>
        this.cut("ladder", { left: item.left, bottom, right: item.right, top }, condition, NO_GAP, (part) => [
          { ...stillIn(part, condition), leastDrift: -speed, mostDrift: speed, footing: "ladder", grace: graceTicks },
        ]),
      );
      for (const ladder of all) if (meets(ladder.area, box)) found.push(ladder);
    }
    return found;
  }

  onWall(item: Item, box: Box): Foothold[] {
    const { precision, terrain } = this.survey;
    const { condition } = box;
    const [airJumps, hasDashed] = precision.countsAtWalls ? [box.airJumps, box.hasDashed] : [0, false];
    const push = terrain.level.physics.wallPush * (item.role === "left face" ? -1 : 1);
    return rowsOf(item, box, precision.wall).flatMap(([bottom, top]) =>
      remembered(item, `${condition.id} ${airJumps} ${String(hasDashed)} ${bottom}`, () => {
        const area = { left: item.left, bottom, right: item.right, top };
        return [
          footholdOf(
            "wall",
            area,
            [{ ...stillIn(area, condition), leastDrift: push, mostDrift: push, airJumps, hasDashed }],
            condition,
            area,
          ),
        ];
      }),
    );
  }

  topSpeed({ factor }: Condition): number {
    return this.survey.terrain.level.player.speed * factor;
  }

  private floorsOf(height: number, section: number, condition: Condition): Foothold[] {
    const band = { ...bandAt(height), left: section * SECTION, right: (section + 1) * SECTION };
    const { solids, others } = this.survey.chartOf(condition).near(band, condition);
    const tops = [...solids, ...others].filter(
      ({ role, top }) => (role === "wall" || role === "ledge") && top === height,
    );
    const speed = this.topSpeed(condition);
    // A drop through a ledge starts a little below it.
    const bottom = band.bottom - (tops.some(({ role }) => role === "ledge") ? FEEL.drop : 0);
    return joined(
      tops.map(({ left, right }) => [Math.max(left - HAIR, band.left), Math.min(right + HAIR, band.right)]),
    ).flatMap(([left, right]) =>
      this.cut("floor", { ...band, left, right }, condition, NO_GAP, (part) => [
        {
          ...stillIn({ ...part, bottom }, condition),
          leastDrift: -speed,
          mostDrift: speed,
          footing: "floor",
          grace: this.survey.terrain.character.graceTicks,
        },
      ]).map((floor) => ({ ...floor, extent: band })),
    );
  }

  /** One for each part of `area` between the things that the player can't be in, or not even within `gap` of their outside. */
  private cut(
    type: Foothold["type"],
    area: Bounds,
    condition: Condition,
    gap: Point,
    boxesIn: (part: Bounds) => Box[],
  ): Foothold[] {
    const { survey } = this;
    const { cores, triggers } = survey.chartOf(condition).near(area, condition);
    const holes = cores.filter(({ bottom, top }) => bottom <= area.bottom && top >= area.top);
    for (const item of triggers) {
      if (!survey.triggers.kills(item) && !(type === "floor" && survey.triggers.mustChange(item, condition))) continue;
      const span = mustOverlap(item.outline, condition, area.bottom - gap[1], area.top + gap[1]);
      if (span)
        holes.push({ left: span[0] + gap[0] + HAIR, bottom: -Infinity, right: span[1] - gap[0] - HAIR, top: Infinity });
    }
    const parts = without(
      stillIn(area, condition),
      holes.filter(({ left, right }) => left < right),
    );
    return parts.map(({ left, right }) => {
      const part = { left, bottom: area.bottom, right, top: area.top };
      return footholdOf(type, part, boxesIn(part), condition, grow(area, 0, gap[1]));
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

export function footholdOf(
  type: Foothold["type"],
  area: Bounds,
  boxes: readonly Box[],
  condition: Condition,
  extent: Bounds,
): Foothold {
  const states = boxes.map((box) => [
    box.left,
    box.bottom,
    box.right,
    box.top,
    box.leastDrift,
    box.mostDrift,
    box.leastSpeed,
    box.mostSpeed,
    box.airJumps,
    box.hasDashed,
    box.grace,
  ]);
  return { key: [type, condition.postureId, states].join(), type, boxes: boxes.map(copyOf), area, condition, extent };
}

function remembered(item: Item, key: string, make: () => readonly Foothold[]): readonly Foothold[] {
  const known = (item.footholds ??= new Map()).get(key) ?? make();
  item.footholds.set(key, known);
  return known;
}

/** The slices of `item`, from its top down, that `box` is in. */
function rowsOf(item: Item, box: Box, height: number): Span[] {
  const rows: Span[] = [];
  const lowest = Math.max(item.bottom, box.bottom);

  if (item.top - item.bottom < 1.5 * height) return [[item.bottom, item.top]];
  for (let row = Math.max(0, Math.floor((item.top - box.top) / height)); item.top - row * height >= lowest; row++) {
    rows.push([Math.max(item.bottom, item.top - (row + 1) * height), item.top - row * height]);
  }
  return rows;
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
