// Spiders, and all else that guards a web.
import { boundsOverlap, type Bounds } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { boxOf, move } from "../../../physics/body";
import { SKIN } from "../../../physics/contact";
import type { Creature, Post } from "../../../physics/creature";
import { COSTS } from "../../../physics/creatures";
import { isPresent } from "../../../physics/moment";
import { DOWN, type World } from "../../../physics/world";
import { onGrid } from "../../shared/actor";
import type { Terrain } from "../terrain";
import { keepWithin, type Explorer } from "../explorer";

/** The most that a player is pushed in one tick, in units. */
export const SHOVE = 1;

export function moveGuards(world: World, terrain: Terrain, explorer: Explorer): void {
  if (world.creatures.guards.length === 0) return;
  const near = world.creaturesNear(boxOf(explorer), explorer);
  if (near.length === 0 && explorer.movingGuards.length === 0) return;
  const movingGuards: Creature[] = [];
  let heights: number[] | undefined;
  for (const guard of explorer.movingGuards.length > 0 ? new Set([...near, ...explorer.movingGuards]) : near) {
    const { post } = guard;
    if (!post || !isPresent(guard.thing.kind, guard.id, explorer)) continue;
    const y = explorer.guards[post.index] ?? post.top;
    const next = onGrid(nextHeight(world, terrain, explorer, guard.thing.kind.collider.bounds, post, y));
    if (next !== y) (heights ??= [...explorer.guards])[post.index] = next;
    if (next !== onGrid(post.top)) movingGuards.push(guard);
  }
  world.creatures.looks += COSTS.guard * (near.length + explorer.movingGuards.length) + (heights?.length ?? 0) / 4;
  explorer.guards = heights ?? explorer.guards;
  explorer.movingGuards = movingGuards;
}

function nextHeight(world: World, terrain: Terrain, explorer: Explorer, own: Bounds, post: Post, y: number): number {
  const { web, top, speed, back } = post;
  const isBelow = explorer.bottom + explorer.height / 2 < y + (own.bottom + own.top) / 2;
  if (!isBelow || explorer.hook.state === "hooked" || !boundsOverlap(boxOf(explorer), web)) {
    return Math.min(top, y + back / TICKS_PER_SECOND);
  }
  const lowered = Math.max(y - speed / TICKS_PER_SECOND, Math.min(y, web.bottom - own.bottom));
  return Math.min(y, Math.max(lowered, shove(world, terrain, explorer, lowered + own.bottom) - own.bottom));
}

/** Pushes the player's head down to `y`, as far as the floor allows. Gives the y that it is at then. */
function shove(world: World, terrain: Terrain, explorer: Explorer, y: number): number {
  const depth = explorer.bottom + explorer.height + SKIN - y;
  if (depth > 0) {
    move(world, explorer, DOWN, Math.min(depth, SHOVE));
    keepWithin(terrain, explorer);
    explorer.velocity = Math.min(explorer.velocity, 0);
  }
  return explorer.bottom + explorer.height + SKIN;
}
