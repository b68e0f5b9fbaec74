// The two uses of a random search: to add ways to the graph, and to play the whole cave from its start.
import { movesPlayer } from "../../games/platformer/terrain";
import { boxOf } from "../../physics/body";
import type { Work } from "../core/work";
import type { MoveGraph, Place } from "./move-graph";
import { hasFooting, LONG, Playthrough, type CaveSpace } from "./playthrough";
import { RandomSearch, type Target } from "./random-search";
import { regionsOf, type Region } from "./regions";

/** It sets off from any place at any time, so it gets as far in a large cave as in a small one. */
export class WayFinder {
  readonly randomSearch: RandomSearch<Place>;
  private regions: readonly Region[] = [];
  private placeCount = 0;

  constructor(private readonly graph: MoveGraph) {
    const { searchSpace } = graph;
    this.randomSearch = new RandomSearch(searchSpace, {
      longestPlay: 150,
      wait(playthrough, tick) {
        // The tour does the waiting, if the way turns out to need it.
        if (playthrough.log === undefined && hasFooting(playthrough.state)) playthrough.state.tick = tick;
        else playthrough.hold(0, Math.min(tick - playthrough.state.tick, LONG));
      },
      // Nobody can wait where a creature would send it back or throw it up.
      isOver: ({ state }) =>
        !searchSpace.hasTraffic || !searchSpace.fliersIn(boxOf(state)).some(({ thing: { kind } }) => movesPlayer(kind)),
      end: (playthrough, from) => {
        if (playthrough.state.outcome !== "won" && !hasFooting(playthrough.state)) return;
        const home = this.regions[from.index];
        graph.arrive(from, playthrough, (to) => !home || this.regions[to.index] !== home);
      },
    });
  }

  /** For about `steps`, or until it has taken one of the `wanted` goals that no way took before. */
  *search(steps: number, targets: readonly Target[], wanted: ReadonlySet<number>): Work {
    const { graph, randomSearch } = this;
    const { size } = graph.taken;
    this.regions = yield* regionsOf(
      graph,
      ({ failures }) => failures === 0,
      () => 0n,
    );
    yield* randomSearch.aim(targets, wanted);
    for (const place of graph.places.slice(this.placeCount)) {
      randomSearch.add(graph.startAt(place), place);
      this.placeCount++;
      if (graph.searchSpace.effort.isPauseDue) yield;
    }
    yield* randomSearch.roam(steps, () => graph.taken.size > size);
  }
}

/** It needs no place of rest, and no move that plays the same twice. */
export class WinFinder {
  readonly randomSearch: RandomSearch<undefined>;
  private winner: Playthrough | undefined;
  private hasStarted = false;

  constructor(private readonly searchSpace: CaveSpace) {
    this.randomSearch = new RandomSearch(searchSpace, {
      longestPlay: 60,
      wait: (playthrough, tick) => playthrough.hold(0, Math.min(tick - playthrough.state.tick, LONG)),
      isOver: () => false,
      end: (playthrough) => {
        if (playthrough.state.outcome === "won") this.winner = playthrough;
      },
    });
  }

  /** For about `steps`. Gives the run that has won, if one has. */
  *search(steps: number, targets: readonly Target[], wanted: ReadonlySet<number>): Work<Playthrough | undefined> {
    const { searchSpace, randomSearch } = this;
    if (!this.hasStarted) {
      yield* randomSearch.aim(targets, wanted);
      randomSearch.add(new Playthrough(searchSpace, searchSpace.start()), undefined);
      this.hasStarted = true;
    }
    yield* randomSearch.roam(steps, () => this.winner !== undefined);
    return this.winner;
  }
}
