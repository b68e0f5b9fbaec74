// How each level of an LDtk world is entered, and by which openings it is left.
import { cached } from "../../base/cache";
import type { Point } from "../../base/geometry";
import { thingsThat } from "../../level/triggers";
import type { LevelFiles } from "../../level/files";
import { World } from "../../physics/world";
import type { Verdict } from "../../solve/core/report";
import { workOut } from "../../solve/core/work";
import { searchProof } from "../../solve/service/proof-search";
import type { Room } from "../ldtk/project";
import { Unimportable } from "../source";
import { type Bare, type Crossing, crossingsBetween, exitFor, sharedEdge, startAfter } from "./crossings";
import { draftOf } from "./draft";

export interface Passage {
  /** Absent in a level that has a start of its own, or that nothing leads to. */
  readonly entry?: Crossing | undefined;
  readonly exits: readonly Crossing[];
  /** The other ways in, after which it is proven that the level can't be left. */
  readonly deadEnds: readonly Crossing[];
}

export interface Site extends Bare {
  readonly start: Point | undefined;
  readonly files: LevelFiles;
}

/** For each question of which opening leads where. One that is left open counts as a yes. */
const STEPS = 300_000;

export class Rooms {
  private readonly sites = new Map<Room, Site | null>();
  private readonly crossings = new Map<Room, Crossing[]>();
  private readonly entries = new Map<Room, Crossing[]>();
  private depths: Map<Room, number> | undefined;

  constructor(
    private readonly all: readonly Room[],
    private readonly make: (room: Room) => Site,
    /** That of the game file. Of levels that adjoin and have no start, the first takes it. */
    private readonly usualStart: Point | undefined,
  ) {}

  passageOf(room: Room): Passage {
    const site = this.siteOf(room);
    if (!site || this.crossingsOf(room).length === 0) return { exits: [], deadEnds: [] };
    const exits = this.exitsOf(site);
    const entries = site.start ? [] : this.entriesOf(room);
    if (entries.length <= 1) return { entry: entries[0], exits, deadEnds: [] };
    const verdicts = entries.map((entry) => this.verdictOf(site, startAfter(entry, site), exits));
    const best = [verdicts.indexOf("beatable"), verdicts.indexOf("undecided"), 0].find((index) => index >= 0) ?? 0;
    return {
      entry: entries[best],
      exits,
      deadEnds: entries.filter((_, index) => index !== best && verdicts[index] === "impossible"),
    };
  }

  /** A level that can't be read has its own error, and leads nowhere. */
  private siteOf(room: Room): Site | null {
    return cached(this.sites, room, () => {
      try {
        return this.make(room);
      } catch (error) {
        if (error instanceof Unimportable) return null;
        throw error;
      }
    });
  }

  private crossingsOf(room: Room): Crossing[] {
    return cached(this.crossings, room, () =>
      this.all.flatMap((other) => {
        const [one, next] = other !== room && sharedEdge(room, other) ? [this.siteOf(room), this.siteOf(other)] : [];
        return one && next ? crossingsBetween(one, next) : [];
      }),
    );
  }

  /** How many levels lie between it and the first that has a start. */
  private depthOf(room: Room): number {
    if (!this.depths) {
      const depths = (this.depths = new Map<Room, number>());
      for (const root of [...this.all.filter((it) => this.siteOf(it)?.start), ...(this.usualStart ? this.all : [])]) {
        if (depths.has(root)) continue;
        const queue = [root];
        depths.set(root, 0);
        for (const here of queue)
          for (const { to } of this.crossingsOf(here))
            if (!depths.has(to) && queue.push(to)) depths.set(to, (depths.get(here) ?? 0) + 1);
      }
    }
    return this.depths.get(room) ?? Infinity;
  }

  /** The way back wins only where there is no way on, and no goal. */
  private exitsOf({ room, level }: Site): Crossing[] {
    const all = this.crossingsOf(room);
    const onward = all.filter(({ to }) => this.depthOf(to) >= this.depthOf(room));
    return onward.length > 0 || thingsThat(level, "finish").length > 0 ? onward : all;
  }

  /** From the levels before it, as far as those can be left there. If none can, that is their fault and not this one's. */
  private entriesOf(room: Room): Crossing[] {
    return cached(this.entries, room, () => {
      const before = [...new Set(this.crossingsOf(room).map(({ to }) => to))].filter(
        (it) => this.depthOf(it) < this.depthOf(room),
      );
      const all = before.flatMap((it) => this.crossingsOf(it)).filter(({ to }) => to === room);
      const reached = all.length > 1 ? all.filter((crossing) => this.mayReach(crossing)) : all;
      return reached.length > 0 ? reached : all;
    });
  }

  private mayReach(crossing: Crossing): boolean {
    const site = this.siteOf(crossing.from);
    // A goal would end the search before the opening does.
    if (!site || thingsThat(site.level, "finish").length > 0) return true;
    const own = site.start ?? (this.depthOf(site.room) === 0 ? this.usualStart : undefined);
    const starts = own ? [own] : this.entriesOf(site.room).map((entry) => startAfter(entry, site));
    return starts.some((start) => this.verdictOf(site, start, [crossing]) !== "impossible");
  }

  private verdictOf(site: Site, start: Point, exits: readonly Crossing[]): Verdict {
    const { level, text } = draftOf(
      site.built.authored,
      site.files,
      start,
      exits.map((exit) => exitFor(exit, site)),
    );
    const search = searchProof(new World(level, undefined), text, 0);
    for (const work of search.stages.slice(0, 1)) workOut(work, search.effort, STEPS);
    return search.solver.proof.verdict;
  }
}
