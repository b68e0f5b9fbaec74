// Moving the player against solids, one axis at a time.
import { clamp } from "../../../base/geometry";
import { boxOf, followSlope, isGentle, move, sideways, toward, travel } from "../../../physics/body";
import { type Contact, SKIN } from "../../../physics/contact";
import { type Hit, World } from "../../../physics/world";
import { type Explorer, keepWithin } from "../explorer";
import { Terrain } from "../terrain";
import { dodge, slipIn } from "./assists";

const FLAT: Contact = { distance: 0, normalX: 0, normalY: 1 };

/** Moves by the signed `run`. False if something has stopped it. */
export function moveSideways(world: World, terrain: Terrain, explorer: Explorer, wanted: number): boolean {
  if (wanted === 0) return true;
  const { isCave } = terrain.character;
  // One who followed a slope out of the level would be put back under it.
  const { left, right } = boxOf(explorer);
  const run = clamp(wanted, terrain.walls.left - left, terrain.walls.right - right);
  const direction = sideways(wanted);
  const goal = explorer.centre + run;
  const hit = move(world, explorer, direction, Math.abs(run));
  let isFree = !hit;
  if (isCave && hit?.solid.outline.type === "box")
    isFree = slipIn(world, terrain, explorer, direction.x, hit.solid.bounds);
  else if (hit && terrain.hasSlopes)
    isFree = travel(world, explorer, direction, Math.abs(goal - explorer.centre), explorer.gravity);
  const floor = explorer.slope ?? (terrain.hasSlopes && !isCave ? FLAT : undefined);
  if (floor && explorer.grounded) followSlope(world, explorer, floor, run, explorer.gravity);
  const { centre } = explorer;
  keepWithin(terrain, explorer);
  return isFree && explorer.centre === centre;
}

/** Moves up by the signed `rise`, and notes what it has landed on. */
export function moveVertically(world: World, terrain: Terrain, explorer: Explorer, rise: number): void {
  const { isCave } = terrain.character;
  if (rise === 0) return;
  const [isFalling, goal] = [rise * explorer.gravity > 0, explorer.bottom + rise];
  let hit = move(world, explorer, toward(rise), Math.abs(rise));
  if (hit && isFalling && !isCave && !isGentle(hit))
    hit = slideOff(world, terrain, explorer, hit, Math.abs(goal - explorer.bottom));
  const isBox = hit?.solid.outline.type === "box";
  const isStopped = hit
    ? !(isCave && isBox && dodge(world, terrain, explorer, rise, hit.solid.bounds))
    : explorer.bottom < terrain.walls.bottom + SKIN;
  keepWithin(terrain, explorer);
  explorer.grounded = isStopped && isFalling;
  explorer.slope = explorer.grounded && !isBox ? hit : undefined;
  if (explorer.grounded && isBox && !isCave) explorer.sole = Math.min(hit?.distance ?? 0, SKIN);
  if (isStopped) explorer.velocity = 0;
}

/** Goes on down a slope that is too steep to stand on, by no more across than down. Gives what it comes to rest on. */
function slideOff(world: World, { walls }: Terrain, explorer: Explorer, slope: Hit, drop: number): Hit | undefined {
  const { bottom, gravity } = explorer;
  const { left, right } = boxOf(explorer);
  const room = Math.max(0, (slope.normalX > 0 ? walls.right - right : left - walls.left) - SKIN);
  const run = Math.abs((drop * slope.normalY) / slope.normalX);
  const isStopped = move(world, explorer, sideways(slope.normalX), Math.min(run, room)) !== undefined || run > room;
  const hit = move(world, explorer, toward(gravity), drop);
  const isWedged = isStopped && Math.abs(explorer.bottom - bottom) <= SKIN;
  return hit && (isWedged || isGentle(hit)) ? hit : undefined;
}

/** A player who starts on a floor stands on it from the first tick. */
export function findFooting(world: World, explorer: Explorer): void {
  const floor = world.cast(boxOf(explorer), toward(explorer.gravity), 3 * SKIN, explorer);
  if (!floor || !isGentle(floor)) return;
  explorer.grounded = true;
  explorer.slope = floor.solid.outline.type === "box" ? undefined : floor;
}

/** Whether an upright wall is within `reach` to that side. The level's own sides are none. */
export function isAtWall(world: World, explorer: Explorer, side: number, reach: number): boolean {
  const hit = world.cast(boxOf(explorer), sideways(side), reach, explorer);
  return hit?.normalY === 0 && hit.solid.outline.type !== "circle";
}
