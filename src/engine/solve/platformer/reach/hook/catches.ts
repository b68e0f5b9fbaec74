// The swings that a throw may begin. The player flies on while the hook does, so a fast one has passed the hold by then.
import { shift } from "../../../../base/geometry";
import { type Box, copyOf, HAIR, meets, shared, widen } from "../box";
import type { Survey } from "../survey";
import type { Cell } from "./cells";
import { type Chain, fastestAlong, longestOf, offsetOf, type Swing, swingsFrom } from "./chain";
import type { Flights } from "./flights";
import { differenceOf, type Hang, sumOf } from "./hangs";
import { classOf, cutByDrift, cutBySpeed, type Pace, wholeClassOf } from "./pace";
import type { Strike } from "./throws";

interface Caught {
  readonly hang: Hang;
  /** The player, as the hook held. */
  readonly box: Box;
}

/** A cell that is larger than this is far from its holds, and tells speeds apart by half as much. */
const NEAR = 2;

const STRIP = 2;

/** The tame pace is raised by a little more than it must be, so that this seldom happens. */
const SPARE = 1.04;

export class Catches {
  /** No chain is longer. */
  longest = 0;
  private readonly known = new Map<number, { readonly caught: readonly Caught[]; cap: number }>();

  constructor(
    private readonly survey: Survey,
    private readonly flights: Flights,
    private readonly chain: Chain,
    private readonly pace: Pace,
  ) {}

  /** Those that may be too fast to be tame, and haven't been given before. `cap` is as in `Pace.mostSpeedAt`. */
  from(cell: Cell, origin: Box, cap: number): Hang[] {
    const { pace, survey } = this;
    const grain = cell.size > NEAR ? 2 * pace.grain : pace.grain;
    const hangs: Hang[] = [];
    for (const part of cutByDrift(origin, grain).flatMap((box) => cutBySpeed(box, grain))) {
      // A large cell would put the player back by more than the throw takes it on.
      const side = part.leastDrift > 0 ? 1 : part.mostDrift < 0 ? -1 : 0;
      const behind = side > 0 ? part.left - cell.left : side < 0 ? cell.right - part.right : 0;
      const strip = Math.max(STRIP, cell.size / 4);
      const strips = Math.max(0, Math.floor(behind / strip));
      const key = (cell.id * 32 + strips) * 2 ** 20 + classOf(part, grain);
      let known = this.known.get(key);
      survey.effort.countLooks(30);
      if ((known && known.cap >= cap) || !pace.mayHave(part, cap) || part.mostSpeed < -pace.fall) continue;
      if (!known) {
        const grace = part.grace > 0 ? survey.terrain.character.graceTicks : 0;
        const box = copyOf({ ...wholeClassOf(part, grain), ...cell.room, grace });
        box.leastSpeed = Math.max(box.leastSpeed, -pace.fall);
        if (side > 0) box.left = Math.max(box.left, cell.left + strips * strip);
        if (side < 0) box.right = Math.min(box.right, cell.right - strips * strip);
        this.known.set(key, (known = { caught: this.follow(cell, box), cap }));
      }
      known.cap = cap;
      for (const { hang, box } of known.caught) {
        const most = Math.min(pace.fastestIn(box, cap), fastestAlong(hang.swing, box, cap + HAIR));
        const [slowest, fastest] = hang.swing.speed;
        survey.effort.countLooks(30);
        if (most < 0) continue;
        hangs.push({ ...hang, swing: { ...hang.swing, speed: [Math.min(most, slowest), Math.min(most, fastest)] } });
      }
    }
    return hangs;
  }

  private follow({ strikes }: Cell, origin: Box): Caught[] {
    const { flights, pace } = this;
    const grain = 2 * pace.grain;
    const sieve = (box: Box): Box[] => (box.mostDrift - box.leastDrift > 1.75 * grain ? cutByDrift(box, grain) : [box]);
    const last = strikes.reduce((most, { ticks }) => Math.max(most, ticks), 0);
    const caught: Caught[] = [];
    // The hook holds before triggers fire, and the player flies on from after them.
    let boxes = flights.finished(origin);
    for (let tick = 1; tick <= last; tick++) {
      if (tick > 1) boxes = boxes.flatMap((box) => flights.after(box, sieve));
      boxes = merged(boxes.flatMap(sieve), grain);
      for (const strike of strikes)
        for (const box of strike.ticks === tick ? boxes : []) caught.push(...this.latch(strike, box));
    }
    return caught;
  }

  private latch({ anchor: { carrier }, end }: Strike, box: Box): Caught[] {
    const { chain, pace, survey } = this;
    const half = box.condition.height / 2;
    const swings = swingsFrom(shift(differenceOf(box, end), 0, half), box);
    survey.effort.countLooks(60 + 40 * swings.length);
    const caughtIn = (swing: Swing): Caught[] => {
      this.longest = Math.max(this.longest, longestOf(swing));
      // So whatever comes of a swing that has been at rest is tame.
      const afterRest = chain.fastestAfterRest(swing);
      if (afterRest > pace.swing) pace.raiseTo(SPARE * afterRest);
      if (chain.fastestOf(swing) <= pace.swing) return [];
      const offset = shift(offsetOf(swing), 0, -half);
      const around = sumOf(end, offset);
      if (!meets(around, box)) return [];
      const area = shared(around, box);
      return [{ hang: { swing, end: shared(end, differenceOf(area, offset)), area, carrier }, box }];
    };
    return swings.flatMap(caughtIn);
  }
}

function merged(boxes: readonly Box[], grain: number): Box[] {
  const all = new Map<number, Box>();
  for (const box of boxes) {
    const known = all.get(classOf(box, grain)) ?? box;
    widen(known, box);
    known.grace = Math.max(known.grace, box.grace);
    all.set(classOf(box, grain), known);
  }
  return [...all.values()];
}
