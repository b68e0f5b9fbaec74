// What may still be had from each place of a complete graph. Whatever it denies is proven, as the graph holds every run.
import type { Explorer } from "../../games/platformer/explorer";
import { isWall } from "../../level/things";
import { does } from "../../level/triggers";
import { componentsOf } from "../core/components";
import type { Work } from "../core/work";
import type { Graph } from "./reach/graph";
import type { Place } from "./reach/place";
import type { Take } from "./search/distances";

export class Prospects {
  /** What a win needs: one bit for a finish, or else one for each thing to collect. */
  readonly all: bigint;
  private readonly bits = new Map<string, bigint>();
  private readonly byId = new Map<number, bigint>();
  private readonly groups: (readonly Place[])[] = [];
  private after: readonly bigint[] = [];

  constructor(private readonly graph: Graph) {
    const { terrain, features } = graph.survey;
    const wanted =
      terrain.quota === Infinity
        ? []
        : features.all.filter(({ thing: { kind } }) => !isWall(kind) && does(kind, "collect"));
    for (const { key, id } of wanted) {
      const bit = this.bits.get(key) ?? 1n << BigInt(this.bits.size);
      this.bits.set(key, bit);
      this.byId.set(id, bit);
    }
    this.all = (1n << BigInt(Math.max(1, this.bits.size))) - 1n;
  }

  bitOf({ key, wins }: Take): bigint {
    return wins ? this.all : (this.bits.get(key) ?? 0n);
  }

  /** What a run has yet to get. */
  neededBy({ spent }: Explorer): bigint {
    let needed = this.all;
    for (let entry = spent; entry; entry = entry.earlier) needed &= ~(this.byId.get(entry.sensor.id) ?? 0n);
    return needed;
  }

  offers(place: Place, needed: bigint): boolean {
    return ((this.after[place.index] ?? this.all) & needed) === needed;
  }

  /** The places that it leads to, and that lead back to it. */
  groupOf({ index }: Place): readonly Place[] {
    return this.groups[index] ?? [];
  }

  *work(): Work {
    const { places, survey } = this.graph;
    const after: bigint[] = [];
    const groups = yield* componentsOf(
      places.length,
      (index) => places[index]?.edges.map(({ to }) => to.index) ?? [],
      survey.effort,
    );
    for (const group of groups) {
      let bits = 0n;
      const members = group.flatMap((index) => places[index] ?? []);
      for (const { foothold, edges, spread } of members) {
        if (foothold.type === "hook") bits = this.all;
        for (const take of spread?.takes ?? []) bits |= this.bitOf(take);
        for (const { to } of edges) if (bits !== this.all) bits |= after[to.index] ?? 0n;
        survey.effort.countLooks(4 * edges.length);
        if (survey.effort.isPauseDue) yield;
      }
      for (const index of group) [after[index], this.groups[index]] = [bits, members];
    }
    this.after = after;
  }

  /** The keys of two things to collect, of which each is out of reach once the player has gone for the other. */
  *findRivals(): Work<[string, string] | undefined> {
    const { places, survey } = this.graph;
    // The hook may hold after the player has left the place that it was thrown from.
    if (this.graph.isOpenEnded || this.graph.swings) return undefined;
    const along = new Map<string, bigint>();
    for (const { index, spread } of places) {
      for (const { key } of spread?.takes ?? [])
        if (this.bits.has(key)) along.set(key, (along.get(key) ?? 0n) | (this.after[index] ?? 0n));
    }
    const choosy = [...along].filter(([, bits]) => bits !== this.all);
    for (const [key, bits] of choosy) {
      const own = this.bits.get(key) ?? 0n;
      const rival = choosy.find(([other, its]) => !(its & own) && !(bits & (this.bits.get(other) ?? 0n)));
      if (rival) return [key, rival[0]];
      survey.effort.countLooks(10 * choosy.length);
      if (survey.effort.isPauseDue) yield;
    }
    return undefined;
  }
}

/** A complete graph, and what follows from it. */
export interface Bound {
  readonly graph: Graph;
  readonly prospects: Prospects;
  /** The keys of two things to collect that exclude each other. */
  readonly rivals: readonly [string, string] | undefined;
  readonly deniesWin: boolean;
}

/** Nothing, if the graph overflows. */
export function* boundOf(graph: Graph, prospects = new Prospects(graph)): Work<Bound | undefined> {
  yield* graph.explore();
  if (!graph.isComplete) return undefined;
  yield* prospects.work();
  const isOffered = graph.places.slice(0, 1).some((start) => prospects.offers(start, prospects.all));
  const rivals = isOffered ? yield* prospects.findRivals() : undefined;
  return {
    graph,
    prospects,
    rivals,
    deniesWin: !isOffered || rivals !== undefined,
  };
}
