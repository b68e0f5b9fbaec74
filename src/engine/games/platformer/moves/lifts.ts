// Moving solids carry the player, push it and crush it.
import { grow } from "../../../base/geometry";
import { boxOf, move, sideways, toward } from "../../../physics/body";
import { type Direction, SKIN } from "../../../physics/contact";
import { poseOf } from "../../../physics/creature";
import type { Moment } from "../../../physics/moment";
import type { Solid } from "../../../physics/surroundings";
import { solidOf, World } from "../../../physics/world";
import { type Explorer, keepWithin } from "../explorer";
import { Terrain } from "../terrain";

/** Takes the lifts from where they were on the last tick to where they are. False if the player is crushed. */
export function moveLifts(world: World, terrain: Terrain, explorer: Explorer): boolean {
  if (!world.creatures.hasLifts) return true;
  const { tick, guards, flags, gravity, spent } = explorer;
  const before: Moment = { tick: tick - 1, guards, flags, gravity, spent };
  const liftsAround = (): readonly Solid[] => world.liftsNear(grow(boxOf(explorer), 4 * SKIN), before);
  const near = liftsAround();
  if (near.length === 0) return true;
  const ridden = explorer.grounded ? world.cast(boxOf(explorer), toward(gravity), 3 * SKIN, before)?.solid : undefined;
  if (ridden?.lift) {
    const { x, y } = poseOf(ridden.lift, explorer);
    const others = near.filter(({ lift }) => lift !== ridden.lift);
    // One that goes the same way has made room.
    const ahead = others.map((old) => {
      const to = old.lift ? poseOf(old.lift, explorer).y : old.y;
      return old.lift && (to - old.y) * (y - ridden.y) > 0 ? solidOf(old.lift, { x: old.x, y: to }) : old;
    });
    displace(world, explorer, toward(y - ridden.y), Math.abs(y - ridden.y), ahead);
    displace(world, explorer, sideways(x - ridden.x), Math.abs(x - ridden.x), others);
  }
  for (const old of ridden?.lift ? liftsAround() : near) {
    if (!old.lift || old.lift === ridden?.lift) continue;
    const { x, y } = poseOf(old.lift, explorer);
    push(world, explorer, old, sideways, x - old.x);
    push(world, explorer, solidOf(old.lift, { x, y: old.y }), toward, y - old.y);
  }
  keepWithin(terrain, explorer);
  return !world.isInsideSolid(boxOf(explorer), explorer);
}

/** As the lift sees it, the player comes toward it. What is left of that way after they meet is the push. */
function push(world: World, explorer: Explorer, lift: Solid, axis: (sign: number) => Direction, way: number): void {
  if (way === 0) return;
  const hit = world.castAmong([lift], boxOf(explorer), axis(-way), Math.abs(way), explorer);
  if (!hit) return;
  displace(world, explorer, axis(way), Math.abs(way) - hit.distance + SKIN, []);
  const { gravity, velocity, dashing, isClimbing } = explorer;
  // One that comes up under a falling player has caught it.
  if (axis(way).y !== -gravity || lift.outline.type !== "box" || velocity * gravity < 0 || dashing > 0 || isClimbing)
    return;
  [explorer.grounded, explorer.velocity, explorer.slope] = [true, 0, undefined];
}

function displace(
  world: World,
  explorer: Explorer,
  direction: Direction,
  length: number,
  lifts: readonly Solid[],
): void {
  if (length > 0) move(world, explorer, direction, length, lifts);
}
