// The keys of one random play. Each play has its own temper, so that some are steady and some restless.
import type { Bounds } from "../../base/geometry";
import type { Random } from "../../base/random";
import type { Explorer } from "../../games/platformer/explorer";
import { KEY } from "../../games/shared/keys";
import { WAYS } from "./moves";
import { hasFooting } from "./playthrough";

const LIFTS = [0, 0, 0, KEY.up, KEY.up, KEY.down];

export class RandomKeys {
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
    private readonly random: Random,
    { held }: Explorer,
  ) {
    this.fickleness = this.anyOf([0.1, 0.3, 0.7]);
    this.purpose = this.anyOf([0, 0, 0.5, 0.9]);
    this.eagerness = this.anyOf([0, 0.1, 0.25, 0.6]);
    this.side = random.chance(0.3) ? held & (KEY.left | KEY.right) : this.anyOf(WAYS);
  }

  keysFor(state: Explorer, target: Bounds | undefined): number {
    const { random } = this;
    let press = state.tookPress && !hasFooting(state) && random.chance(this.eagerness) ? KEY.jump : 0;
    if (this.left-- === 0) {
      if (random.chance(this.fickleness)) this.side = this.anyOf(WAYS);
      this.isHoming = random.chance(this.purpose);
      this.lift = this.anyOf(LIFTS);
      this.left = random.whole(0, 1 << random.whole(2, 5));
      press |= (random.chance(0.35) ? KEY.jump : 0) | (random.chance(0.12) ? KEY.hook : 0);
    }
    const side = this.isHoming && target ? sideToward(state, target) : this.side;
    return side | this.lift | (press & ~state.held);
  }

  private anyOf(values: readonly number[]): number {
    return values[this.random.whole(0, values.length - 1)] ?? 0;
  }
}

function sideToward({ centre }: Explorer, { left, right }: Bounds): number {
  return centre < left ? KEY.right : centre > right ? KEY.left : 0;
}
