// One tick of the cave, in the order of docs/cave.md. The game, the command and the solver all call this.
import { boundsOverlap, shift, type Bounds } from "../geometry";
import { does } from "../level/effects";
import type { Effect } from "../level/schema";
import { boxOf } from "../physics/body";
import { weightOf, type Sensor } from "../physics/surroundings";
import { touches, type World } from "../physics/world";
import { endTick, leaveFloor } from "../rules/actor";
import type { Route } from "../rules/keys";
import { fireTriggers } from "../rules/triggers";
import { Cave, LOOKS } from "./cave";
import { boxAt, poseOf } from "./creature";
import { CARRIED, startBody, startExplorer, type Explorer } from "./explorer";
import { moveGuards } from "./guards";
import { hang } from "./hang";
import { flyHook } from "./throw";
import { walk } from "./walk";

export function stepCave(world: World, explorer: Explorer, keys: number): void {
  const cave = Cave.of(world.level);
  const pressed = keys & ~explorer.held;
  const { centre, bottom, width, height, hook, spent } = explorer;
  explorer.held = keys;
  explorer.tick++;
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
    fireTriggers(world, explorer, sensors, { before, after }, applyEffect);
  }
  for (let entry = explorer.spent; entry && entry !== spent; entry = entry.earlier) {
    if (does(entry.sensor.kind, "collect")) explorer.collected++;
  }
  if (cave.finishes.length === 0 && explorer.collected >= Math.max(1, cave.diamonds.length)) explorer.outcome = "won";
  endTick(explorer);
}

/** Plays until the cave is won, or `ticks` have passed. */
export function replayCave(
  world: World,
  route: Route,
  ticks: number,
  afterTick?: (explorer: Explorer) => void,
): Explorer {
  const explorer = startExplorer(world.level);
  while (explorer.outcome === "running" && explorer.tick < ticks) {
    stepCave(world, explorer, route(explorer.tick + 1));
    afterTick?.(explorer);
  }
  return explorer;
}

function sensorsAt(world: World, cave: Cave, explorer: Explorer): readonly Sensor[] {
  const box = boxOf(explorer);
  let found = world.sensorsIn(box);
  let moving: Sensor[] | undefined;
  for (const creature of cave.near(box)) {
    const { kind } = creature.thing;
    if (!kind.trigger || !boundsOverlap(box, creature.range)) continue;
    cave.looks += LOOKS.pose + weightOf(kind.collider);
    const { x, y } = poseOf(creature, explorer);
    const sensor = { kind, x, y, id: creature.id, bounds: boxAt(creature, explorer), trigger: kind.trigger };
    if (touches(box, sensor)) (moving ??= []).push(sensor);
  }
  if (moving) found = found.concat(moving);
  if (found.length === 0) return found;
  for (const { trigger } of found) cave.looks += LOOKS.trigger + trigger.do.length;
  // To tell whether one is spent, all that has been collected may be gone through.
  cave.looks += Math.max(0, explorer.collected) / 8;
  // A swing through a wall touches nothing behind it. Nor does anything else, and "impossible" rests on that.
  return found.filter(({ bounds }) => cave.space.touchesHome(sharedBy(box, bounds)));
}

function sharedBy(a: Bounds, b: Bounds): Bounds {
  const left = Math.max(a.left, b.left);
  const bottom = Math.max(a.bottom, b.bottom);
  return { left, bottom, right: Math.min(a.right, b.right), top: Math.min(a.top, b.top) };
}

function applyEffect({ level }: World, explorer: Explorer, effect: Effect): void {
  if (effect.type === "kill") {
    Object.assign(explorer, startBody(level), { velocity: 0, drift: 0, isClimbing: false, hook: CARRIED });
    leaveFloor(explorer);
  } else if (effect.type === "launch" && explorer.hook.state !== "hooked") {
    explorer.velocity = Math.max(explorer.velocity, effect.speed);
    explorer.isClimbing = false;
    leaveFloor(explorer);
  }
}
