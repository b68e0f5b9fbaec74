// Groups of places that all lead to each other, and what can still be had from each.
import { componentsOf } from "../core/components";
import type { Work } from "../core/work";
import type { MoveGraph, Place, Way } from "./move-graph";

export interface Region {
  readonly places: Place[];
  /** The goals that some way from it takes, sooner or later, as bits. */
  goals: bigint;
  hasExit: boolean;
}

/** The region of each place. */
export function* regionsOf(
  { places, searchSpace: { effort } }: MoveGraph,
  isOpen: (way: Way) => boolean,
  bitsOf: (way: Way) => bigint,
): Work<Region[]> {
  const regions: Region[] = [];
  const nextOf = (index: number): number[] =>
    places[index]?.ways.flatMap((way) => (isOpen(way) && way.to ? way.to.index : [])) ?? [];
  for (const group of yield* componentsOf(places.length, nextOf, effort)) {
    const region: Region = { places: group.flatMap((index) => places[index] ?? []), goals: 0n, hasExit: false };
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
