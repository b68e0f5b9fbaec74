// One tick of the runner, in the order of docs/runner.md. The game, the command and the solver all call this.
import { TOUCH } from "../geometry";
import { boxOf, followSlope, move, probe, toward, travel } from "../physics/body";
import type { Contact } from "../physics/contact";
import { blocks, RIGHT, type World } from "../physics/world";
import { endTick, takesOff, TICKS_PER_SECOND } from "../rules/actor";
import { fireTriggers } from "../rules/triggers";
import { TUNING, type Runner } from "./runner";
import { applyEffect } from "./effects";

/** A key that is held presses again whenever the player is grounded. */
export type Button = "up" | "pressed" | "held";

export function step(world: World, runner: Runner, button: Button): void {
  runner.tick++;
  fall(world, runner);
  const floor = floorUnder(world, runner);
  runner.grounded = floor !== undefined;
  const isPressed = button === "pressed" || (button === "held" && runner.grounded);
  if (takesOff(runner, isPressed, runner.grounded)) runner.velocity = -runner.gravity * world.level.physics.jump;
  const before = boxOf(runner);
  if (!moveForward(world, runner, floor)) {
    runner.outcome = "died";
    return;
  }
  const after = boxOf(runner);
  moveVertically(world, runner);
  fireTriggers(world, runner, world.sensorsIn(boxOf(runner)), { before, after }, applyEffect);
  if (runner.outcome === "running") judge(world, runner);
  endTick(runner);
}

function fall({ level }: World, runner: Runner): void {
  const falling = runner.velocity * runner.gravity + level.physics.gravity / TICKS_PER_SECOND;
  runner.velocity = runner.gravity * Math.min(falling, TUNING.fastestFall);
}

function floorUnder(world: World, runner: Runner): Contact | undefined {
  if (runner.velocity * runner.gravity < 0) return undefined;
  return probe(world, runner, toward(runner.gravity), TUNING.groundProbe);
}

function moveForward(world: World, runner: Runner, floor: Contact | undefined): boolean {
  const length = (world.level.player.speed * runner.factor) / TICKS_PER_SECOND;
  if (!travel(world, runner, RIGHT, length, runner.gravity)) return false;
  if (floor && runner.grounded) followSlope(world, runner, floor, length, runner.gravity);
  return true;
}

function moveVertically(world: World, runner: Runner): void {
  const direction = toward(runner.velocity);
  const contact = move(world, runner, direction, Math.abs(runner.velocity) / TICKS_PER_SECOND);
  if (contact && blocks(contact, direction)) runner.velocity = 0;
}

function judge({ level: { bounds, end } }: World, runner: Runner): void {
  const { bottom, height, gravity } = runner;
  const beyond = gravity < 0 ? bounds.bottom - (bottom + height) : bottom - bounds.top;
  if (beyond > TUNING.abyss) runner.outcome = "died";
  else if (end && runner.centre >= end.x - TOUCH) {
    runner.outcome = gravity < 0 && bottom < end.underside ? "died" : "won";
  }
}
