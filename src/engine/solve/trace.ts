// The states of a replay, and of the runs that miss one of its presses.
import type { World } from "../physics/world";
import { replay } from "../runner/replay";
import { TICKS_PER_SECOND } from "../rules/actor";
import { startRunner, type Runner } from "../runner/runner";
import { step } from "../runner/step";
import { copyOf } from "./course";
import type { Window } from "./stretch";

/** How long a run is followed past its last press, to see how it ends. */
export const AFTERMATH = 20 * TICKS_PER_SECOND;

/** Of a longer run only the end is kept. */
const MOST_STATES = 220_000;

export class Trace {
  /** One for each tick. */
  readonly states: Runner[];

  constructor(
    readonly world: World,
    presses: readonly number[],
    ticks: number,
  ) {
    const states = (this.states = [startRunner(world.level)]);
    replay(world, presses, ticks, (runner) => {
      if (states.push(copyOf(runner)) > MOST_STATES) states.splice(0, MOST_STATES / 5);
    });
  }

  /** The state before the tick that used up the press on `tick`. */
  beforeUseOf(tick: number): Runner | undefined {
    let used = tick;
    while (this.after(used)?.heeded === false) used++;
    return this.after(used - 1);
  }

  private after(tick: number): Runner | undefined {
    return this.states[tick - (this.states[0]?.tick ?? 0)];
  }

  /** From just before the window opens, for a player who never presses. */
  missing({ first }: Window, ticks = AFTERMATH): Runner[] {
    const from = this.after(first - 1);
    if (!from) return [];
    const states = [from];
    for (
      const runner = { ...from };
      runner.outcome === "running" && states.length <= ticks;
      states.push({ ...runner })
    ) {
      step(this.world, runner, "up");
    }
    return states;
  }
}
