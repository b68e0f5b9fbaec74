// Groups of places that all lead to each other, and what can still be had from each.
import type { Work } from "../core/work";
import type { MoveGraph, Place, Way } from "./move-graph";

export interface Region {
  readonly places: Place[];
  /** The goals that some way from it takes, sooner or later, as bits. */
  goals: bigint;
  hasExit: boolean;
}

const WAY_LOOKS = 4;

/** The region of each place, by Tarjan's algorithm, which finishes a region after all that it leads to. */
export function* regionsOf(
  { places, searchSpace: { effort } }: MoveGraph,
  isOpen: (way: Way) => boolean,
  bitsOf: (way: Way) => bigint,
): Work<Region[]> {
  const regions: Region[] = [];
  const [order, lowest] = [new Int32Array(places.length), new Int32Array(places.length)];
  const open: Place[] = [];
  const calls: { readonly place: Place; readonly depth: number; next: number }[] = [];
  let count = 0;
  const enter = (place: Place): void => {
    order[place.index] = lowest[place.index] = ++count;
    calls.push({ place, depth: open.push(place) - 1, next: 0 });
  };
  places.slice(0, 1).forEach(enter);
  for (let call = calls.at(-1); call; call = calls.at(-1)) {
    effort.countLooks(WAY_LOOKS);
    if (effort.isPauseDue) yield;
    const { index, ways } = call.place;
    const way = ways[call.next];
    if (way) {
      const to = isOpen(way) ? way.to : undefined;
      if (to && order[to.index] === 0) enter(to);
      else {
        if (to && !regions[to.index]) lowest[index] = Math.min(lowest[index] ?? 0, lowest[to.index] ?? 0);
        call.next++;
      }
      continue;
    }
    calls.pop();
    if (lowest[index] !== order[index]) continue;
    const region: Region = { places: open.splice(call.depth), goals: 0n, hasExit: false };
    for (const place of region.places) regions[place.index] = region;
    for (const leaving of region.places.flatMap((place) => place.ways).filter(isOpen)) {
      const next = leaving.to && regions[leaving.to.index];
      region.hasExit ||= next !== region;
      if (next !== region || leaving.takes.size > 0) region.goals |= bitsOf(leaving) | (next?.goals ?? 0n);
      if (effort.isPauseDue) yield;
    }
  }
  return regions;
}
