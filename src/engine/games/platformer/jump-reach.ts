import { TICKS_PER_SECOND } from "../../base/time";
import type { Character } from "./character";

/** What the character can do in the open. */
export class JumpReach {
  constructor(private readonly character: Character) {}

  get height(): number {
    return this.character.jumpHeight * (1 + this.character.movement.player.airJumps);
  }

  /** How far its centre gets until it is back down at `rise`. From an edge it may press late. */
  lengthTo(rise: number, isFromEdge: boolean): number {
    const { player, physics } = this.character.movement;
    const falling = physics.gravity * physics.fallGravity;
    const late = isFromEdge ? (this.character.graceTicks - 1) / TICKS_PER_SECOND : 0;
    const jumps = 1 + player.airJumps;
    const drop = Math.max(0, this.height - rise - (falling * late * late) / 2) / jumps;
    const free = Math.min(drop, (physics.fastestFall * physics.fastestFall) / (2 * falling));
    const down = Math.sqrt((2 * free) / falling) + (drop - free) / physics.fastestFall;
    // In the tick in which it lands, it moves on first.
    const ticks = Math.ceil((late + jumps * (physics.jump / physics.gravity + down)) * TICKS_PER_SECOND);
    return player.dash + (player.speed * ticks) / TICKS_PER_SECOND;
  }
}
