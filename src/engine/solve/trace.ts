// The states of a proof's run, and of the runs that miss one of its presses.
import type { World } from "../physics/world";
import { replay } from "../runner/replay";
import { startRunner, TICKS_PER_SECOND, type Runner } from "../runner/runner";
import { step } from "../runner/step";
import type { Proof } from "./solver";
import type { Window } from "./stretch";

/** How long a run is followed past its last press, to see how it ends. */
const AFTERMATH = 20 * TICKS_PER_SECOND;

/** Of a longer run only the end is kept. */
const MOST_STATES = 250_000;

export class Trace {
  /** One for each tick. */
  readonly states: Runner[];

  constructor(
    readonly world: World,
    { presses, ticks, verdict }: Proof,
  ) {
    const states = (this.states = [startRunner(world.level)]);
    replay(world, presses, verdict === "impossible" ? ticks + AFTERMATH : ticks, (runner) => {
      if (states.push({ ...runner }) > MOST_STATES) states.splice(0, MOST_STATES / 5);
    });
  }

  /** From just before the window opens, for a player who never presses. */
  missing({ first }: Window, ticks = AFTERMATH): Runner[] {
    const from = this.states[first - 1 - (this.states[0]?.tick ?? 0)];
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
