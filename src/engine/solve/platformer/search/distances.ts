// How far each place of a graph is from a goal, where a hard jump counts for more than two easy ones.
import FlatQueue from "flatqueue";
import type { Level } from "../../../level/level";
import type { Work } from "../../core/work";
import type { Foothold } from "../reach/foothold";
import { Graph } from "../reach/graph";
import type { Edge, Place } from "../reach/place";
import type { Arrival, Spread } from "../reach/spread";

export type Take = Spread["takes"][number];

/** What a search is after. */
export interface Quest {
  wants(take: Take, from: Place): boolean;
  endsIn(place: Place): boolean;
  /** A place that it must keep out of. */
  shuns?(place: Place): boolean;
}

const TOLLS: Readonly<Record<Foothold["type"], number>> = {
  point: 0,
  floor: 1,
  ladder: 0.6,
  rough: 1.5,
  wall: 2,
  launch: 1,
  shove: 10,
  death: 10,
  hook: 3,
  swing: 3,
};

export function costOf(
  { area: from, condition }: Place,
  { area: to, via }: Arrival,
  type: Foothold["type"],
  { player, physics }: Level,
): number {
  const height = Math.max(0.1, Math.min(100, physics.jump ** 2 / (2 * physics.gravity) || 0));
  const length = Math.max(0.1, Math.min(100, (2 * player.speed * physics.jump) / physics.gravity || 0));
  const gap = Math.max(0, to.left - from.right, from.left - to.right) / length;
  const rise = Math.max(0, condition.gravity < 0 ? to.bottom - from.top : from.bottom - to.top) / height;
  const way = Math.abs(to.left + to.right - from.left - from.right) / 32;
  const isSliver = type === "floor" && to.right - to.left < 0.01;
  return (isSliver ? 20 : 0) + TOLLS[type] + way + 3 * Math.min(3, gap + rise * rise) ** 2 + (via ? 1 : 0);
}

/** By Dijkstra's algorithm, backward. While the graph lacks a goal, a place that has yet to be followed may lead to one. */
export function* distancesIn(graph: Graph, quest: Quest): Work<Float64Array> {
  const { places, survey } = graph;
  const { level } = survey.terrain;
  const distances = new Float64Array(places.length).fill(Infinity);
  const sources = places.map((): (readonly [Place, Edge])[] => []);
  const queue = new FlatQueue<number>();
  const offer = ({ index }: Place, distance: number): void => {
    if (distance >= (distances[index] ?? 0)) return;
    distances[index] = distance;
    queue.push(index, distance);
  };
  for (const place of places) {
    if (quest.shuns?.(place)) continue;
    for (const edge of place.edges) sources[edge.to.index]?.push([place, edge]);
    if (quest.endsIn(place)) offer(place, 0);
    else if (!place.spread) offer(place, (graph.hasGoals ? 1000 : 30) + graph.guessAt(place) / 4);
    for (const take of place.spread?.takes ?? [])
      if (quest.wants(take, place)) offer(place, costOf(place, take, "floor", level));
    survey.effort.countLooks(10 + 2 * place.edges.length);
    if (survey.effort.isPauseDue) yield;
  }
  for (let distance; (distance = queue.peekValue()) !== undefined;) {
    const index = queue.pop() ?? 0;
    if (distance > (distances[index] ?? 0)) continue;
    for (const [from, edge] of sources[index] ?? [])
      offer(from, distance + costOf(from, edge, edge.to.foothold.type, level));
    survey.effort.countLooks(10 + 3 * (sources[index]?.length ?? 0));
    if (survey.effort.isPauseDue) yield;
  }
  // A place that has yet to be followed is most likely about as far as those that lead to it.
  for (const { index, spread } of graph.isComplete ? [] : places) {
    for (const [from] of spread ? [] : (sources[index] ?? []))
      distances[index] = Math.min(distances[index] ?? 0, (distances[from.index] ?? 0) + 3);
  }
  return distances;
}
