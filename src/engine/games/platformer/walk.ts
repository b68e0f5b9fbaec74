// A tick off the hook: running, jumping, sinking and climbing.
import { boundsOverlap, centreOf, clamp, grow, shift, TOUCH, type Bounds } from "../../base/geometry";
import { TICKS_PER_SECOND } from "../../base/time";
import { boxOf } from "../../physics/body";
import { SKIN } from "../../physics/contact";
import type { Zone } from "../../physics/surroundings";
import type { World } from "../../physics/world";
import { takesOff, wantsJump } from "../shared/actor";
import { axisOf, KEY } from "../shared/keys";
import { COLUMN, ROW, type Cave } from "./cave";
import { moveSideways, moveVertically } from "./collide";
import { FEEL, isClear, startBody, type Explorer } from "./explorer";

/** Feet that are this far above a web still hold it, so that its top can be stood on. */
const TOEHOLD = 0.05;

/** In units a second, lost in each tick of a fall into a liquid. */
const SPLASH_DOWN = 6;

export function walk(world: World, cave: Cave, explorer: Explorer, keys: number, pressed: number): void {
  const { player, physics } = world.level;
  const side = axisOf(keys, KEY.left, KEY.right);
  const lift = axisOf(keys, KEY.down, KEY.up);
  const box = boxOf(explorer);
  const zones = world.zonesNear(grow(box, 0, TOEHOLD), explorer);
  const web = webAt(zones, box);
  const isWet = isLiquidAt(world, zones, explorer.centre, box.bottom + explorer.height / 2);
  const isGrabbing = lift !== 0 && explorer.velocity <= FEEL.climbing;
  explorer.isClimbing = web !== undefined && (explorer.isClimbing || isGrabbing) && (lift > 0 || !explorer.grounded);

  if (web && explorer.isClimbing) explorer.velocity = climb(cave, explorer, web, lift) * TICKS_PER_SECOND;
  else explorer.velocity = fall(explorer.velocity, physics.gravity, isWet);
  if (takesOff(explorer, wantsJump(explorer, pressed), explorer.grounded || explorer.isClimbing)) {
    const isUnder = isLiquidAt(world, zones, explorer.centre, box.top + TOEHOLD);
    explorer.velocity = physics.jump * (isUnder ? FEEL.drowning : 1);
    explorer.isClimbing = false;
  }

  steer(explorer, side, player.speed * (explorer.isClimbing ? FEEL.sidling : isWet ? FEEL.wading : 1));
  const isStill = side === 0 && explorer.drift === 0;
  const run = isStill ? settle(world, cave, explorer, web) : explorer.drift / TICKS_PER_SECOND;
  if (!moveSideways(world, cave, explorer, run)) explorer.drift = 0;
  moveVertically(world, cave, explorer, explorer.velocity / TICKS_PER_SECOND);
}

/** The highest that the middle of the player's box holds. */
function webAt(zones: readonly Zone[], box: Bounds): Bounds | undefined {
  if (zones.length === 0) return undefined;
  const margin = (box.right - box.left) / 5;
  const grasp = { left: box.left + margin, right: box.right - margin, bottom: box.bottom - TOEHOLD, top: box.top };
  let web: Bounds | undefined;
  for (const { kind, bounds } of zones) {
    if (kind.climbable && boundsOverlap(grasp, bounds) && (!web || bounds.top > web.top)) web = bounds;
  }
  return web;
}

function isLiquidAt({ creatures }: World, zones: readonly Zone[], x: number, y: number): boolean {
  if (zones.length === 0) return false;
  const holds = ({ left, bottom, right, top }: Bounds): boolean => x >= left && x <= right && y >= bottom && y < top;
  return zones.some(({ kind, bounds }) => kind.liquid && holds(bounds)) || creatures.backwaterNear([x, y]).some(holds);
}

function fall(velocity: number, gravity: number, isWet: boolean): number {
  const free = Math.max(velocity - gravity / TICKS_PER_SECOND, -FEEL.fastestFall);
  return isWet ? Math.max(free, Math.min(velocity + SPLASH_DOWN, -FEEL.sinking)) : free;
}

/** How far it rises in this tick. With no key it comes to rest on a whole row. */
function climb({ origin }: Cave, { bottom }: Explorer, web: Bounds, lift: number): number {
  const stride = FEEL.climbing / TICKS_PER_SECOND;
  const rise = lift === 0 ? clamp(toGrid(bottom - SKIN - origin[1], ROW), -stride, stride) : lift * stride;
  return Math.min(rise, Math.max(0, web.top + SKIN - bottom));
}

function steer(explorer: Explorer, side: number, speed: number): void {
  const { drift, grounded, isClimbing } = explorer;
  const isCoasting = side * drift > speed;
  const grip = speed * (grounded || isClimbing ? FEEL.grip : isCoasting ? FEEL.coasting : FEEL.airGrip);
  explorer.drift = clamp(side * speed, drift - grip, drift + grip);
}

/** A terminal shows whole cells, so the player comes to rest on one: it then is where it is seen. */
function settle(world: World, cave: Cave, explorer: Explorer, web: Bounds | undefined): number {
  const { centre, width, grounded, isClimbing } = explorer;
  if (!grounded && !isClimbing) return 0;
  const stride = FEEL.settling / TICKS_PER_SECOND;
  const isStrand = isClimbing && web && web.right - web.left <= COLUMN + TOUCH;
  const nearest = isStrand ? centreOf(web)[0] - centre : toGrid(centre - width / 2 - SKIN - cave.origin[0], COLUMN);
  if (Math.abs(nearest) < 10 * TOUCH || Math.abs(centre - startBody(world.level).centre) < TOUCH) return 0;
  const hasFloor = (run: number): boolean =>
    isClimbing || !isClear(world, cave, shift(boxOf(explorer), run, -COLUMN), explorer);
  return clamp([nearest, nearest - Math.sign(nearest) * COLUMN].find(hasFloor) ?? 0, -stride, stride);
}

/** From `value` to the nearest multiple of `step`. */
function toGrid(value: number, step: number): number {
  const way = Math.round(value / step) * step - value;
  return Math.abs(way) < 10 * TOUCH ? 0 : way;
}
