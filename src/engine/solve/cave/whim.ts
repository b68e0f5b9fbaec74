// The keys of one random play. Each play has its own temper, so that some are steady and some restless.
import type { Explorer } from "../../cave/explorer";
import type { Dice } from "../../generate/dice";
import type { Bounds } from "../../geometry";
import { KEY } from "../../rules/keys";
import { WAYS } from "./moves";
import { hasFooting } from "./pilot";

const LIFTS = [0, 0, 0, KEY.up, KEY.up, KEY.down];

export class Whim {
  /** How often it thinks of another side, steers for the target, and presses jump when a trigger would take that. */
  private readonly fickleness: number;
  private readonly purpose: number;
  private readonly eagerness: number;
  private side: number;
  private lift = 0;
  private isHoming = false;
  /** The ticks until it next makes up its mind. */
  private left = 0;

  constructor(
    private readonly dice: Dice,
    { held }: Explorer,
  ) {
    this.fickleness = this.anyOf([0.1, 0.3, 0.7]);
    this.purpose = this.anyOf([0, 0, 0.5, 0.9]);
    this.eagerness = this.anyOf([0, 0.1, 0.25, 0.6]);
    this.side = dice.chance(0.3) ? held & (KEY.left | KEY.right) : this.anyOf(WAYS);
  }

  keysFor(state: Explorer, target: Bounds | undefined): number {
    const { dice } = this;
    let press = state.tookPress && !hasFooting(state) && dice.chance(this.eagerness) ? KEY.jump : 0;
    if (this.left-- === 0) {
      if (dice.chance(this.fickleness)) this.side = this.anyOf(WAYS);
      this.isHoming = dice.chance(this.purpose);
      this.lift = this.anyOf(LIFTS);
      this.left = dice.whole(0, 1 << dice.whole(2, 5));
      press |= (dice.chance(0.35) ? KEY.jump : 0) | (dice.chance(0.12) ? KEY.hook : 0);
    }
    const side = this.isHoming && target ? sideToward(state, target) : this.side;
    return side | this.lift | (press & ~state.held);
  }

  private anyOf(values: readonly number[]): number {
    return values[this.dice.whole(0, values.length - 1)] ?? 0;
  }
}

function sideToward({ centre }: Explorer, { left, right }: Bounds): number {
  return centre < left ? KEY.right : centre > right ? KEY.left : 0;
}
