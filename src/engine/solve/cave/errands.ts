// The two uses of a roamer: to add ways to the atlas, and to play the whole cave from its start.
import { movesPlayer } from "../../cave/cave";
import { startExplorer } from "../../cave/explorer";
import { boxOf } from "../../physics/body";
import type { Work } from "../work";
import type { Atlas, Place } from "./atlas";
import { hasFooting, LONG, Pilot, type Site } from "./pilot";
import { regionsOf, type Region } from "./regions";
import { Roamer, type Lure } from "./roamer";

/** It sets off from any place at any time, so it gets as far in a large cave as in a small one. */
export class Scout {
  readonly roamer: Roamer<Place>;
  private regions: readonly Region[] = [];
  private placeCount = 0;

  constructor(private readonly atlas: Atlas) {
    const { site } = atlas;
    this.roamer = new Roamer(site, {
      longestPlay: 150,
      wait(pilot, tick) {
        // The tour does the waiting, if the way turns out to need it.
        if (pilot.log === undefined && hasFooting(pilot.state)) pilot.state.tick = tick;
        else pilot.hold(0, Math.min(tick - pilot.state.tick, LONG));
      },
      // Nobody can wait where a creature would send it back or throw it up.
      isOver: ({ state }) =>
        !site.hasTraffic || !site.fliersIn(boxOf(state)).some(({ thing: { kind } }) => movesPlayer(kind)),
      end: (pilot, from) => {
        if (pilot.state.outcome !== "won" && !hasFooting(pilot.state)) return;
        const home = this.regions[from.index];
        atlas.arrive(from, pilot, (to) => !home || this.regions[to.index] !== home);
      },
    });
  }

  /** For about `steps`, or until it has taken one of the `wanted` goals that no way took before. */
  *search(steps: number, lures: readonly Lure[], wanted: ReadonlySet<number>): Work {
    const { atlas, roamer } = this;
    const { size } = atlas.taken;
    this.regions = yield* regionsOf(
      atlas,
      ({ failures }) => failures === 0,
      () => 0n,
    );
    yield* roamer.aim(lures, wanted);
    for (const place of atlas.places.slice(this.placeCount)) {
      roamer.add(atlas.pilotAt(place), place);
      this.placeCount++;
      if (atlas.site.effort.isPauseDue) yield;
    }
    yield* roamer.roam(steps, () => atlas.taken.size > size);
  }
}

/** It needs no place of rest, and no move that plays the same twice. */
export class Gambler {
  readonly roamer: Roamer<undefined>;
  private winner: Pilot | undefined;
  private hasStarted = false;

  constructor(private readonly site: Site) {
    this.roamer = new Roamer(site, {
      longestPlay: 60,
      wait: (pilot, tick) => pilot.hold(0, Math.min(tick - pilot.state.tick, LONG)),
      isOver: () => false,
      end: (pilot) => {
        if (pilot.state.outcome === "won") this.winner = pilot;
      },
    });
  }

  /** For about `steps`. Gives the run that has won, if one has. */
  *search(steps: number, lures: readonly Lure[], wanted: ReadonlySet<number>): Work<Pilot | undefined> {
    const { site, roamer } = this;
    if (!this.hasStarted) {
      yield* roamer.aim(lures, wanted);
      roamer.add(new Pilot(site, startExplorer(site.world.level)), undefined);
      this.hasStarted = true;
    }
    yield* roamer.roam(steps, () => this.winner !== undefined);
    return this.winner;
  }
}
