// A player put down anywhere in a level, for playing from there and for the arc of a jump.
import type { Point } from "../geometry";
import { thingsThat } from "../level/effects";
import type { Level, Thing } from "../level/level";
import type { Effect } from "../level/schema";
import { colliderBounds } from "../level/things";
import { boxOf, move, probe, toward } from "../physics/body";
import type { World } from "../physics/world";
import { GRACE_TICKS, TICKS_PER_SECOND } from "../rules/actor";
import { startRunner, type Runner } from "./runner";
import { step } from "./step";
import { applyEffect } from "./effects";

const LASTING: readonly Effect["type"][] = ["gravity", "speed", "scale"];

/** How far a ghost looks for a floor, and for a way out of a solid. */
const [FLOOR_REACH, CLIMB_REACH] = [8, 64];
const LONGEST_ARC = 3 * TICKS_PER_SECOND;

const portals = new WeakMap<Level, Thing[]>();

/** The things that change gravity, speed or size, as a run meets them. Of like ones above each other it meets one. */
function portalsOf(level: Level): Thing[] {
  const find = (): Thing[] => {
    const all = new Set(LASTING.flatMap((type) => thingsThat(level, type)));
    const keyOf = (thing: Thing): string =>
      `${colliderBounds(thing).left} ${thing.kind.trigger?.do.map(({ type }) => type).join() ?? ""}`;
    return [...new Map([...all].map((thing) => [keyOf(thing), thing])).values()]
      .filter((thing) => colliderBounds(thing).right > level.player.x)
      .sort((a, b) => colliderBounds(a).left - colliderBounds(b).left);
  };
  const found = portals.get(level) ?? find();
  portals.set(level, found);
  return found;
}

const strideOf = ({ level }: World, { factor }: Runner): number => (level.player.speed * factor) / TICKS_PER_SECOND;

/** A run from the start that has met every portal, on the tick on which its centre is nearest to `x`. */
function runTo(world: World, x: number): Runner {
  const runner = startRunner(world.level);
  const advance = (ticks: number): void => {
    runner.centre += ticks * strideOf(world, runner);
    runner.tick += ticks;
  };
  const ticksTo = (centre: number): number => (centre - runner.centre) / strideOf(world, runner);
  for (const portal of portalsOf(world.level)) {
    const ticks = Math.max(0, Math.floor(ticksTo(colliderBounds(portal).left - runner.width / 2) + 1e-6) + 1);
    if (ticks > Math.round(ticksTo(x))) break;
    advance(ticks);
    for (const effect of portal.kind.trigger?.do ?? []) {
      if (LASTING.includes(effect.type)) applyEffect(world, runner, effect);
    }
  }
  advance(Math.max(runner.tick === 0 ? -Infinity : 0, Math.round(ticksTo(x))));
  return { ...runner, tick: Math.max(0, runner.tick), outcome: "running" };
}

/** On the floor under `point`, or in the air if it is on an orb or over a pit. It is made of `runner`, a run at that x. */
export function ghostAt(world: World, [x, y]: Point, runner = runTo(world, x)): Runner {
  runner.bottom = y - runner.height / 2;
  for (let climbed = 0; climbed < CLIMB_REACH && world.isInsideSolid(boxOf(runner)); climbed += 0.25) {
    runner.bottom -= runner.gravity * 0.25;
  }
  const down = toward(runner.gravity);
  if (!isOnOrb(world, runner) && probe(world, runner, down, FLOOR_REACH)) {
    move(world, runner, down, FLOOR_REACH);
    runner.grounded = true;
  }
  // The portals that it stands in have done their work.
  runner.latched = world
    .sensorsIn(boxOf(runner))
    .filter(({ trigger }) => trigger.on !== "jump" && trigger.do.some(({ type }) => LASTING.includes(type)))
    .map(({ id }) => id);
  return runner;
}

function isOnOrb(world: World, runner: Runner): boolean {
  return world.sensorsIn(boxOf(runner)).some(({ trigger }) => trigger.on === "jump");
}

/** The states of a jump from `point`, from the tick before the press until it lands or ends. None if nothing would jump. */
export function jumpFrom(world: World, point: Point): Runner[] {
  const runner = takeOff(world, point);
  if (!runner) return [];
  const states = [{ ...runner }];
  do {
    step(world, runner, states.length === 1 ? "pressed" : "up");
    states.push({ ...runner });
  } while (runner.outcome === "running" && !runner.grounded && states.length < LONGEST_ARC);
  return states;
}

/** Just past a ledge there is still grace, which a run from the floor before it has. */
function takeOff(world: World, [x, y]: Point): Runner | undefined {
  const here = ghostAt(world, [x, y]);
  if (here.grounded || isOnOrb(world, here)) return here;
  for (let back = 1; back < GRACE_TICKS; back++) {
    const runner = ghostAt(world, [here.centre - back * strideOf(world, here), y]);
    if (!runner.grounded) continue;
    for (let tick = 0; tick < back && runner.outcome === "running"; tick++) step(world, runner, "up");
    return runner.outcome === "running" ? runner : undefined;
  }
  return undefined;
}
