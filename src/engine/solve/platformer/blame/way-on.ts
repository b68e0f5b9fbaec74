// The way that a level's author most likely meant to lead on from all that can be reached. It only chooses what to blame.
import FlatQueue from "flatqueue";
import { type Bounds, grow, type Point, union } from "../../../base/geometry";
import { NO_FLAGS } from "../../../level/mechanics/player";
import { isFixed, isThere, isWall } from "../../../level/things";
import { Graph, type Place } from "../reach/graph";
import { isDeadly } from "../reach/promises";
import type { Span } from "../reach/shapes";

export interface Stretch {
  /** The place that it starts from, and the middle of each cell from there to the first that tells. */
  readonly from: Place;
  readonly points: readonly Point[];
  readonly endsAt: "door" | "wall" | "floor" | "goal";
}

const [AIR, HAZARD, DOOR, WALL] = [0, 1, 2, 3];
const TOLLS = [0, 40, 25, 600];
const MOST_CELLS = 250_000;

class Grid {
  readonly cell: number;
  readonly columns: number;
  readonly kinds: Uint8Array;
  /** In cells, to the nearest that can be stood in. */
  readonly heights: Uint8Array;

  constructor(readonly bounds: Bounds) {
    const [width, height] = [bounds.right - bounds.left, bounds.top - bounds.bottom];
    this.cell = Math.max(
      1,
      Math.ceil(Math.sqrt((width * height) / MOST_CELLS)),
      Math.ceil(Math.max(width, height) / MOST_CELLS),
    );
    this.columns = Math.ceil(width / this.cell);
    this.kinds = new Uint8Array(this.columns * Math.ceil(height / this.cell));
    this.heights = new Uint8Array(this.kinds.length).fill(255);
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

  /** The one below comes first. */
  around(index: number): number[] {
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

/** The cheapest, where a cell costs the more the further it is from a floor. */
export function wayOn({ places, survey }: Graph, goals: readonly Bounds[]): Stretch | undefined {
  const { features, terrain } = survey;
  const { flags } = places.reduce(
    (most, { condition }) => (condition.flags.length > most.flags.length ? condition : most),
    { flags: NO_FLAGS },
  );
  const all = grow(goals.reduce(union, terrain.bounds), 0, 4);
  const grid = new Grid({ ...all, left: Math.floor(all.left), bottom: Math.floor(all.bottom) });
  const { kinds, heights, cell, columns } = grid;
  const supports: number[] = [];
  for (const {
    thing: { kind },
    range,
    bounds,
  } of features.all) {
    const isShut = isWall(kind) && !kind.motion && isThere(kind, flags);
    const type = isShut ? (isFixed(kind) ? WALL : DOOR) : isDeadly(kind) ? HAZARD : AIR;
    if (type !== AIR) for (const index of grid.cellsIn(bounds)) kinds[index] = Math.max(kinds[index] ?? AIR, type);
    const above = { ...range, bottom: kind.motion ? range.bottom : range.top, top: range.top + cell };
    for (const index of kind.climbable ? grid.cellsIn(range) : kind.solid ? grid.cellsIn(above) : [])
      supports.push(index);
  }
  const open = supports.filter((index) => kinds[index] === AIR);
  for (const index of open) heights[index] = 0;
  for (const index of open) {
    for (const next of grid.around(index)) {
      if (heights[next] !== 255 || kinds[next] === WALL || (heights[index] ?? 0) > 30) continue;
      heights[next] = (heights[index] ?? 0) + 1;
      open.push(next);
    }
  }

  const [costs, earlier] = [new Float64Array(kinds.length).fill(Infinity), new Int32Array(kinds.length).fill(-1)];
  const [queue, sources] = [new FlatQueue<number>(), new Map<number, Place>()];
  const stands = places.filter(
    ({ foothold, condition }) => foothold.box.footing !== "none" && foothold.type !== "point" && condition.gravity < 0,
  );
  for (const place of stands.length > 0 ? stands : places) {
    for (const index of grid.cellsIn({ ...place.area, bottom: place.area.bottom + 0.1, top: place.area.top + 0.6 })) {
      if (kinds[index] === WALL && stands.length > 0) continue;
      if (sources.get(index)?.foothold.type !== "floor") sources.set(index, place);
      if (costs[index] !== 0) queue.push(index, (costs[index] = 0));
    }
  }
  const ends = new Set(goals.flatMap((goal) => grid.cellsIn(goal)));
  survey.effort.countLooks(20 * kinds.length);
  let index = queue.pop();
  for (; index !== undefined && !ends.has(index); index = queue.pop()) {
    for (const next of grid.around(index)) {
      const height = next === index - columns ? 0 : Math.min(30, heights[next] ?? 0);
      const cost =
        (costs[index] ?? 0) +
        1 +
        (kinds[next] === WALL ? 0 : height * height * (next === index + columns ? 1 : 0.5)) +
        (TOLLS[kinds[next] ?? AIR] ?? 0);
      if (cost >= (costs[next] ?? 0)) continue;
      [costs[next], earlier[next]] = [cost, index];
      queue.push(next, cost);
    }
  }
  const cells: number[] = [];
  for (let at = index ?? -1; at >= 0; at = earlier[at] ?? -1) cells.unshift(at);
  const from = sources.get(cells[0] ?? -1);
  const telling = cells.findIndex((at, step) => step > 0 && ((kinds[at] ?? AIR) >= DOOR || heights[at] === 0));
  const last = kinds[cells[telling] ?? -1];
  const endsAt = last === undefined ? "goal" : last === DOOR ? "door" : last === WALL ? "wall" : "floor";
  return (
    from && {
      from,
      points: cells.slice(0, telling < 0 ? undefined : telling + 1).map((at) => grid.middleOf(at)),
      endsAt,
    }
  );
}
