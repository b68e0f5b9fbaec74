// A tick off the hook: running, jumping, dashing, sinking and climbing.
import { type Bounds, boundsOverlap, clamp, grow } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { boxOf } from "../../../physics/body";
import { GRAZE, SKIN } from "../../../physics/contact";
import type { Zone } from "../../../physics/surroundings";
import { World } from "../../../physics/world";
import { axisOf, KEY } from "../../shared/keys";
import { Character, FEEL } from "../character";
import type { Explorer } from "../explorer";
import { ROW, Terrain } from "../terrain";
import { settle, toGrid } from "./assists";
import { isAtWall, moveSideways, moveVertically } from "./collide";
import { dash, jumps } from "./jumps";

export function walk(world: World, terrain: Terrain, explorer: Explorer, keys: number, pressed: number): void {
  const { character } = terrain;
  const side = axisOf(keys, KEY.left, KEY.right);
  if (explorer.grounded || explorer.isClimbing) {
    explorer.airJumps = 0;
    explorer.hasDashed = false;
  }
  if (explorer.dashing === 0) explorer.facing = side || explorer.facing;
  if (dash(world, terrain, explorer, side, pressed)) return;

  const up = -explorer.gravity;
  const lift = axisOf(keys, KEY.down, KEY.up);
  const box = boxOf(explorer);
  const zones = world.zonesNear(grow(box, 0, FEEL.toehold), explorer);
  const ladder = ladderAt(zones, box, FEEL.toehold);
  const isWet = isLiquidAt(world, zones, explorer.centre, box.bottom + explorer.height / 2);
  const isGrabbing = lift !== 0 && explorer.velocity * up <= character.climbing;
  explorer.isClimbing =
    ladder !== undefined && (explorer.isClimbing || isGrabbing) && (lift * up > 0 || !explorer.grounded);

  let rise: number;
  if (ladder && explorer.isClimbing) {
    explorer.velocity = climb(terrain, explorer, ladder, lift) * TICKS_PER_SECOND;
    rise = (explorer.velocity * up) / TICKS_PER_SECOND;
    // At the ladder's top it doesn't move, and would keep its floor for a tick past the ladder's side.
    explorer.grounded &&= character.isCave;
  } else rise = fall(world, character, explorer, side, isWet);
  const takeOff = jumps(world, terrain, explorer, pressed);
  if (takeOff) {
    const isUnder = isLiquidAt(
      world,
      zones,
      explorer.centre,
      up > 0 ? box.top + FEEL.toehold : box.bottom - FEEL.toehold,
    );
    const speed = world.level.physics.jump * (isUnder ? FEEL.drowning : 1);
    [explorer.velocity, rise] = [character.jumpSpeed(speed) * up, character.jumpRise(speed)];
    explorer.isJumping = true;
  }

  const { drift, factor, grounded, isClimbing } = explorer;
  const medium = isClimbing ? FEEL.sidling : isWet ? FEEL.wading : 1;
  if (takeOff !== "wall") explorer.drift = character.steered(drift, side, factor, medium, grounded || isClimbing);
  const isStill = character.isCave && side === 0 && explorer.drift === 0;
  const run = isStill ? settle(world, terrain, explorer, ladder) : explorer.drift / TICKS_PER_SECOND;
  if (!moveSideways(world, terrain, explorer, run)) explorer.drift = 0;
  if (character.isCave || lift < 0 || !landsOnLadder(world, terrain, explorer, rise))
    moveVertically(world, terrain, explorer, rise * up);
  explorer.isJumping &&= !explorer.isClimbing && explorer.velocity * up > character.hopSpeed;
}

/** Sets the velocity, and gives how far the player rises in this tick. */
function fall(world: World, character: Character, explorer: Explorer, side: number, isWet: boolean): number {
  const { player, physics } = world.level;
  const up = -explorer.gravity;
  const isCut = explorer.isJumping && !(explorer.held & KEY.jump);
  const speed = isCut ? Math.min(explorer.velocity * up, character.hopSpeed) : explorer.velocity * up;
  let least = character.leastAfter(speed, isWet);
  const maySlide = player.wallJump && side !== 0 && character.speedAfter(speed, least) < -physics.wallSlide;
  if (maySlide && isAtWall(world, explorer, side, 2 * SKIN)) least = -physics.wallSlide;
  explorer.velocity = character.speedAfter(speed, least) * up;
  const rise = character.riseFrom(speed, least);
  // A weak gravity would take more than a tick to close the skin, in which the floor would be lost.
  return explorer.grounded && !character.isCave ? Math.min(rise, -2 * SKIN) : rise;
}

/** A platformer's ladder ends in a ledge, so that a floor with a ladder in it can be run over. */
function landsOnLadder(world: World, terrain: Terrain, explorer: Explorer, rise: number): boolean {
  if (rise >= 0 || explorer.gravity > 0) return false;
  const box = boxOf(explorer);
  const ladder = ladderAt(world.zonesNear(grow(box, 0, -rise), explorer), box, -rise);
  if (!ladder || ladder.top > box.bottom + GRAZE) return false;
  moveVertically(world, terrain, explorer, Math.min(0, ladder.top + SKIN - box.bottom));
  [explorer.grounded, explorer.velocity, explorer.slope] = [true, 0, undefined];
  return true;
}

/** The highest that the middle of the player's box holds, or that is within `reach` of its feet. */
function ladderAt(zones: readonly Zone[], box: Bounds, reach: number): Bounds | undefined {
  if (zones.length === 0) return undefined;
  const margin = (box.right - box.left) * FEEL.looseGrasp;
  const grasp = { left: box.left + margin, right: box.right - margin, bottom: box.bottom - reach, top: box.top };
  let ladder: Bounds | undefined;
  for (const { kind, bounds } of zones) {
    if (kind.climbable && boundsOverlap(grasp, bounds) && (!ladder || bounds.top > ladder.top)) ladder = bounds;
  }
  return ladder;
}

function isLiquidAt({ creatures }: World, zones: readonly Zone[], x: number, y: number): boolean {
  if (zones.length === 0) return false;
  const holds = ({ left, bottom, right, top }: Bounds): boolean => x >= left && x <= right && y >= bottom && y < top;
  return zones.some(({ kind, bounds }) => kind.liquid && holds(bounds)) || creatures.backwaterNear([x, y]).some(holds);
}

/** How far it goes up in this tick. With no key, a cave's player comes to rest on a whole row. */
function climb({ origin, character }: Terrain, { bottom }: Explorer, ladder: Bounds, lift: number): number {
  const stride = character.climbing / TICKS_PER_SECOND;
  const isSettling = lift === 0 && character.isCave;
  const rise = isSettling ? clamp(toGrid(bottom - SKIN - origin[1], ROW), -stride, stride) : lift * stride;
  return Math.min(rise, Math.max(0, ladder.top + SKIN - bottom));
}
