// Spiders, and all else that guards a web.
import { boundsOverlap } from "../geometry";
import { boxOf, move } from "../physics/body";
import { DOWN, SKIN, type World } from "../physics/world";
import { onGrid, TICKS_PER_SECOND } from "../rules/actor";
import type { Cave } from "./cave";
import { keepWithin, type Explorer } from "./explorer";

/** The most that a player is pushed in one tick, in units. */
const SHOVE = 1;

export function moveGuards(world: World, cave: Cave, explorer: Explorer): void {
  for (const { thing, post } of cave.guards) {
    if (!post) continue;
    const { index, web, top, speed, back } = post;
    const [y, own] = [explorer.guards[index] ?? top, thing.kind.collider.bounds];
    const isOnWeb =
      Math.abs(explorer.centre - web.left) < web.right - web.left + explorer.width &&
      boundsOverlap(boxOf(explorer), web);
    const isBelow = explorer.bottom + explorer.height / 2 < y + (own.bottom + own.top) / 2;
    let next = Math.min(top, y + back / TICKS_PER_SECOND);
    if (isOnWeb && isBelow && explorer.hook.state !== "hooked") {
      const lowered = Math.max(y - speed / TICKS_PER_SECOND, Math.min(y, web.bottom - own.bottom));
      next = Math.min(y, Math.max(lowered, shove(world, cave, explorer, lowered + own.bottom) - own.bottom));
    }
    if (next !== y) explorer.guards = explorer.guards.with(index, onGrid(next));
  }
}

/** Pushes the player's head down to `y`, as far as the floor allows. Gives the y that it is at then. */
function shove(world: World, cave: Cave, explorer: Explorer, y: number): number {
  const depth = explorer.bottom + explorer.height + SKIN - y;
  if (depth > 0) {
    move(world, explorer, DOWN, Math.min(depth, SHOVE));
    keepWithin(cave, explorer);
    explorer.velocity = Math.min(explorer.velocity, 0);
  }
  return explorer.bottom + explorer.height + SKIN;
}
