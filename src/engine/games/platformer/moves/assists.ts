// The small helps that get a cave's player through a gap of one cell, and to rest on a whole one.
import { type Bounds, centreOf, clamp, shift, TOUCH, union } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { boxOf } from "../../../physics/body";
import { SKIN } from "../../../physics/contact";
import { DOWN, World } from "../../../physics/world";
import { FEEL } from "../character";
import { type Explorer, isClear, startBody } from "../explorer";
import { COLUMN, Terrain } from "../terrain";

/** How far an assist puts the player into a gap, and how far past one it looks for the other side. */
export const [FOOT_IN, ACROSS] = [0.1, 0.5];

/** Gets past `wall` if its top is all but reached, or a tunnel above or below it is passing by. */
export function slipIn(world: World, terrain: Terrain, explorer: Explorer, side: number, wall: Bounds): boolean {
  const { grounded, isClimbing, grace, velocity } = explorer;
  const reach = Math.max(FEEL.stepAssist, Math.abs(velocity) / TICKS_PER_SECOND);
  const box = boxOf(explorer);
  for (const lift of [wall.top + SKIN - box.bottom, wall.bottom - SKIN - box.top]) {
    // One who has just walked off an edge is meant to fall.
    if (Math.abs(lift) > reach || (lift > 0 && grace > 0 && !grounded && !isClimbing)) continue;
    const spot = shift(box, side * FOOT_IN, lift);
    if (!isWayClear(world, terrain, explorer, shift(box, 0, lift), spot)) continue;
    const isTunnel = world.isInsideSolid(shift(spot, 0, Math.sign(lift) * ACROSS), explorer);
    if (!isTunnel && (lift < 0 || lift > FEEL.stepAssist || velocity > 0)) continue;
    explorer.centre += side * FOOT_IN;
    explorer.bottom += lift;
    return true;
  }
  return false;
}

/** An assist may be longer than a small player, so all that it passes over is looked at. */
function isWayClear(world: World, terrain: Terrain, explorer: Explorer, corner: Bounds, to: Bounds): boolean {
  return [to, boxOf(explorer)].every((end) => isClear(world, terrain, union(corner, end), explorer));
}

/** Gets around the corner of a ceiling, or into a shaft in the floor. */
export function dodge(world: World, terrain: Terrain, explorer: Explorer, rise: number, obstacle: Bounds): boolean {
  const box = boxOf(explorer);
  for (const slide of [obstacle.left - SKIN - box.right, obstacle.right + SKIN - box.left]) {
    if (Math.abs(slide) > FEEL.shaftAssist + TOUCH) continue;
    const spot = shift(box, slide, Math.sign(rise) * FOOT_IN);
    if (!isWayClear(world, terrain, explorer, shift(box, slide, 0), spot)) continue;
    if (rise < 0 && isClear(world, terrain, shift(spot, Math.sign(slide) * ACROSS, 0), explorer)) continue;
    explorer.centre += slide;
    explorer.bottom = spot.bottom;
    if (rise < 0) explorer.drift = 0;
    return true;
  }
  return false;
}

/** A terminal shows whole cells, so the player comes to rest on one: it then is where it is seen. A lift has none. */
export function settle(world: World, terrain: Terrain, explorer: Explorer, web: Bounds | undefined): number {
  const { centre, width, grounded, isClimbing } = explorer;
  if (!grounded && !isClimbing) return 0;
  if (world.creatures.hasLifts && world.cast(boxOf(explorer), DOWN, 3 * SKIN, explorer)?.solid.lift) return 0;
  const stride = FEEL.settling / TICKS_PER_SECOND;
  const isStrand = isClimbing && web && web.right - web.left <= COLUMN + TOUCH;
  const nearest = isStrand ? centreOf(web)[0] - centre : toGrid(centre - width / 2 - SKIN - terrain.origin[0], COLUMN);
  if (Math.abs(nearest) < 10 * TOUCH || Math.abs(centre - startBody(world.level).centre) < TOUCH) return 0;
  const hasFloor = (run: number): boolean =>
    isClimbing || !isClear(world, terrain, shift(boxOf(explorer), run, -COLUMN), explorer);
  return clamp([nearest, nearest - Math.sign(nearest) * COLUMN].find(hasFloor) ?? 0, -stride, stride);
}

/** From `value` to the nearest multiple of `step`. */
export function toGrid(value: number, step: number): number {
  const way = Math.round(value / step) * step - value;
  return Math.abs(way) < 10 * TOUCH ? 0 : way;
}
