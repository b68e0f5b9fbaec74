// The open space that connects to a cave's start.
import {
  type Bounds,
  boundsOf,
  boundsOverlap,
  cornersOf,
  grow,
  overlaps,
  type Point,
  TOUCH,
} from "../../base/geometry";
import type { Level, Thing } from "../../level/level";
import { mayChange } from "../../level/mechanics/effect-table";
import { colliderBounds, forEachThing, isFixed, isWall } from "../../level/things";
import { thingsWith } from "../../level/triggers";
import { weightOf } from "../../physics/surroundings";

const [SEALED, ROCK, HOME] = [0, 1, 2];

/** Past this many parts, lines are left out. That can only make more of the cave count as connected. */
const MOST_PARTS = 12_000_000;

/** Likewise solids are left out, once those that lie on top of each other have had so many parts looked at. */
const MOST_FILLS = 2 * MOST_PARTS;

/** An area of more parts than this is not looked through, and is taken to have some open ones. */
const MOST_IN_AN_AREA = 65_536;

/** A door or a lift may be out of the way, and a ledge can be passed, so they seal nothing. */
const isRock = ({ kind }: Thing): boolean => isWall(kind) && isFixed(kind);

/** The cave cut along every edge of a solid. A part is rock only if a solid covers all of it, so "sealed" is never wrong. */
export class Space {
  /** How many parts have been looked at to answer questions. */
  looks = 0;
  private readonly xs: readonly number[];
  private readonly ys: readonly number[];
  private readonly parts: Uint8Array;
  private readonly homeArea: number;
  private fills = 0;

  constructor(level: Level, walls: Bounds) {
    const xs = new Set([walls.left, walls.right]);
    const ys = new Set([walls.bottom, walls.top, Infinity]);
    forEachThing(level, (thing) => {
      if (!isRock(thing)) return;
      const { left, bottom, right, top } = colliderBounds(thing);
      xs.add(left).add(right);
      ys.add(bottom).add(top);
    });
    const every = Math.ceil(Math.sqrt((xs.size * ys.size) / MOST_PARTS));
    [this.xs, this.ys] = [linesOf(xs, every), linesOf(ys, every)];
    this.parts = new Uint8Array(this.xs.length * this.ys.length);
    forEachThing(level, (thing) => isRock(thing) && this.fills < MOST_FILLS && this.fill(thing));
    const { x, y, kind } = level.player;
    this.homeArea = this.flood(this.parts, this.indexAt([x + kind.size[0] / 2, y + kind.size[1] / 2]));
    // Nothing is sealed against an effect that may put the player anywhere.
    if (thingsWith(level, (effect) => mayChange(effect, ["centre", "bottom"])).length > 0)
      this.parts.set(this.parts.map((part) => (part === SEALED ? HOME : part)));
  }

  isHome(point: Point): boolean {
    return this.parts[this.indexAt(point)] === HOME;
  }

  isRock(point: Point): boolean {
    return this.parts[this.indexAt(point)] === ROCK;
  }

  touchesHome(area: Bounds): boolean {
    return this.mayHave(area, (part) => part === HOME);
  }

  isAllRock(area: Bounds): boolean {
    return !this.mayHave(area, (part) => part !== ROCK);
  }

  /** Whether the start's space is closed above, and smaller than the other spaces that `points` lie in. */
  isPocketBeside(points: readonly Point[]): boolean {
    const width = this.xs.length;
    if (this.parts.subarray(-2 * width, -width).includes(HOME)) return false;
    const parts = this.parts.slice();
    return points.reduce((area, point) => area + this.flood(parts, this.indexAt(point)), 0) > this.homeArea;
  }

  private mayHave(area: Bounds, test: (part: number | undefined) => boolean): boolean {
    const limit = this.looks + MOST_IN_AN_AREA;
    return this.some(area, (index) => ++this.looks > limit || test(this.parts[index]));
  }

  /** -1 outside the walls. */
  private indexAt([x, y]: Point): number {
    const column = partAt(this.xs, x);
    const row = partAt(this.ys, y);
    return column < 0 || row < 0 || column >= this.xs.length - 1 ? -1 : row * this.xs.length + column;
  }

  private some(area: Bounds, test: (index: number, part: Bounds) => boolean): boolean {
    const { xs, ys } = this;
    const firstColumn = Math.max(0, partAt(xs, area.left));
    const firstRow = Math.max(0, partAt(ys, area.bottom));
    for (let row = firstRow; row < ys.length - 1 && (ys[row] ?? NaN) < area.top; row++) {
      for (let column = firstColumn; column < xs.length - 1 && (xs[column] ?? NaN) < area.right; column++) {
        const part = {
          left: xs[column] ?? NaN,
          right: xs[column + 1] ?? NaN,
          bottom: ys[row] ?? NaN,
          top: ys[row + 1] ?? NaN,
        };
        if (boundsOverlap(part, area) && test(row * xs.length + column, part)) return true;
      }
    }
    return false;
  }

  private fill(solid: Thing): void {
    const { kind, x, y } = solid;
    const covers = (point: Point): boolean => overlaps(grow(boundsOf([point]), 100 * TOUCH), kind.collider, x, y);
    const bounds = colliderBounds(solid);
    const room = grow(bounds, 10 * TOUCH);
    const cost = kind.collider.type === "box" ? 1 : 8 * weightOf(kind.collider);
    this.some(bounds, (index, part) => {
      this.fills += cost;
      if (this.parts[index] === ROCK) return false;
      const isWithin =
        part.left > room.left && part.right < room.right && part.bottom > room.bottom && part.top < room.top;
      if (isWithin && (kind.collider.type === "box" || cornersOf(part).every(covers))) this.parts[index] = ROCK;
      return this.fills >= MOST_FILLS;
    });
  }

  /** Gives the area that it has marked, without the sky. */
  private flood(parts: Uint8Array, start: number): number {
    const { xs, ys } = this;
    const width = xs.length;
    const end = parts.length - width;
    let area = 0;
    const open = [start];
    for (let index = open.pop(); index !== undefined; index = open.pop()) {
      // The last line of each axis begins no part.
      if (parts[index] !== SEALED || index % width === width - 1 || index >= end) continue;
      parts[index] = HOME;
      if (index < end - width) area += sizeOf(xs, index % width) * sizeOf(ys, Math.floor(index / width));
      for (const next of [index - width, index + width, index - 1, index + 1])
        if (parts[next] === SEALED) open.push(next);
    }
    return area;
  }
}

const sizeOf = (lines: readonly number[], part: number): number => (lines[part + 1] ?? NaN) - (lines[part] ?? NaN);

/** Rising. Edges that differ only by rounding are one line. */
function linesOf(edges: ReadonlySet<number>, every: number): number[] {
  const lines = [...edges]
    .sort((a, b) => a - b)
    .filter((edge, index, all) => edge - (all[index - 1] ?? -Infinity) > 4 * TOUCH);
  return lines.filter((_, index) => index % every === 0 || index >= lines.length - 2);
}

/** The index of the last line at or below `value`. */
function partAt(lines: readonly number[], value: number): number {
  let low = 0;
  let high = lines.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((lines[middle] ?? NaN) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
