// The hook while it is in the air.
import { type Bounds, boundsOf, boundsOverlap, centreOf, clamp, grow, type Point } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { boxOf, move } from "../../../physics/body";
import { SKIN } from "../../../physics/contact";
import { boxAt } from "../../../physics/creature";
import { COSTS } from "../../../physics/creatures";
import { type Hit, LEFT, RIGHT, UP, type World } from "../../../physics/world";
import { axisOf, KEY } from "../../shared/keys";
import { CARRIED, type Explorer, type Hook, isClear, middleOf, throwOff } from "../explorer";
import { COLUMN, ROW, type Terrain } from "../terrain";

export const THROW = {
  /** How far it rises, in units: from a standing player's middle to the underside of the tenth row up. */
  reach: 19,
  speed: 76,
  retracting: 140,
  /** Across for each unit up: one column for each row. */
  slant: COLUMN / ROW,
  size: 0.6,
} as const;

/** The steepest that a chain gets, as a sine. */
export const STEEPEST = 0.85;

type Outbound = Extract<Hook, { state: "outbound" }>;

export function flyHook(world: World, terrain: Terrain, explorer: Explorer, keys: number, pressed: number): void {
  const [x, y] = middleOf(explorer);
  if (pressed & KEY.hook && explorer.hook.state !== "outbound" && explorer.gravity < 0) {
    const isMoving = Math.abs(explorer.drift) > world.level.player.speed / 2;
    const side = axisOf(keys, KEY.left, KEY.right) || (isMoving ? Math.sign(explorer.drift) : 0);
    explorer.hook = { state: "outbound", x, y, side, risen: 0 };
  }
  const { hook } = explorer;
  if (hook.state === "outbound") fly(world, terrain, explorer, hook);
  else if (hook.state === "retracting") {
    const share = THROW.retracting / TICKS_PER_SECOND / distance([hook.x, hook.y], [x, y]);
    explorer.hook =
      share >= 1 ? CARRIED : { ...hook, x: hook.x + (x - hook.x) * share, y: hook.y + (y - hook.y) * share };
  }
}

function fly(world: World, terrain: Terrain, explorer: Explorer, { x, y, side, risen }: Outbound): void {
  const rise = Math.min(THROW.speed / TICKS_PER_SECOND, THROW.reach - risen);
  const size = Math.min(THROW.size, explorer.width, explorer.height);
  const { tick, guards, flags, gravity, spent } = explorer;
  const tip = { centre: x, bottom: y - size / 2, width: size, height: size, tick, guards, flags, gravity, spent };
  const flank = side === 0 ? undefined : move(world, tip, side > 0 ? RIGHT : LEFT, rise * THROW.slant);
  const hit = flank ?? move(world, tip, UP, rise);
  const [tipX, tipY] = middleOf(tip);
  const swept = grow(
    boundsOf([
      [x, y],
      [tipX, tipY],
    ]),
    size / 2,
  );
  if (
    catchCreature(world, terrain, explorer, swept) ||
    (hit && catchLedge(world, terrain, explorer, hit, [tipX, tipY]))
  )
    return;
  explorer.hook =
    hit !== undefined || risen + rise >= THROW.reach
      ? { state: "retracting", x: tipX, y: tipY }
      : { state: "outbound", x: tipX, y: tipY, side, risen: risen + rise };
}

function catchCreature(world: World, terrain: Terrain, explorer: Explorer, swept: Bounds): boolean {
  return world.creaturesNear(swept, explorer).some((creature) => {
    if (!creature.thing.kind.hookable || !boundsOverlap(creature.range, swept)) return false;
    world.creatures.looks += COSTS.pose;
    const box = boxAt(creature, explorer);
    return (
      boundsOverlap(box, swept) &&
      terrain.space.isHome(centreOf(box)) &&
      latch(explorer, centreOf(box), box.top, creature.index)
    );
  });
}

/** A ledge has room to stand on it, within a row of where it is struck, in the open space of the start. */
function catchLedge(world: World, terrain: Terrain, explorer: Explorer, { solid }: Hit, [x, y]: Point): boolean {
  const { left, right, top } = solid.bounds;
  if (!solid.hookable || solid.lift || top - y > ROW + THROW.size) return false;
  const half = Math.min(COLUMN, right - left) / 2;
  const column = terrain.origin[0] + (Math.floor((x - terrain.origin[0]) / COLUMN) + 0.5) * COLUMN;
  const standing = { ...explorer, centre: clamp(column, left + half, right - half), bottom: top + SKIN };
  if (!isClear(world, terrain, boxOf(standing), explorer) || !terrain.space.isHome(middleOf(standing))) return false;
  return latch(explorer, [standing.centre, top - ROW / 4], top, undefined);
}

/** The chain can't hold a player who is above its end. */
function latch(explorer: Explorer, [x, y]: Point, top: number, creature: number | undefined): boolean {
  const middle = middleOf(explorer);
  if (y <= middle[1]) return false;
  const length = distance([x, y], middle);
  const lean = (middle[0] - x) / length;
  const swing = (explorer.drift * (y - middle[1])) / length + explorer.velocity * lean;
  explorer.hook = {
    state: "hooked",
    x,
    y,
    top,
    creature,
    length,
    lean,
    swing,
    safe: [explorer.centre, explorer.bottom],
  };
  explorer.drift = explorer.velocity = explorer.buffer = 0;
  throwOff(explorer);
  return true;
}

function distance([x, y]: Point, [toX, toY]: Point): number {
  return Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
}
