// How fast a swing can get in a level, and how long its chain. One swing after another may gain speed, but only by getting on
// from hold to hold. So tame players are taken to be everywhere, and all that are faster are followed until nothing new comes.
import { grow, NOWHERE, union } from "../../../../base/geometry";
import { startBody } from "../../../../games/platformer/explorer";
import { THROW } from "../../../../games/platformer/moves/throw";
import { NO_FLAGS } from "../../../../level/mechanics/player";
import type { Work } from "../../../core/work";
import { type Box, meets, shared, stillIn, within } from "../box";
import type { Condition } from "../conditions";
import { Overflow } from "../level/chart";
import type { Survey } from "../survey";
import { Catches } from "./catches";
import { type Cell, Cells } from "./cells";
import { Chain } from "./chain";
import { Flights } from "./flights";
import { Hangs } from "./hangs";
import { cutByDrift, cutBySpeed, Pace } from "./pace";
import type { Limits } from "./swings";
import { type Wild, WildTable } from "./wild-table";

/** No tame player gains on the last, so its cells needn't be smaller than this. */
const TAME_CELL = 4;

/** As a share of the tame pace: a swing that has been so slow counts as at rest. */
const REST = 1 / 8;

/** More cells than this that the hook may hold from would take too long. */
const MOST_CELLS = 500;

export class Momentum {
  readonly pace: Pace;
  /** What isn't tame at the end of a tick in flight, and on the tick of letting go. */
  readonly flying: WildTable;
  private readonly released: WildTable;
  private readonly condition: Condition;
  private readonly cells: Cells;
  private readonly flights: Flights;
  private readonly catches: Catches;
  private readonly hangs: Hangs;

  constructor(private readonly survey: Survey) {
    const { level } = survey.terrain;
    const pace = (this.pace = new Pace(survey));
    const chain = new Chain(level.physics.gravity, REST * pace.swing);
    this.condition = survey.conditions.of({ ...startBody(level), gravity: -1, factor: 1 }, NO_FLAGS);
    this.cells = new Cells(survey, this.condition);
    this.flights = new Flights(survey);
    this.flying = new WildTable(survey, this.cells, pace);
    this.released = new WildTable(survey, this.cells, pace, true);
    this.catches = new Catches(survey, this.flights, chain, pace);
    this.hangs = new Hangs(survey, this.condition, chain, pace, this.released);
  }

  /** It throws an `Overflow` where the speed seems to grow without end. */
  *limits(): Work<Limits> {
    const { pace, hangs, released, flying } = this;
    for (let tame = 0; tame < pace.swing || hangs.due.size + released.due.size + flying.due.size > 0;) {
      if (tame < pace.swing) yield* this.throwTame((tame = pace.swing));
      else yield* this.followWild();
    }
    return { longest: this.catches.longest, speeds: hangs.speeds.map((speed) => Math.max(speed, pace.swing)) };
  }

  /** It ends early if the tame pace is raised. */
  private *throwTame(swing: number): Work {
    const { survey, pace, condition } = this;
    const { terrain, features, effort } = survey;
    const hookable = features.all.filter(({ thing }) => thing.kind.hookable);
    const holds = hookable.reduce((all, { range }) => union(all, range), NOWHERE);
    const area = shared(grow(holds, THROW.reach + THROW.size + condition.height), this.cells.room);
    const cells: Cell[] = [];
    for (const square of this.cells.squaresIn(area)) {
      cells.push(...this.cells.partsOf(square, area, TAME_CELL).filter(({ strikes }) => strikes.length > 0));
      if (cells.length > MOST_CELLS) throw new Overflow();
      if (effort.isPauseDue) yield;
    }
    const grain = 2 * pace.grain;
    for (const cell of cells.sort((a, b) => b.size - a.size)) {
      const all = { ...stillIn(cell, condition), leastDrift: -swing, mostDrift: swing };
      for (const box of cutByDrift({ ...all, grace: terrain.character.graceTicks }, grain)) {
        const inAir = cutBySpeed({ ...box, leastSpeed: -pace.fall, mostSpeed: pace.mostSpeedAt(0, swing) }, grain);
        for (const origin of [{ ...box, footing: "floor" as const }, ...inAir]) {
          this.throwFrom(cell, origin, swing, true);
          if (effort.isPauseDue) yield;
        }
      }
      if (pace.swing > swing) return;
    }
  }

  private *followWild(): Work {
    const { hangs, released, flying, flights, pace } = this;
    const { effort } = this.survey;
    for (const key of drained(hangs.due)) {
      hangs.swingOn(key);
      if (effort.isPauseDue) yield;
    }
    for (const { box, cap } of drained(released.due)) {
      for (const end of flights.finished(box)) this.fly(end, cap);
      if (effort.isPauseDue) yield;
    }
    const throwers = new Set<Wild>();
    for (const wild of drained(flying.due)) {
      if (wild.cell.strikes.length > 0) throwers.add(wild);
      this.fly(wild.box, wild.cap);
      if (effort.isPauseDue) yield;
    }
    // The fastest come first, and leave nothing new for most of the others.
    for (const { cell, box, cap } of [...throwers].sort((a, b) => b.cap - a.cap)) {
      if (!pace.isTame(box)) this.throwFrom(cell, box, cap);
      if (effort.isPauseDue) yield;
    }
  }

  private fly(box: Box, cap: number): void {
    const { flights, flying, pace } = this;
    // One who is out of the level has died, or won.
    const inside = this.survey.insideOf(this.condition);
    if (!meets(box, inside)) return;
    for (const end of flights.after(within(box, inside), flying.sieve)) flying.add(end, pace.capAfter(end, cap));
  }

  private throwFrom(cell: Cell, origin: Box, cap: number, isFirst = false): void {
    for (const hang of this.catches.from(cell, origin, cap)) this.hangs.add(hang, isFirst);
  }
}

/** Takes each out in turn, and also those that are added meanwhile. */
function* drained<Item>(items: Set<Item>): Generator<Item> {
  for (const item of items) {
    items.delete(item);
    yield item;
  }
}
