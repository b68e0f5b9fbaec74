// The level in squares, which are the smaller the sooner the hook may hold from them.
import { type Bounds, boundsAt, grow, type Point, shift, union } from "../../../../base/geometry";
import { isFixed } from "../../../../level/things";
import { SKIN } from "../../../../physics/contact";
import { enters, meets, shared, stillIn, without } from "../box";
import type { Condition } from "../conditions";
import { Overflow } from "../level/chart";
import type { Survey } from "../survey";
import { type Strike, Throws } from "./throws";

/** Its bounds are of the player's centre and feet. */
export interface Cell extends Bounds {
  readonly id: number;
  readonly size: number;
  /** The part of it that is within the level's walls. */
  readonly room: Bounds;
  readonly strikes: readonly Strike[];
  /** The size that is fine enough here. */
  readonly fine: number;
  quarters: readonly Cell[] | undefined;
}

export const [SMALLEST, LARGEST] = [1, 32];

const [ROWS, MOST_SQUARES] = [2 ** 22, 20_000];

/** The lines lie between a tile's side and the place that an assist puts the player at, so that this is a step onward. */
const OFFSET = 0.05;

export const cornerOfCells = ({ terrain: { origin } }: Survey, { width }: Condition): Point => [
  origin[0] + width / 2 + OFFSET,
  origin[1] + OFFSET,
];

export class Cells {
  readonly room: Bounds;
  private readonly throws: Throws;
  private readonly squares = new Map<number, Cell>();
  private count = 0;

  constructor(
    private readonly survey: Survey,
    private readonly condition: Condition,
  ) {
    this.room = grow(survey.terrain.walls, SKIN);
    this.throws = new Throws(survey);
  }

  /** Together they hold `area`. None is cut to less than `least`. */
  in(area: Bounds, least: number): Cell[] {
    const found: Cell[] = [];
    for (const square of this.squaresIn(area)) this.partsOf(square, area, least, found);
    return found;
  }

  *squaresIn(area: Bounds): Generator<Cell> {
    const [left, bottom] = cornerOfCells(this.survey, this.condition);
    for (let column = Math.floor((area.left - left) / LARGEST); left + column * LARGEST <= area.right; column++) {
      for (let row = Math.floor((area.bottom - bottom) / LARGEST); bottom + row * LARGEST <= area.top; row++) {
        if (this.squares.size > MOST_SQUARES) throw new Overflow();
        const key = column * ROWS + row;
        const square = this.squares.get(key) ?? this.cellAt(left + column * LARGEST, bottom + row * LARGEST, LARGEST);
        this.squares.set(key, square);
        yield square;
      }
    }
  }

  partsOf(cell: Cell, area: Bounds, least: number, found: Cell[] = []): Cell[] {
    this.survey.effort.countLooks(3);
    if (!isNeeded(cell, area) || !meets(cell, this.room)) return found;
    const { left, bottom, size } = cell;
    if (size <= Math.max(SMALLEST, least, cell.fine)) found.push(cell);
    else {
      const offsets = [0, size / 2];
      cell.quarters ??= offsets.flatMap((x) => offsets.map((y) => this.cellAt(left + x, bottom + y, size / 2)));
      for (const quarter of cell.quarters) this.partsOf(quarter, area, least, found);
    }
    return found;
  }

  /** No throw starts from a player who is in rock. */
  private middlesIn(area: Bounds): Bounds[] {
    const { survey, condition } = this;
    const { solids } = survey.chartOf(condition).near(area, condition);
    const cores = solids.filter(({ feature }) => isFixed(feature.thing.kind)).map(({ core }) => core);
    return without(stillIn(area, condition), cores).map((part) => shift(part, 0, condition.height / 2));
  }

  private cellAt(left: number, bottom: number, size: number): Cell {
    const area = boundsAt(left, bottom, size, size);
    const room = shared(area, this.room);
    const strikes = new Map<string, Strike>();
    let soonest = Infinity;
    for (const origin of meets(area, this.room) ? this.middlesIn(room) : []) {
      for (const { anchor, ticks, end } of [0, -1, 1].flatMap((side) => this.throws.strikesFrom(origin, side))) {
        // Ends that lie about as near as the cell is large are taken together.
        const key = [ticks, anchor.carrier?.id, Math.floor(end.left / size / 2), Math.floor(end.top / size)].join();
        strikes.set(key, { anchor, ticks, end: union(end, strikes.get(key)?.end ?? end) });
        soonest = Math.min(soonest, ticks);
        this.survey.effort.countLooks(60);
      }
    }
    // A wild player gets on by more than a unit in each tick that the hook flies.
    const fine = soonest - 1;
    return { ...area, id: this.count++, size, room, strikes: [...strikes.values()], fine, quarters: undefined };
  }
}

/** A cell that only touches an area holds nothing that the one beside it lacks, and would put the player back. */
function isNeeded(cell: Bounds, area: Bounds): boolean {
  const isFlat = area.left === area.right || area.bottom === area.top;
  return isFlat ? meets(cell, area) : enters(cell, area);
}
