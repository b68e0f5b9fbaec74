// One tick of the step for boxes, for a player whose speed matters: it keeps the fast apart from the slow, and knows no
// footholds. Flags are left out, so each tick is played under every set of those that are near.
import { grow } from "../../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../../base/time";
import { type Flags, NO_FLAGS } from "../../../../level/mechanics/player";
import { EVERYWHERE } from "../../../../level/things";
import { type Box, copyOf, HAIR, meets, movedTo, within, without } from "../box";
import { BoxMover } from "../box-mover";
import { BoxStep } from "../box-step";
import type { Foothold } from "../foothold";
import type { Near } from "../level/chart";
import type { Outcomes } from "../outcomes";
import type { Survey } from "../survey";
import { subsetsOf } from "./flags";

/** Parts a box by its drift. It may leave out parts that don't matter. */
export type Sieve = (box: Box) => readonly Box[];

/** In a box that is both fast and slow, the fast would seem to get nowhere. */
class SievingMover extends BoxMover {
  constructor(
    survey: Survey,
    outcomes: Outcomes,
    private readonly sieve: Sieve,
  ) {
    super(survey, outcomes);
  }

  override move(box: Box, near: Near, least: number, most: number, hadFooting: boolean): void {
    for (const part of this.sieve(box)) super.move(part, near, least, most, hadFooting);
  }

  /** Whoever keeps its drift has gone the whole way. Those that an assist or a slope takes further are added apart. */
  protected override mayBeStopped(free: Box, left: number, right: number): void {
    const all = movedTo(free, left, free.bottom, right, free.top);
    if (meets(free, all)) this.goUpOrDown(within(free, all));
    for (const part of this.sieve({ ...all, leastDrift: 0, mostDrift: 0 })) this.goUpOrDown(part);
  }
}

export class Flights implements Outcomes {
  /** The hook is thrown, and holds, before triggers fire. */
  readonly traces = { noteOrigin: (box: Box): void => this.add(box), noteCheckpoint: (): void => undefined };
  private ends: Box[] = [];
  private last: Box | undefined;
  private reached: [Foothold, Box][] = [];
  private readonly hasFlags: boolean;

  constructor(private readonly survey: Survey) {
    this.hasFlags = survey.features.flagsIn(EVERYWHERE).length > 0;
  }

  /** Holds its states after the next tick's move, and at that tick's end. */
  after(box: Box, sieve: Sieve): Box[] {
    const { survey } = this;
    return this.play(box, sieve, (step, from) => {
      for (const part of without(from, survey.chartOf(from.condition).near(from, from.condition).cores)) {
        const starts = [part];
        step.step(part, 0);
        // A tick that begins on a ladder, at a wall or caught by a lift is played from its foothold.
        const start = grow(part, survey.features.mostSlack);
        for (const foothold of new Set(this.reached.map(([foothold]) => foothold))) {
          const { type, wall } = foothold;
          const isLift = type === "rough" && survey.features.mostSlack > 0;
          if ((wall === 0 && type !== "ladder" && !isLift) || !meets(foothold.box, start)) continue;
          const held = this.partOf(foothold, { ...part, ...start });
          starts.push(held);
          step.step(held, wall);
        }
        this.settle(step, starts);
      }
    });
  }

  /** The same for the rest of this tick, in which guards shove and triggers fire. */
  finished(box: Box): Box[] {
    return this.play(
      box,
      (part) => [part],
      (step, from) => {
        step.finish(from);
        this.settle(step, []);
      },
    );
  }

  add(box: Box): void {
    if (box !== this.last) this.ends.push(copyOf(box));
    this.last = box;
  }

  reach(footholds: readonly Foothold[], from: Box): void {
    for (const foothold of footholds) this.reached.push([foothold, from]);
  }

  take(): void {
    // What is touched is for the graph to say.
  }

  private play(box: Box, sieve: Sieve, visit: (step: BoxStep, from: Box) => void): Box[] {
    const { survey } = this;
    survey.effort.countLooks(100);
    this.ends = [];
    for (const flags of this.flagsNear(box)) {
      const from = copyOf(box);
      if (flags.length > 0) from.condition = survey.conditions.of(box.condition, flags);
      visit(new BoxStep(survey, this, new SievingMover(survey, this, sieve)), from);
    }
    // With nothing used up, each can do all that it could.
    for (const end of this.ends) {
      end.condition = box.condition;
      end.airJumps = end.dashing = 0;
      end.hasDashed = false;
      end.isJumping = true;
    }
    return this.ends;
  }

  /** Those that it may feel, with much to spare. */
  private flagsNear(box: Box): Flags[] {
    if (!this.hasFlags) return [NO_FLAGS];
    const { features, terrain } = this.survey;
    const { player, physics } = terrain.level;
    const own = Math.max(box.mostDrift, -box.leastDrift, box.mostSpeed, -box.leastSpeed);
    const fastest = Math.max(own, physics.jump, physics.fastestFall, physics.wallPush) + player.speed;
    const way = player.dash + fastest / TICKS_PER_SECOND + features.mostSlack + 1;
    return subsetsOf(features.flagsIn(features.felt(grow(box, 4 * way), box.condition)));
  }

  /** Adds those that end their tick on a foothold. A death ends the speed, and the throw. */
  private settle(step: BoxStep, starts: readonly Box[]): void {
    const shoves = new Set<Foothold>();
    for (const [foothold, from] of this.reached) {
      const { type } = foothold;
      if (type === "shove" && !shoves.has(foothold)) step.finish(foothold.box);
      if (type === "shove") shoves.add(foothold);
      else if (type === "launch") this.add(from);
      else if (type === "ladder" && !starts.includes(from) && meets(foothold.box, grow(from, HAIR)))
        this.add(this.partOf(foothold, from));
    }
    this.reached = [];
  }

  private partOf({ box }: Foothold, from: Box): Box {
    const speed = box.footing === "none" ? -Infinity : this.survey.footholds.topSpeed(from.condition);
    const part = within(box, grow(from, HAIR));
    part.leastDrift = Math.min(from.leastDrift, -speed);
    part.mostDrift = Math.max(from.mostDrift, speed);
    part.condition = from.condition;
    return part;
  }
}
