// What a press of Jump or of Dash does.
import { shift } from "../../../base/geometry";
import { boxOf, toward } from "../../../physics/body";
import { SKIN } from "../../../physics/contact";
import { isSpent } from "../../../physics/moment";
import { World } from "../../../physics/world";
import { takesOff, wantsJump } from "../../shared/actor";
import { axisOf, KEY } from "../../shared/keys";
import { FEEL } from "../character";
import { type Explorer, isClear, throwOff } from "../explorer";
import { Terrain } from "../terrain";
import { isAtWall, moveSideways } from "./collide";

/** Whether the player takes off in this tick: from a floor, a ladder or a wall, or in the air. */
export function jumps(world: World, terrain: Terrain, explorer: Explorer, pressed: number): boolean {
  const { character } = terrain;
  const { player, physics } = world.level;
  const isPressed = character.isCave ? wantsJump(explorer, pressed) : (pressed & KEY.jump) > 0;
  const { grounded } = explorer;
  if (takesOff(explorer, isPressed, grounded || explorer.isClimbing, character)) {
    explorer.isClimbing = false;
    return !(grounded && dropsThrough(world, terrain, explorer));
  }
  if (explorer.buffer === 0 || (!player.wallJump && explorer.airJumps >= player.airJumps)) return false;
  // The press is left to an orb, which costs nothing.
  const sensors = world.sensorsIn(boxOf(explorer), explorer);
  if (
    sensors.some(({ id, trigger }) => trigger.on === "jump" && !explorer.latched.includes(id) && !isSpent(explorer, id))
  )
    return false;
  const sides = player.wallJump ? [explorer.facing, -explorer.facing] : [];
  const wall = sides.find((side) => isAtWall(world, explorer, side, FEEL.wallReach));
  if (wall) [explorer.drift, explorer.facing] = [-wall * physics.wallPush, -wall];
  else if (explorer.airJumps < player.airJumps) explorer.airJumps++;
  else return false;
  explorer.buffer = 0;
  return true;
}

function dropsThrough(world: World, terrain: Terrain, explorer: Explorer): boolean {
  const { gravity, held } = explorer;
  if (axisOf(held, KEY.down, KEY.up) !== -1) return false;
  const box = boxOf(explorer);
  const isOnLedge = world.cast(box, toward(gravity), 3 * SKIN, explorer)?.solid.oneWay;
  if (!isOnLedge || !isClear(world, terrain, shift(box, 0, gravity * FEEL.drop), explorer)) return false;
  explorer.bottom += gravity * FEEL.drop;
  return true;
}

/** Starts a dash or goes on with one, and tells whether it did. It leaves the player at a run if that steers on, or else at rest. */
export function dash(world: World, terrain: Terrain, explorer: Explorer, side: number, pressed: number): boolean {
  const { player } = world.level;
  const { character } = terrain;
  if (pressed & KEY.dash && player.dash > 0 && !explorer.hasDashed) {
    throwOff(explorer);
    [explorer.dashing, explorer.hasDashed, explorer.velocity] = [character.dashTicks, true, 0];
  }
  if (explorer.dashing === 0) return false;
  takesOff(explorer, (pressed & KEY.jump) > 0, false, character);
  const isFree = moveSideways(world, terrain, explorer, (explorer.facing * player.dash) / character.dashTicks);
  explorer.dashing = isFree ? explorer.dashing - 1 : 0;
  const runsOn = isFree && (explorer.dashing > 0 || side === explorer.facing);
  explorer.drift = runsOn ? explorer.facing * player.speed * explorer.factor : 0;
  return true;
}
