import type { Bounds } from "../geometry";
import { DEFAULTS, type Effect } from "../level/schema";
import { boxOf } from "../physics/body";
import type { Sensor } from "../physics/surroundings";
import { touches, type World } from "../physics/world";
import { boundedFactor, type Runner, type Spent } from "./runner";

/** The player's box on either side of this tick's move forward. */
export interface Advance {
  readonly before: Bounds;
  readonly after: Bounds;
}

export function fireTriggers(world: World, runner: Runner, advance: Advance): void {
  const found = world.sensorsIn(boxOf(runner));
  if (runner.latched.length > 0) runner.latched = runner.latched.filter((id) => found.some((it) => it.id === id));
  for (const sensor of found) {
    if (runner.latched.includes(sensor.id) || isSpent(runner, sensor)) continue;
    if (sensor.trigger.on === "jump") runner.heeded = true;
    if (isSetOff(sensor, runner, advance)) fire(world, runner, sensor);
    if (runner.outcome !== "running") return;
  }
}

export function spend(earlier: Spent | undefined, sensor: Sensor, tick: number): Spent {
  return { sensor, tick, reach: Math.max(sensor.bounds.right, earlier?.reach ?? -Infinity), earlier };
}

function isSpent({ spent }: Runner, { id, bounds }: Sensor): boolean {
  for (let entry = spent; entry && entry.reach >= bounds.right; entry = entry.earlier) {
    if (entry.sensor.id === id) return true;
  }
  return false;
}

function isSetOff(sensor: Sensor, runner: Runner, { before, after }: Advance): boolean {
  switch (sensor.trigger.on) {
    case "touch":
      return true;
    case "jump":
      return runner.buffer > 0;
    case "side":
      return touches(after, sensor) && !touches(before, sensor);
  }
}

function fire(world: World, runner: Runner, sensor: Sensor): void {
  const { on, do: effects } = sensor.trigger;
  if (on === "jump") runner.buffer = 0;
  if (effects.some(({ type }) => type === "scale" || type === "collect")) {
    runner.spent = spend(runner.spent, sensor, runner.tick);
  } else runner.latched = [...runner.latched, sensor.id];
  for (const effect of effects) {
    if (runner.outcome === "running") applyEffect(world, runner, effect);
  }
}

export function applyEffect(world: World, runner: Runner, effect: Effect): void {
  switch (effect.type) {
    case "kill":
      runner.outcome = "died";
      return;
    case "finish":
      runner.outcome = "won";
      return;
    case "collect":
      runner.score += effect.score ?? DEFAULTS.collect.score;
      return;
    case "launch":
      runner.velocity = -runner.gravity * Math.max(-runner.gravity * runner.velocity, effect.speed);
      leaveFloor(runner);
      return;
    case "gravity":
      if (effect.to === (runner.gravity < 0 ? "down" : "up")) return;
      runner.gravity = runner.gravity < 0 ? 1 : -1;
      leaveFloor(runner);
      return;
    case "speed":
      runner.factor = boundedFactor(world.level, effect.to ?? runner.factor * (effect.times ?? 1));
      return;
    case "scale":
      resize(world, runner, effect.to);
  }
}

function leaveFloor(runner: Runner): void {
  runner.grace = 0;
  runner.grounded = false;
}

function resize(world: World, runner: Runner, scale: number): void {
  const [fullWidth, fullHeight] = world.level.player.kind.size;
  const growth = fullHeight * scale - runner.height;
  if (runner.gravity > 0) runner.bottom -= growth;
  runner.width = fullWidth * scale;
  runner.height = fullHeight * scale;
  if (growth > 0 && world.isInsideSolid(boxOf(runner))) runner.outcome = "died";
}
