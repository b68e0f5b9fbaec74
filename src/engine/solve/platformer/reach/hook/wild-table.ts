// The states that aren't tame, by cell and speed. Boxes are rounded outward, so that there are only so many.
import { type Box, covers, holds, meets, movedTo, widen, within } from "../box";
import { Overflow } from "../level/chart";
import type { Survey } from "../survey";
import { type Cell, type Cells, LARGEST, SMALLEST } from "./cells";
import { classOf, cutByDrift, cutBySpeed, type Pace } from "./pace";

export interface Wild {
  readonly cell: Cell;
  readonly box: Box;
  /** As in `Pace.mostSpeedAt`. Rounding doesn't add to it, as it does to a box. */
  cap: number;
}

const MOST_BOXES = 200_000;

const down = (value: number, grain: number): number => Math.floor(value / grain) * grain;
const up = (value: number, grain: number): number => Math.ceil(value / grain) * grain;

export class WildTable {
  readonly due = new Set<Wild>();
  readonly all = new Map<number, Wild[]>();
  /** Nothing that acts on a player is near this height or above it, so all that is higher fares alike. */
  readonly sky: number;
  private count = 0;

  /** One that `isLoose` cuts no box into cells much smaller than itself. */
  constructor(
    private readonly survey: Survey,
    private readonly cells: Cells,
    private readonly pace: Pace,
    private readonly isLoose = false,
  ) {
    const acting = survey.features.all.filter(
      ({ thing: { kind }, isDevice, creature }) => kind.solid || kind.climbable || kind.liquid || isDevice || creature,
    );
    this.sky = acting.reduce((top, { range }) => Math.max(top, range.top), 0) + LARGEST / 2;
  }

  /** The parts of `box` that may be wild. */
  readonly sieve = (box: Box): Box[] =>
    this.pace.isTame(box) ? [] : cutByDrift(box, this.pace.grain).filter((part) => !this.pace.isTame(part));

  add(given: Box, cap: number): void {
    const { survey, pace, sky } = this;
    pace.mustBeBounded(cap);
    const box = this.underSky(given);
    const parts = this.sieve(box)
      .flatMap((part) => cutBySpeed(part, pace.grain))
      .filter((part) => !pace.isTame(part) && pace.mayHave(part, cap));
    survey.effort.countLooks(20 + 30 * parts.length);
    if (parts.length === 0) return;
    const least = this.isLoose ? Math.max(box.right - box.left, Math.min(box.top, sky) - box.bottom) : SMALLEST;
    for (const cell of this.cells.in(box, least))
      for (const part of parts) this.addTo(cell, part, pace.capOf(part, cap));
  }

  /** What is above the sky is at every height just over it, from where no tick falls all the way back. */
  private underSky(box: Box): Box {
    const { sky } = this;
    return box.top > sky ? movedTo(box, box.left, Math.min(box.bottom, sky), box.right, sky + LARGEST / 2) : box;
  }

  private addTo(cell: Cell, part: Box, cap: number): void {
    const key = cell.id * 2 ** 20 + classOf(part, this.pace.grain);
    const known = this.all.get(key) ?? [];
    const whole = this.rounded(part, cell);
    this.survey.effort.countLooks(24 + 2 * known.length);
    if (!meets(whole, cell.room)) return;
    const box = within(whole, cell.room);
    if (known.some((other) => other.cap >= cap && other.box.grace >= box.grace && covers(other.box, box))) return;
    // To merge a fast box with one that lies behind it would put it back, where it could gain speed again.
    const twin = known.find((other) => holds(box, other.box) && holds(other.box, box));
    const wild = twin ?? { cell, box, cap };
    widen(wild.box, box);
    wild.box.grace = Math.max(wild.box.grace, box.grace);
    wild.cap = Math.max(wild.cap, cap);
    if (!twin) this.all.set(key, [...known, wild]);
    if (!twin && ++this.count > MOST_BOXES) throw new Overflow();
    this.due.add(wild);
  }

  /** It fills the cell, but for what lies behind it. */
  private rounded(box: Box, cell: Cell): Box {
    const { grain, thrown } = this.pace;
    const behind = (way: number, isLeft: boolean): number => (isLeft ? Math.max(0, down(way, SMALLEST)) : 0);
    const whole = movedTo(
      box,
      cell.left + behind(box.left - cell.left, box.leastDrift > 0),
      cell.bottom + behind(box.bottom - cell.bottom, box.leastSpeed > thrown),
      cell.right - behind(cell.right - box.right, box.mostDrift < 0),
      cell.top,
    );
    whole.leastDrift = down(box.leastDrift, box.leastDrift < 0 ? grain / 2 : grain);
    whole.mostDrift = up(box.mostDrift, box.mostDrift > 0 ? grain / 2 : grain);
    whole.leastSpeed = down(box.leastSpeed, cell.strikes.length > 0 ? grain / 4 : grain);
    whole.mostSpeed = up(box.mostSpeed, box.mostSpeed > 0 ? grain / 2 : grain);
    return whole;
  }
}
