// One tick of a platformer or a cave, in the order of docs/platformer.md. The game, the command and the solver all call this.
import { type Bounds, centreOf, grow, shift } from "../../base/geometry";
import type { Kind } from "../../level/level";
import { applyEffect, changesAny, type Effect } from "../../level/mechanics/effect-table";
import { does } from "../../level/triggers";
import { boxOf } from "../../physics/body";
import { COSTS } from "../../physics/creatures";
import type { Sensor } from "../../physics/surroundings";
import { touches, type World } from "../../physics/world";
import { beginTick, boundedFactor, endTick } from "../shared/actor";
import { fireTriggers } from "../shared/triggers";
import { FEEL } from "./character";
import { CARRIED, type Explorer, isClear, resize, startBody, throwOff } from "./explorer";
import { findFooting } from "./moves/collide";
import { moveGuards } from "./moves/guards";
import { hang } from "./moves/hang";
import { moveLifts } from "./moves/lifts";
import { flyHook } from "./moves/throw";
import { walk } from "./moves/walk";
import { Terrain } from "./terrain";

export function stepExplorer(world: World, explorer: Explorer, keys: number): void {
  const terrain = Terrain.of(world.level);
  if (explorer.tick === 0 && startsStanding(world, terrain)) findFooting(world, explorer);
  const pressed = beginTick(explorer, keys);
  explorer.sole = 0;
  const { centre, bottom, width, height, spent, flags, checkpoints } = explorer;
  if (explorer.hook.state !== "hooked" && !moveLifts(world, terrain, explorer)) die(terrain, explorer);
  if (explorer.outcome !== "running") return;
  const { hook } = explorer;
  if (hook.state === "hooked") {
    hang(world, terrain, explorer, hook, keys, pressed);
    // A door may have closed on the last place that was open.
    if (isShutIn(world, explorer)) {
      die(terrain, explorer);
      if (!terrain.character.isCave) return;
    }
  } else {
    walk(world, terrain, explorer, keys, pressed);
    if (world.level.player.hook && (pressed || hook !== CARRIED)) flyHook(world, terrain, explorer, keys, pressed);
  }
  moveGuards(world, terrain, explorer);
  const sensors = sensorsAt(world, terrain, explorer);
  // Most steps of a search touch nothing, and are spared the two boxes.
  if (sensors.length > 0 || explorer.latched.length > 0) {
    const before = boxOf({ centre, bottom, width, height });
    const after = shift(before, explorer.centre - (before.left + before.right) / 2, 0);
    const found = sensors.map((sensor) => asStomped(sensor, before, explorer));
    fireTriggers(world, explorer, found, { before, after }, applyToExplorer);
    for (let entry = explorer.spent; entry && entry !== spent; entry = entry.earlier) {
      if (entry.sensor.trigger.do.some(({ type }) => type === "collect")) explorer.collected++;
    }
    if (explorer.width > width) makeRoom(world, terrain, explorer, (explorer.width - width) / 2);
    if ((explorer.flags !== flags || explorer.height > height) && isShutIn(world, explorer)) die(terrain, explorer);
    else if (explorer.checkpoints !== checkpoints && terrain.character.isCave && explorer.hook.state !== "hooked")
      explorer.respawn = [explorer.centre, explorer.bottom];
  }
  judge(terrain, explorer);
  endTick(explorer);
}

/** A cave's player finds the floor a tick later, unless that would cost a jump in the air, or a lift. */
const startsStanding = ({ level, creatures }: World, { character }: Terrain): boolean =>
  !character.isCave || level.player.airJumps > 0 || creatures.hasLifts;

const isShutIn = (world: World, explorer: Explorer): boolean =>
  explorer.hook.state !== "hooked" && world.isInsideSolid(boxOf(explorer), explorer);

/** A player who has grown by `growth` on each side grows away from a wall or a slope. */
function makeRoom(world: World, terrain: Terrain, explorer: Explorer, growth: number): void {
  const fits = (way: number): boolean => isClear(world, terrain, shift(boxOf(explorer), way, 0), explorer);
  explorer.centre += [0, -growth, growth].find(fits) ?? 0;
}

/** The player comes down on a thing if it falls, and its feet were above the thing's middle. */
function asStomped(sensor: Sensor, before: Bounds, { bottom, gravity }: Explorer): Sensor {
  const { stomp } = sensor.kind;
  if (!stomp || (bottom - before.bottom) * gravity <= 0) return sensor;
  const feet = gravity < 0 ? before.bottom : before.top;
  return (centreOf(sensor.bounds)[1] - feet) * gravity < 0
    ? sensor
    : { ...sensor, trigger: { on: "touch", do: [...stomp] } };
}

function judge({ level, bounds, quota, character }: Terrain, explorer: Explorer): void {
  if (explorer.outcome !== "running") return;
  const { centre, bottom, height, gravity, collected, hook } = explorer;
  const { finish } = level;
  const along = finish === "left" || finish === "right" ? centre : bottom + height / 2;
  const hasLeft =
    finish && (finish === "left" || finish === "bottom" ? along < bounds[finish] : along > bounds[finish]);
  // A swing through a wall is no way out.
  if ((hasLeft && hook.state !== "hooked") || collected >= quota) explorer.outcome = "won";
  else if (!character.isCave && (gravity < 0 ? bottom + height < bounds.bottom : bottom > bounds.top))
    explorer.outcome = "died";
}

function sensorsAt(world: World, terrain: Terrain, explorer: Explorer): readonly Sensor[] {
  // Its feet reach right down to the floor. Else a hair of a block's edge could be stood on, beside the spike that covers it.
  const { centre, bottom, width, height, sole, gravity } = explorer;
  const box = boxOf({ centre, bottom: gravity < 0 ? bottom - sole : bottom, width, height: height + sole });
  const found = world.sensorsIn(box, explorer);
  if (found.length === 0) return found;
  for (const { trigger } of found) world.creatures.looks += COSTS.trigger + trigger.do.length;
  // To tell whether one is spent, all that has been collected may be gone through.
  world.creatures.looks += Math.max(0, explorer.collected) / 8;
  // A swing through a wall touches nothing behind it. In a cave nothing else does either, and "sealed" rests on that.
  const isSealing = terrain.character.isCave || explorer.hook.state === "hooked";
  return found.filter(
    (sensor) =>
      (terrain.character.isCave || touches(grow(box, -brushOf(sensor.kind)), sensor)) &&
      (!isSealing || terrain.space.touchesHome(sharedBy(box, sensor.bounds))),
  );
}

export const brushOf = (kind: Kind): number => (does(kind, "kill") ? 0 : FEEL.brush);

function sharedBy(a: Bounds, b: Bounds): Bounds {
  const left = Math.max(a.left, b.left);
  const bottom = Math.max(a.bottom, b.bottom);
  return { left, bottom, right: Math.min(a.right, b.right), top: Math.min(a.top, b.top) };
}

/** The cave's player always falls down, at its own speed and size. */
export const isIdleInCave = (effect: Effect): boolean => changesAny(effect, ["gravity", "factor", "height"]);

function die({ level, character }: Terrain, explorer: Explorer): void {
  if (!character.isCave) {
    if (explorer.outcome === "running") explorer.outcome = "died";
    return;
  }
  Object.assign(explorer, startBody(level), { velocity: 0, drift: 0, hook: CARRIED, airJumps: 0, hasDashed: false });
  if (explorer.respawn) [explorer.centre, explorer.bottom] = explorer.respawn;
  throwOff(explorer);
}

function applyToExplorer({ level }: World, explorer: Explorer, effect: Effect): void {
  const terrain = Terrain.of(level);
  if (terrain.character.isCave && isIdleInCave(effect)) return;
  applyEffect(explorer, effect, {
    die: () => die(terrain, explorer),
    leaveFloor() {
      if (explorer.hook.state === "hooked") return false;
      throwOff(explorer);
      return true;
    },
    resize: (share) => resize(level, explorer, share),
  });
  explorer.factor = boundedFactor(level, explorer.factor);
}
