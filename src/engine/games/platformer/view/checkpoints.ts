// What a death leads back to. It is always a state that play could have come to, so dying never helps.
import { boundsOverlap, centreOf, grow } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import type { Thing } from "../../../level/level";
import { colliderBounds } from "../../../level/things";
import { does } from "../../../level/triggers";
import { boxOf } from "../../../physics/body";
import type { World } from "../../../physics/world";
import { KEY } from "../../shared/keys";
import type { Explorer } from "../explorer";
import { stepExplorer } from "../step";

export interface Save {
  readonly checkpoint: Thing;
  readonly state: Explorer;
}

/** How long the player may take to come to rest, and must then be safe with no key held. */
const [SETTLING_TICKS, SAFE_TICKS] = [1.5 * TICKS_PER_SECOND, 0.75 * TICKS_PER_SECOND];

/** How far from the checkpoint it may come to rest, in units. */
const NEAR = 1.5;

const stands = ({ grounded, isClimbing }: Explorer): boolean => grounded || isClimbing;

/** The one that it has touched in this tick. `before` is its state of the last. */
export function touchedCheckpoint(world: World, before: Explorer, explorer: Explorer): Thing | undefined {
  if (explorer.checkpoints === before.checkpoints) return undefined;
  const found = world.sensorsIn(boxOf(explorer), { ...explorer, flags: before.flags });
  const checkpoints = found.filter(({ kind }) => does(kind, "checkpoint"));
  const { kind, x, y } = checkpoints.find(({ id }) => !before.latched.includes(id)) ?? world.level.player;
  return { kind, x, y };
}

export function isSafe(world: World, state: Explorer): boolean {
  const idle = { ...state };
  for (let tick = 0; tick < SAFE_TICKS && idle.outcome === "running"; tick++) stepExplorer(world, idle, 0);
  return idle.outcome !== "died";
}

/**
 * The player at rest by the checkpoint, or else where it stands now. There is none while it flies over a pit or is about
 * to be caught, as that would be a loop of deaths.
 */
export function havenFrom(world: World, state: Explorer, checkpoint: Thing): Explorer | undefined {
  const place = colliderBounds(checkpoint);
  const near = grow(place, NEAR);
  const steerBack = ({ centre, grounded }: Explorer): number => {
    const way = centreOf(place)[0] - centre;
    return grounded || Math.abs(way) < state.width / 2 ? 0 : way < 0 ? KEY.left : KEY.right;
  };
  for (const keysOf of boundsOverlap(near, boxOf(state)) ? [() => 0, steerBack] : []) {
    const rest = { ...state };
    const isMoving = (): boolean => rest.outcome === "running" && (!stands(rest) || rest.drift !== 0);
    for (let tick = 0; tick < SETTLING_TICKS && isMoving(); tick++) stepExplorer(world, rest, keysOf(rest));
    const isSame = rest.outcome === "running" && rest.spent === state.spent && rest.flags === state.flags;
    if (isSame && !isMoving() && boundsOverlap(near, boxOf(rest)) && isSafe(world, rest)) return rest;
  }
  return stands(state) && isSafe(world, state) ? { ...state } : undefined;
}
