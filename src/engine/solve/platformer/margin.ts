// By how much the character could be weaker, or would have to be stronger.
import { gameOf } from "../../games/games";
import { Terrain } from "../../games/platformer/terrain";
import type { Level } from "../../level/level";
import { World } from "../../physics/world";
import { Effort, type Work } from "../core/work";
import { Decision } from "./decision";

/** In steps, for each character that is tried, beyond three times what the level's own verdict took. */
const BUDGET = 300_000;

/** The same level, with the speed and the jump's height smaller by `percent`. */
export function weakened(level: Level, percent: number): Level {
  const { player, physics } = level;
  const share = 1 - percent / 100;
  const { jumpHeight } = Terrain.of(level).character;
  const jump =
    physics.gravity > 0
      ? gameOf(level).jumpFor(jumpHeight * share, physics.gravity, physics.fallGravity)
      : physics.jump;
  return { ...level, player: { ...player, speed: player.speed * share }, physics: { ...physics, jump } };
}

export class Margin {
  /** The best at which a win has been found so far. */
  value: number | undefined;
  isSettled = false;

  constructor(
    private readonly world: World,
    private readonly effort: Effort,
  ) {}

  /** Strides that double, and then halving. */
  *find(isBeatable: boolean, cost: number): Work {
    let [wins, fails] = isBeatable ? [0, 100] : [-101, 0];
    if (isBeatable) this.value = 0;
    for (let stride = 12; fails - wins > 1; stride *= 2) {
      const half = Math.floor((wins + fails) / 2);
      const percent =
        fails === 100 ? Math.min(wins + stride, half + 20, 99) : wins === -101 ? Math.max(fails - stride, -100) : half;
      if (yield* this.winsAt(percent, 3 * cost + BUDGET)) this.value = wins = percent;
      else fails = percent;
    }
    this.isSettled = true;
  }

  private *winsAt(percent: number, budget: number): Work<boolean> {
    const { world, effort } = this;
    const decision = new Decision(new World(weakened(world.level, percent), world.rapier, world.surroundings), effort);
    yield* effort.spend(budget, decision.decide());
    return decision.verdict === "beatable";
  }
}
