// Moving the explorer against rock, with the small assists that get it through a gap of one cell.
import { clamp, shift, TOUCH, union, type Bounds } from "../../base/geometry";
import { TICKS_PER_SECOND } from "../../base/time";
import { boxOf, followSlope, move, toward, travel } from "../../physics/body";
import { SKIN } from "../../physics/contact";
import { LEFT, RIGHT, type World } from "../../physics/world";
import type { Cave } from "./cave";
import { FEEL, isClear, keepWithin, type Explorer } from "./explorer";

/** How far an assist puts the player into a gap, and how far past one it looks for the other side. */
const [FOOT_IN, ACROSS] = [0.1, 0.5];

/** Moves by the signed `run`. False if something has stopped it. */
export function moveSideways(world: World, cave: Cave, explorer: Explorer, wanted: number): boolean {
  if (wanted === 0) return true;
  // One who followed a slope out of the level would be put back under it.
  const { left, right } = boxOf(explorer);
  const run = clamp(wanted, cave.walls.left - left, cave.walls.right - right);
  const direction = wanted > 0 ? RIGHT : LEFT;
  const length = Math.abs(run);
  const goal = explorer.centre + run;
  const hit = move(world, explorer, direction, length);
  let isFree = !hit;
  if (hit?.solid.outline.type === "box") isFree = slipIn(world, cave, explorer, direction.x, hit.solid.bounds);
  else if (hit) isFree = travel(world, explorer, direction, Math.abs(goal - explorer.centre), -1);
  if (explorer.slope && explorer.grounded) followSlope(world, explorer, explorer.slope, run, -1);
  const { centre } = explorer;
  keepWithin(cave, explorer);
  return isFree && explorer.centre === centre;
}

/** Gets past `wall` if its top is all but reached, or a tunnel above or below it is passing by. */
function slipIn(world: World, cave: Cave, explorer: Explorer, side: number, wall: Bounds): boolean {
  const { grounded, isClimbing, grace, velocity } = explorer;
  const reach = Math.max(FEEL.stepAssist, Math.abs(velocity) / TICKS_PER_SECOND);
  const box = boxOf(explorer);
  for (const lift of [wall.top + SKIN - box.bottom, wall.bottom - SKIN - box.top]) {
    // One who has just walked off an edge is meant to fall.
    if (Math.abs(lift) > reach || (lift > 0 && grace > 0 && !grounded && !isClimbing)) continue;
    const spot = shift(box, side * FOOT_IN, lift);
    if (!isWayClear(world, cave, explorer, shift(box, 0, lift), spot)) continue;
    const isTunnel = world.isInsideSolid(shift(spot, 0, Math.sign(lift) * ACROSS), explorer);
    if (!isTunnel && (lift < 0 || lift > FEEL.stepAssist || velocity > 0)) continue;
    explorer.centre += side * FOOT_IN;
    explorer.bottom += lift;
    return true;
  }
  return false;
}

/** An assist may be longer than a small player, so all that it passes over is looked at. */
function isWayClear(world: World, cave: Cave, explorer: Explorer, corner: Bounds, to: Bounds): boolean {
  return [to, boxOf(explorer)].every((end) => isClear(world, cave, union(corner, end), explorer));
}

/** Moves by the signed `rise`, and notes what it has landed on. */
export function moveVertically(world: World, cave: Cave, explorer: Explorer, rise: number): void {
  if (rise === 0) return;
  const hit = move(world, explorer, toward(rise), Math.abs(rise));
  const isBox = hit?.solid.outline.type === "box";
  const isStopped = hit
    ? !(isBox && dodge(world, cave, explorer, rise, hit.solid.bounds))
    : explorer.bottom < cave.walls.bottom + SKIN;
  keepWithin(cave, explorer);
  explorer.grounded = isStopped && rise < 0;
  explorer.slope = explorer.grounded && !isBox ? hit : undefined;
  if (isStopped) explorer.velocity = 0;
}

/** Gets around the corner of a ceiling, or into a shaft in the floor. */
function dodge(world: World, cave: Cave, explorer: Explorer, rise: number, obstacle: Bounds): boolean {
  const box = boxOf(explorer);
  for (const slide of [obstacle.left - SKIN - box.right, obstacle.right + SKIN - box.left]) {
    if (Math.abs(slide) > FEEL.shaftAssist + TOUCH) continue;
    const spot = shift(box, slide, Math.sign(rise) * FOOT_IN);
    if (!isWayClear(world, cave, explorer, shift(box, slide, 0), spot)) continue;
    if (rise < 0 && isClear(world, cave, shift(spot, Math.sign(slide) * ACROSS, 0), explorer)) continue;
    explorer.centre += slide;
    explorer.bottom = spot.bottom;
    if (rise < 0) explorer.drift = 0;
    return true;
  }
  return false;
}
