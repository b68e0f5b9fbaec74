// A tick on the hook, where the player swings through walls.
import { centreOf, clamp, type Point } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { boxOf, type Mover } from "../../../physics/body";
import { SKIN } from "../../../physics/contact";
import { boxAt, type Creature } from "../../../physics/creature";
import { COSTS } from "../../../physics/creatures";
import { isPresent } from "../../../physics/moment";
import type { World } from "../../../physics/world";
import { axisOf, KEY } from "../../shared/keys";
import { COLUMN, type Terrain } from "../terrain";
import { CARRIED, isClear, keepWithin, middleOf, type Explorer, type Hold } from "../explorer";
import { STEEPEST, THROW } from "./throw";

export const CHAIN = {
  climbing: 18,
  /** Climbing past this length is reaching the top. */
  shortest: 1.5,
  longest: THROW.reach + 3,
  /** As a share of gravity. */
  pumping: 0.5,
  /** What is left of a swing after a tick, with a key and without. */
  keeping: 0.997,
  damping: 0.94,
} as const;

/** How far, in ticks, a ride looks ahead through rock, and how far, in units, a player is moved out of it. */
const [LOOK_AHEAD, WAY_OUT] = [20 * TICKS_PER_SECOND, 3];

export const NEARBY: readonly Point[] = Array.from({ length: (2 * WAY_OUT + 1) ** 2 }, (_, index): Point => [
  (index % (2 * WAY_OUT + 1)) - WAY_OUT,
  WAY_OUT - Math.floor(index / (2 * WAY_OUT + 1)),
]).sort(([x, y], [otherX, otherY]) => x * x + y * y - otherX * otherX - otherY * otherY);

export function hang(
  world: World,
  terrain: Terrain,
  explorer: Explorer,
  hold: Hold,
  keys: number,
  pressed: number,
): void {
  const { gravity, jump } = world.level.physics;
  const creature = hold.creature === undefined ? undefined : world.creatures.all[hold.creature];
  const isLost =
    creature &&
    (!isPresent(creature.thing.kind, creature.id, explorer) || isLeaving(world, terrain, creature, explorer));
  if (pressed & (KEY.jump | KEY.hook) || isLost) {
    letGo(world, terrain, explorer, hold, pressed & KEY.jump ? jump : 0);
    return;
  }
  const [x, y] = creature ? centreOf(boxAt(creature, explorer)) : [hold.x, hold.y];
  const lift = axisOf(keys, KEY.down, KEY.up);
  const length = lengthAfter(hold.length, lift);
  if (lift > 0 && length < CHAIN.shortest) {
    explorer.centre = x;
    explorer.bottom = creature ? y - explorer.height / 2 : hold.top + SKIN;
    letGo(world, terrain, explorer, { ...hold, swing: 0 }, creature ? jump : 0);
    explorer.hook = CARRIED;
    return;
  }
  const [lean, swing] = sway(hold, length, axisOf(keys, KEY.left, KEY.right), gravity);
  explorer.centre = x + lean * length;
  explorer.bottom = y - cosineOf(lean) * length - explorer.height / 2;
  keepWithin(terrain, explorer);
  const safe: Point = isOpen(world, terrain, explorer) ? [explorer.centre, explorer.bottom] : hold.safe;
  explorer.hook = { state: "hooked", x, y, creature: hold.creature, top: hold.top, length, lean, swing, safe };
}

const cosineOf = (sine: number): number => Math.sqrt(1 - sine * sine);

/** With no key it comes to a whole number of units. */
function lengthAfter(length: number, lift: number): number {
  const stride = CHAIN.climbing / TICKS_PER_SECOND;
  if (lift === 0) return clamp(Math.max(2, Math.round(length)), length - stride / 3, length + stride / 3);
  return Math.min(length - lift * stride, Math.max(length, CHAIN.longest));
}

function sway({ lean, swing }: Hold, length: number, side: number, gravity: number): [lean: number, swing: number] {
  const push = gravity * (side * CHAIN.pumping * cosineOf(lean) - lean);
  const speed = (swing + push / TICKS_PER_SECOND) * (side === 0 ? CHAIN.damping : CHAIN.keeping);
  const next = lean + (speed * cosineOf(lean)) / Math.max(length, CHAIN.shortest) / TICKS_PER_SECOND;
  if (Math.abs(next) > STEEPEST && next * speed > 0) return [lean, 0];
  const isSettled = side === 0 && Math.abs(next * length) < 0.05 && Math.abs(speed) < 0.4;
  return isSettled ? [0, 0] : [next, speed];
}

/** A ride goes through rock only if it comes out in the open space of the start. */
function isLeaving(world: World, terrain: Terrain, creature: Creature, { tick, guards }: Explorer): boolean {
  const { space } = terrain;
  for (let ahead = 0; ahead < LOOK_AHEAD; ahead += 2) {
    world.creatures.looks += COSTS.pose;
    const point = centreOf(boxAt(creature, { tick: tick + ahead, guards }));
    if (!space.isRock(point)) return !space.isHome(point);
  }
  return true;
}

function isOpen(world: World, terrain: Terrain, body: Mover): boolean {
  return terrain.space.isHome(middleOf(body)) && isClear(world, terrain, boxOf(body), body);
}

function letGo(
  world: World,
  terrain: Terrain,
  explorer: Explorer,
  { x, y, lean, swing, safe }: Hold,
  hop: number,
): void {
  if (!isOpen(world, terrain, explorer)) [explorer.centre, explorer.bottom] = wayOut(world, terrain, explorer) ?? safe;
  explorer.drift = swing * cosineOf(lean);
  explorer.velocity = hop > 0 ? hop + Math.max(0, swing * lean) / 2 : swing * lean;
  explorer.hook = { state: "retracting", x, y };
}

function wayOut(
  world: World,
  terrain: Terrain,
  { centre, bottom, width, height, tick, guards, flags, gravity, spent }: Mover,
): Point | undefined {
  const [originX, originY] = terrain.origin;
  const x = originX + Math.round((centre - width / 2 - originX) / COLUMN) * COLUMN + width / 2 + SKIN;
  const y = originY + Math.round(bottom - originY) + SKIN;
  const way = NEARBY.find(([across, up]) =>
    isOpen(world, terrain, { centre: x + across, bottom: y + up, width, height, tick, guards, flags, gravity, spent }),
  );
  return way && [x + way[0], y + way[1]];
}
