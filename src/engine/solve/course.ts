// A level as the searches see it: runs that branch, and what of a run's past still matters.
import type { Level } from "../level/level";
import type { World } from "../physics/world";
import { startRunner, type Runner } from "../runner/runner";
import { step } from "../runner/step";
import { Effort } from "./work";

interface Press {
  readonly tick: number;
  readonly count: number;
  readonly earlier: Press | undefined;
}

/**
 * A state, and the presses that led to it. A search presses only on a tick that uses the press up: one that waits in the
 * buffer does nothing until then, so no state is missed, and the buffer is always empty.
 */
export interface Run extends Runner {
  presses: Press | undefined;
}

export const pressCount = ({ presses }: Run): number => presses?.count ?? 0;

/** Of the tick that has just been played. */
export function notePress(run: Run): void {
  run.presses = { tick: run.tick, count: pressCount(run) + 1, earlier: run.presses };
}

export function pressesOf(run: Run): number[] {
  const ticks: number[] = [];
  for (let press = run.presses; press; press = press.earlier) ticks.push(press.tick);
  return ticks.reverse();
}

export class Course {
  readonly effort = new Effort();
  readonly level: Level;
  readonly start: Run;
  /** Whether a run is proven to lose. Until the ranges have been worked out, none is. */
  isHopeless: (run: Run) => boolean = () => false;
  /** The furthest that the player's box can reach from its centre, as a portal can only make it smaller. */
  readonly halfWidth: number;
  /** With no gravity and no end, a run past this would go on for ever. */
  private readonly lastX: number;

  constructor(readonly world: World) {
    const level = (this.level = world.level);
    this.start = copyOf(startRunner(level));
    this.halfWidth = level.player.kind.size[0] / 2;
    this.lastX = level.end || level.physics.gravity > 0 ? Infinity : level.bounds.right + this.halfWidth;
  }

  /** The run one tick later. */
  next(before: Run, presses: boolean, world = this.world, bottom = before.bottom): Run {
    const [run, { looks }] = [copyOf(before, bottom), world.surroundings];
    step(world, run, presses ? "pressed" : "up");
    this.effort.count(world.surroundings.looks - looks);
    if (presses) notePress(run);
    if (run.outcome === "running" && this.isAdrift(run)) run.outcome = "died";
    return run;
  }

  isAdrift({ centre }: Run): boolean {
    return centre > this.lastX;
  }

  /** Whether a trigger that has fired may still be touched. */
  remembers({ latched, spent, centre }: Run): boolean {
    return latched.length > 0 || (spent !== undefined && spent.reach > centre - this.halfWidth);
  }

  /** Names those triggers. */
  memoryOf(run: Run): string {
    let memory = run.latched.join();
    for (let entry = run.spent; entry && entry.reach > run.centre - this.halfWidth; entry = entry.earlier) {
      memory += ` ${entry.sensor.id}`;
    }
    return memory;
  }
}

/** Spelled out, because a spread costs as much as the step itself. */
export function copyOf(run: Runner & Partial<Run>, bottom = run.bottom): Run {
  const { centre, width, height, outcome, tick, velocity, gravity, factor, grounded, buffer, grace, heeded } = run;
  const { score, latched, spent, presses } = run;
  // prettier-ignore
  return {
    centre, bottom, width, height, outcome, tick, velocity, gravity, factor, grounded, buffer, grace, heeded,
    score, latched, spent, presses,
  };
}
