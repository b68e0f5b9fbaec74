// A rough map of a level in cells, for guesses: which way the goal lies, and what is to blame. No verdict rests on it.
import FlatQueue from "flatqueue";
import { type Bounds, grow, type Point, union } from "../../../base/geometry";
import type { Terrain } from "../../../games/platformer/terrain";
import type { Flags } from "../../../level/mechanics/player";
import { isFixed, isThere, isWall } from "../../../level/things";
import { does } from "../../../level/triggers";
import type { Feature } from "./level/feature";
import { Features } from "./level/features";
import { isDeadly } from "./level/promises";
import type { Span } from "./level/shapes";
import { Survey } from "./survey";

export const [AIR, HAZARD, DOOR, WALL] = [0, 1, 2, 3];
const TOLLS = [0, 40, 25, 600];
const MOST_CELLS = 250_000;

export class Grid {
  readonly cell: number;
  readonly columns: number;
  readonly kinds: Uint8Array;
  /** In cells, to the nearest that can be stood in. */
  readonly heights: Uint8Array;

  private readonly bounds: Bounds;

  /** Doors are as they are under `flags`. */
  constructor({ terrain, features, effort }: Survey, goals: readonly Bounds[], flags: Flags) {
    const all = grow(goals.reduce(union, terrain.bounds), 0, 4);
    const bounds = (this.bounds = { ...all, left: Math.floor(all.left), bottom: Math.floor(all.bottom) });
    const [width, height] = [bounds.right - bounds.left, bounds.top - bounds.bottom];
    this.cell = Math.max(
      1,
      Math.ceil(Math.sqrt((width * height) / MOST_CELLS)),
      Math.ceil(Math.max(width, height) / MOST_CELLS),
    );
    this.columns = Math.ceil(width / this.cell);
    this.kinds = new Uint8Array(this.columns * Math.ceil(height / this.cell));
    this.heights = new Uint8Array(this.kinds.length).fill(255);
    this.fill(features, flags);
    effort.countLooks(30 * this.kinds.length);
  }

  /** The cost of the cheapest way from any of `sources` to each cell, and the cell before. It stops at the first of `ends`. */
  flood(
    sources: Iterable<number>,
    ends: ReadonlySet<number>,
    isBackward: boolean,
  ): { costs: Float64Array; earlier: Int32Array; end: number | undefined } {
    const { kinds, heights, columns } = this;
    const [costs, earlier] = [new Float64Array(kinds.length).fill(Infinity), new Int32Array(kinds.length).fill(-1)];
    const queue = new FlatQueue<number>();
    for (const index of sources) queue.push(index, (costs[index] = 0));
    const down = isBackward ? columns : -columns;
    let index = queue.pop();
    for (; index !== undefined && !ends.has(index); index = queue.pop()) {
      for (const next of this.around(index)) {
        // A cell costs the more the further it is from a floor, unless it is fallen into.
        const height = next === index + down || kinds[next] === WALL ? 0 : Math.min(30, heights[next] ?? 0);
        const cost =
          (costs[index] ?? 0) +
          1 +
          height * height * (next === index - down ? 1 : 0.5) +
          (TOLLS[kinds[next] ?? AIR] ?? 0);
        if (cost >= (costs[next] ?? 0)) continue;
        costs[next] = cost;
        earlier[next] = index;
        queue.push(next, cost);
      }
    }
    return { costs, earlier, end: index };
  }

  private fill(features: Features, flags: Flags): void {
    const { kinds, heights, cell } = this;
    const supports: number[] = [];
    for (const {
      thing: { kind },
      range,
      bounds,
    } of features.all) {
      const isShut = isWall(kind) && !kind.motion && isThere(kind, flags);
      const type = isShut ? (isFixed(kind) ? WALL : DOOR) : isDeadly(kind) ? HAZARD : AIR;
      if (type !== AIR) for (const index of this.cellsIn(bounds)) kinds[index] = Math.max(kinds[index] ?? AIR, type);
      const above = { ...range, bottom: kind.motion ? range.bottom : range.top, top: range.top + cell };
      for (const index of kind.climbable ? this.cellsIn(range) : kind.solid ? this.cellsIn(above) : [])
        supports.push(index);
    }
    const open = supports.filter((index) => kinds[index] === AIR);
    for (const index of open) heights[index] = 0;
    for (const index of open) {
      for (const next of this.around(index)) {
        if (heights[next] !== 255 || kinds[next] === WALL || (heights[index] ?? 0) > 30) continue;
        heights[next] = (heights[index] ?? 0) + 1;
        open.push(next);
      }
    }
  }

  /** Those whose middles are in `area`, or else the one that holds its own. */
  cellsIn(area: Bounds): number[] {
    const { bounds, cell, columns } = this;
    const range = (from: number, to: number, origin: number, count: number): Span => {
      const [first, last] = [Math.ceil((from - origin) / cell - 0.5), Math.ceil((to - origin) / cell - 0.5) - 1];
      const middle = Math.floor(((from + to) / 2 - origin) / cell);
      return first > last
        ? [Math.max(0, middle), Math.min(count - 1, middle)]
        : [Math.max(0, first), Math.min(count - 1, last)];
    };
    const [[first, last], [lowest, highest]] = [
      range(area.left, area.right, bounds.left, columns),
      range(area.bottom, area.top, bounds.bottom, this.kinds.length / columns),
    ];
    const cells: number[] = [];
    for (let row = lowest; row <= highest; row++)
      for (let column = first; column <= last; column++) cells.push(row * columns + column);
    return cells;
  }

  middleOf(index: number): Point {
    const { bounds, cell, columns } = this;
    return [bounds.left + ((index % columns) + 0.5) * cell, bounds.bottom + (Math.floor(index / columns) + 0.5) * cell];
  }

  private around(index: number): number[] {
    const { columns, kinds } = this;
    const column = index % columns;
    return [
      index - columns,
      index + columns,
      column > 0 ? index - 1 : -1,
      column < columns - 1 ? index + 1 : -1,
    ].filter((next) => next >= 0 && next < kinds.length);
  }
}

/** The finishes, or else the things to collect that `isWanted`, and the side that wins. */
export function goalsOf(
  { terrain, features }: Survey,
  isWanted: (key: string) => boolean,
): { wanted: Feature[]; areas: Bounds[] } {
  const { quota } = terrain;
  const wanted = features.all.filter(
    ({ thing: { kind }, key }) =>
      !isWall(kind) && (quota === Infinity ? does(kind, "finish") : does(kind, "collect") && isWanted(key)),
  );
  return { wanted, areas: [...wanted.map(({ range }) => range), ...sideOf(terrain)] };
}

/** A strip along the side that wins, if one does. */
export function sideOf({ level: { finish }, bounds }: Terrain): Bounds[] {
  if (!finish) return [];
  return [{ ...bounds, [OPPOSITE[finish]]: bounds[finish] + (finish === "left" || finish === "bottom" ? 1 : -1) }];
}

const OPPOSITE = { left: "right", right: "left", top: "bottom", bottom: "top" } as const;
