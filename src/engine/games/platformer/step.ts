// One tick of the cave, in the order of docs/cave.md. The game, the command and the solver all call this.
import { shift, type Bounds } from "../../base/geometry";
import { applyEffect, changesAny, type Effect } from "../../level/mechanics/effect-table";
import { does } from "../../level/triggers";
import { boxOf } from "../../physics/body";
import { COSTS } from "../../physics/creatures";
import type { Sensor } from "../../physics/surroundings";
import type { World } from "../../physics/world";
import { beginTick, endTick, leaveFloor } from "../shared/actor";
import { fireTriggers } from "../shared/triggers";
import { Cave } from "./cave";
import { CARRIED, startBody, type Explorer } from "./explorer";
import { moveGuards } from "./guards";
import { hang } from "./hang";
import { flyHook } from "./throw";
import { walk } from "./walk";

export function stepCave(world: World, explorer: Explorer, keys: number): void {
  const cave = Cave.of(world.level);
  const pressed = beginTick(explorer, keys);
  const { centre, bottom, width, height, hook, spent } = explorer;
  if (hook.state === "hooked") hang(world, cave, explorer, hook, keys, pressed);
  else {
    walk(world, cave, explorer, keys, pressed);
    if (pressed || hook !== CARRIED) flyHook(world, cave, explorer, keys, pressed);
  }
  moveGuards(world, cave, explorer);
  const sensors = sensorsAt(world, cave, explorer);
  // Most steps of a search touch nothing, and are spared the two boxes.
  if (sensors.length > 0 || explorer.latched.length > 0) {
    const before = boxOf({ centre, bottom, width, height });
    const after = shift(before, explorer.centre - (before.left + before.right) / 2, 0);
    fireTriggers(world, explorer, sensors, { before, after }, applyToExplorer);
  }
  for (let entry = explorer.spent; entry && entry !== spent; entry = entry.earlier) {
    if (does(entry.sensor.kind, "collect")) explorer.collected++;
  }
  if (cave.finishes.length === 0 && explorer.collected >= Math.max(1, cave.diamonds.length)) explorer.outcome = "won";
  endTick(explorer);
}

function sensorsAt(world: World, cave: Cave, explorer: Explorer): readonly Sensor[] {
  const box = boxOf(explorer);
  const found = world.sensorsIn(box, explorer);
  if (found.length === 0) return found;
  for (const { trigger } of found) world.creatures.looks += COSTS.trigger + trigger.do.length;
  // To tell whether one is spent, all that has been collected may be gone through.
  world.creatures.looks += Math.max(0, explorer.collected) / 8;
  // A swing through a wall touches nothing behind it. Nor does anything else, and "impossible" rests on that.
  return found.filter(({ bounds }) => cave.space.touchesHome(sharedBy(box, bounds)));
}

function sharedBy(a: Bounds, b: Bounds): Bounds {
  const left = Math.max(a.left, b.left);
  const bottom = Math.max(a.bottom, b.bottom);
  return { left, bottom, right: Math.min(a.right, b.right), top: Math.min(a.top, b.top) };
}

/** The cave's player always falls down, at its own speed and size. */
export const isIdleInCave = (effect: Effect): boolean => changesAny(effect, ["gravity", "factor", "height"]);

function applyToExplorer({ level }: World, explorer: Explorer, effect: Effect): void {
  if (isIdleInCave(effect)) return;
  applyEffect(explorer, effect, {
    die() {
      Object.assign(explorer, startBody(level), { velocity: 0, drift: 0, isClimbing: false, hook: CARRIED });
      leaveFloor(explorer);
    },
    leaveFloor() {
      if (explorer.hook.state === "hooked") return false;
      explorer.isClimbing = false;
      leaveFloor(explorer);
      return true;
    },
    resize: () => undefined,
  });
}
