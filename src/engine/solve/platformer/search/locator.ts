// Which places of a graph hold a real state.
import { boundsAt, grow } from "../../../base/geometry";
import type { Explorer } from "../../../games/platformer/explorer";
import type { Flags } from "../../../level/mechanics/player";
import { HAIR, meets } from "../reach/box";
import type { Graph } from "../reach/graph";
import type { Place } from "../reach/place";

const [CELL, ROWS] = [4, 2 ** 24];

/** A place is found by at most this many cells in each direction. */
const MOST_CELLS = 64;

const NONE: readonly Place[] = [];

type Index = Map<number, Place[]>;

export class Locator {
  private readonly indices = new Map<string, Index>();
  private readonly byCondition: Index[] = [];
  private readonly spentFlags = new Map<number, string>();
  private indexed = 0;
  private last: (Pick<Explorer, "flags" | "spent" | "gravity" | "width"> & { index: Index }) | undefined;

  constructor(private readonly graph: Graph) {
    for (const { id, promise } of graph.survey.features.all)
      if (promise?.spentFlag) this.spentFlags.set(id, promise.spentFlag);
  }

  /** Some of these may hold it: `isIn` tells. */
  near(state: Explorer): readonly Place[] {
    const { places } = this.graph;
    for (let place; (place = places[this.indexed]); this.indexed++) this.add(place);
    const { flags, spent, gravity, width } = state;
    let { last } = this;
    if (last?.flags !== flags || last.spent !== spent || last.gravity !== gravity || last.width !== width) {
      const all = [...flags];
      for (let entry = spent; entry && this.spentFlags.size > 0; entry = entry.earlier) {
        const flag = this.spentFlags.get(entry.sensor.id);
        if (flag) all.push(flag);
      }
      last = this.last = { flags, spent, gravity, width, index: this.indexOf(gravity, width, all.sort()) };
    }
    return last.index.get(Math.floor(state.centre / CELL) * ROWS + Math.floor(state.bottom / CELL)) ?? NONE;
  }

  private indexOf(gravity: number, width: number, flags: Flags): Index {
    const key = `${gravity} ${width} ${JSON.stringify(flags)}`;
    const index = this.indices.get(key) ?? new Map<number, Place[]>();
    this.indices.set(key, index);
    return index;
  }

  private add(place: Place): void {
    const { area, condition } = place;
    const index = (this.byCondition[condition.id] ??= this.indexOf(
      condition.gravity,
      condition.width,
      condition.flags,
    ));
    const [first, lowest] = [Math.floor(area.left / CELL), Math.floor(area.bottom / CELL)];
    for (let column = first; column * CELL <= area.right && column < first + MOST_CELLS; column++) {
      for (let row = lowest; row * CELL <= area.top && row < lowest + MOST_CELLS; row++) {
        const cell = index.get(column * ROWS + row);
        if (cell) cell.push(place);
        else index.set(column * ROWS + row, [place]);
      }
    }
  }
}

/** For a place that is `near` the state. */
export function isIn({ area, foothold, condition }: Place, state: Explorer): boolean {
  const { centre, bottom, grounded, isClimbing } = state;
  if (
    centre < area.left ||
    centre > area.right ||
    bottom < area.bottom ||
    bottom > area.top ||
    state.factor > condition.factor
  )
    return false;
  const { hook } = state;
  if (foothold.type === "hook")
    return hook.state === "hooked" && meets(grow(foothold.extent, HAIR), boundsAt(hook.x, hook.y, 0, 0));
  if (hook.state === "hooked" || state.dashing > 0 || foothold.type === "death") return false;
  if (foothold.type === "launch") return Math.abs(state.velocity * state.gravity + foothold.box.mostSpeed) < HAIR;
  if (foothold.type === "wall") return !grounded && state.grace <= 1;
  return foothold.box.footing === "ladder" ? isClimbing : grounded;
}
