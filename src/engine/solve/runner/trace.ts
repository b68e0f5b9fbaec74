// The states of a replay, and of the runs that miss one of its presses.
import { TICKS_PER_SECOND } from "../../base/time";
import { startRunner, type Runner } from "../../games/runner/runner";
import { step } from "../../games/runner/step";
import { TAP } from "../../games/shared/keys";
import type { World } from "../../physics/world";
import { copyOf, notePress, pressesOf, type Run } from "./search-space";
import type { Window } from "./windows";

/** How long a run is followed past its last press, to see how it ends. */
export const AFTERMATH = 20 * TICKS_PER_SECOND;

/** Of a longer run only the end is kept. */
const MOST_STATES = 220_000;

export class Trace {
  /** `states` has one for each tick that has been played so far. */
  constructor(
    readonly world: World,
    readonly states: Run[] = [copyOf(startRunner(world.level))],
  ) {}

  /** Plays on until the run ends or `isDone`. `presses` tells whether the tick after a state has a press. */
  play(presses: (run: Run) => boolean, isDone: (run: Run) => boolean): this {
    const { states, world } = this;
    for (let before = this.end; before.outcome === "running" && !isDone(before);) {
      const isPressed = presses(before);
      const run = (before = copyOf(before));
      step(world, run, isPressed ? TAP : 0);
      if (isPressed) notePress(run);
      if (states.push(run) > MOST_STATES) states.splice(0, MOST_STATES / 5);
    }
    return this;
  }

  /** Plays on to `lastTick`, with a press on each of `ticks`. */
  replay(ticks: readonly number[], lastTick: number): this {
    const pressed = new Set(ticks);
    return this.play(
      ({ tick }) => pressed.has(tick + 1),
      ({ tick }) => tick >= lastTick,
    );
  }

  /** Whether `ticks` are just the presses that it has had so far, and then any later ones. */
  agreesWith(ticks: readonly number[]): boolean {
    const { end } = this;
    return String(ticks.filter((tick) => tick <= end.tick)) === String(pressesOf(end));
  }

  get end(): Run {
    const end = this.states.at(-1);
    if (!end) throw new Error("a trace has no start");
    return end;
  }

  /** The state before the tick that used up the press on `tick`. */
  beforeUseOf(tick: number): Runner | undefined {
    let used = tick;
    while (this.after(used)?.tookPress === false) used++;
    return this.after(used - 1);
  }

  private after(tick: number): Run | undefined {
    return this.states[tick - (this.states[0]?.tick ?? 0)];
  }

  /** From just before the window opens, for a player who never presses. */
  missing({ first }: Window, ticks = AFTERMATH): Runner[] {
    const from = this.after(first - 1);
    if (!from) return [];
    return new Trace(this.world, [from]).replay([], from.tick + ticks).states;
  }
}
