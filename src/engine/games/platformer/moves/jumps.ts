// What a press of Jump or of Dash does.
import { shift, union } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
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

type TakeOff = "footing" | "wall" | "air";

/** What the player takes off from in this tick, if it does. */
export function jumps(world: World, terrain: Terrain, explorer: Explorer, pressed: number): TakeOff | undefined {
  const { character } = terrain;
  const { player, physics } = world.level;
  const isPressed = character.isCave ? wantsJump(explorer, pressed) : (pressed & KEY.jump) > 0;
  const { grounded } = explorer;
  if (takesOff(explorer, isPressed, grounded || explorer.isClimbing, character)) {
    explorer.isClimbing = false;
    return grounded && dropsThrough(world, terrain, explorer) ? undefined : "footing";
  }
  if (explorer.buffer === 0 || (!player.wallJump && explorer.airJumps >= player.airJumps)) return undefined;
  // The press is left to an orb, which costs nothing.
  const sensors = world.sensorsIn(boxOf(explorer), explorer);
  if (
    sensors.some(({ id, trigger }) => trigger.on === "jump" && !explorer.latched.includes(id) && !isSpent(explorer, id))
  )
    return undefined;
  const sides = player.wallJump ? [explorer.facing, -explorer.facing] : [];
  const wall = sides.find((side) => isAtWall(world, explorer, side, FEEL.wallReach));
  if (wall) [explorer.drift, explorer.facing] = [-wall * physics.wallPush, -wall];
  else if (explorer.airJumps < player.airJumps) explorer.airJumps++;
  else return undefined;
  explorer.buffer = 0;
  return wall ? "wall" : "air";
}

function dropsThrough(world: World, terrain: Terrain, explorer: Explorer): boolean {
  const { gravity, held } = explorer;
  if (axisOf(held, KEY.down, KEY.up) !== -1) return false;
  const box = boxOf(explorer);
  const ledge = world.cast(box, toward(gravity), 3 * SKIN, explorer)?.solid;
  if (!ledge?.oneWay) return false;
  // A lift that goes down would be under the feet again on the next tick.
  const next = ledge.lift?.flight?.poseAt(explorer.tick + 1) ?? ledge;
  const lead = Math.max(0, (next.y - ledge.y) * gravity);
  const drop = gravity * (FEEL.drop + lead);
  if (!isClear(world, terrain, union(box, shift(box, 0, drop)), explorer)) return false;
  explorer.bottom += drop;
  explorer.velocity += gravity * lead * TICKS_PER_SECOND;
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
