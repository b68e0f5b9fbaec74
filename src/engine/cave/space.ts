// The open space that connects to a cave's start.
import { boundsOverlap, cornersOf, grow, boundsOf, overlaps, TOUCH, type Bounds, type Point } from "../geometry";
import type { Level, Thing } from "../level/level";
import { colliderBounds, forEachThing } from "../level/things";

const [SEALED, ROCK, HOME] = [0, 1, 2];

/** Past this many parts, lines are left out. That can only make more of the cave count as connected. */
const MOST_PARTS = 12_000_000;

/** Likewise solids are left out, once those that lie on top of each other have had so many parts looked at. */
const MOST_FILLS = 2 * MOST_PARTS;

/** The cave cut along every edge of a solid. A part is rock only if a solid covers all of it, so "sealed" is never wrong. */
export class Space {
  private readonly xs: readonly number[];
  private readonly ys: readonly number[];
  private readonly parts: Uint8Array;
  private fills = 0;

  constructor(level: Level, walls: Bounds) {
    const xs = new Set([walls.left, walls.right]);
    const ys = new Set([walls.bottom, walls.top, Infinity]);
    forEachThing(level, (thing) => {
      if (!thing.kind.solid) return;
      const { left, bottom, right, top } = colliderBounds(thing);
      xs.add(left).add(right);
      ys.add(bottom).add(top);
    });
    const every = Math.ceil(Math.sqrt((xs.size * ys.size) / MOST_PARTS));
    [this.xs, this.ys] = [linesOf(xs, every), linesOf(ys, every)];
    this.parts = new Uint8Array(this.xs.length * this.ys.length);
    forEachThing(level, (thing) => thing.kind.solid && this.fills < MOST_FILLS && this.fill(thing));
    const { x, y, kind } = level.player;
    this.flood(this.indexAt([x + kind.size[0] / 2, y + kind.size[1] / 2]));
  }

  isHome(point: Point): boolean {
    return this.parts[this.indexAt(point)] === HOME;
  }

  isRock(point: Point): boolean {
    return this.parts[this.indexAt(point)] === ROCK;
  }

  touchesHome(area: Bounds): boolean {
    return this.some(area, (index) => this.parts[index] === HOME);
  }

  isAllRock(area: Bounds): boolean {
    return !this.some(area, (index) => this.parts[index] !== ROCK);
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
    this.some(bounds, (index, part) => {
      this.fills++;
      if (this.parts[index] === ROCK) return false;
      const isWithin =
        part.left > room.left && part.right < room.right && part.bottom > room.bottom && part.top < room.top;
      if (isWithin && (kind.collider.type === "box" || cornersOf(part).every(covers))) this.parts[index] = ROCK;
      return false;
    });
  }

  private flood(start: number): void {
    const { parts } = this;
    const width = this.xs.length;
    const end = parts.length - this.xs.length;
    const open = [start];
    for (let index = open.pop(); index !== undefined; index = open.pop()) {
      // The last line of each axis begins no part.
      if (parts[index] !== SEALED || index % width === width - 1 || index >= end) continue;
      parts[index] = HOME;
      open.push(index - width, index + width, index - 1, index + 1);
    }
  }
}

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
