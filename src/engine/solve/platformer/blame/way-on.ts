// The way that a level's author most likely meant to lead on from all that can be reached. It only chooses what to blame.
import type { Bounds, Point } from "../../../base/geometry";
import { NO_FLAGS } from "../../../level/mechanics/player";
import { Graph } from "../reach/graph";
import { AIR, DOOR, Grid, WALL } from "../reach/grid";
import type { Place } from "../reach/place";

export interface Stretch {
  /** The place that it starts from, and the middle of each cell from there to the first that tells. */
  readonly from: Place;
  readonly points: readonly Point[];
  readonly endsAt: "door" | "wall" | "floor" | "goal";
}

export function wayOn({ places, survey }: Graph, goals: readonly Bounds[]): Stretch | undefined {
  const { flags } = places.reduce(
    (most, { condition }) => (condition.flags.length > most.flags.length ? condition : most),
    { flags: NO_FLAGS },
  );
  const grid = new Grid(survey, goals, flags);
  const { kinds, heights } = grid;
  const sources = new Map<number, Place>();
  const stands = places.filter(
    ({ foothold, condition }) => foothold.box.footing !== "none" && foothold.type !== "point" && condition.gravity < 0,
  );
  for (const place of stands.length > 0 ? stands : places) {
    for (const index of grid.cellsIn({ ...place.area, bottom: place.area.bottom + 0.1, top: place.area.top + 0.6 })) {
      if (kinds[index] === WALL && stands.length > 0) continue;
      if (sources.get(index)?.foothold.type !== "floor") sources.set(index, place);
    }
  }
  const { earlier, end } = grid.flood(sources.keys(), new Set(goals.flatMap((goal) => grid.cellsIn(goal))), false);
  const cells: number[] = [];
  for (let at = end ?? -1; at >= 0; at = earlier[at] ?? -1) cells.unshift(at);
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
