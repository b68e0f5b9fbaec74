// How a try flies: off a ladder or a wall, and through the air to its target.
import { boundsOverlap, centreOf, clamp } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { FEEL } from "../../../games/platformer/character";
import type { Explorer } from "../../../games/platformer/explorer";
import { isAtWall } from "../../../games/platformer/moves/collide";
import { KEY } from "../../../games/shared/keys";
import { boxOf } from "../../../physics/body";
import { meets } from "../reach/box";
import { keyOf, Leg } from "./leg";

export const LONGEST_FLIGHT = 20 * TICKS_PER_SECOND;

/** For so many ticks a try that has fallen short flies on, as it may come to some other place. */
const AFTER_MISSING = 45;

export function leaveLadder(leg: Leg): void {
  const { state, choice, target } = leg;
  const beyond = choice.takeOff < 0.5 ? 0.1 : 8 * (choice.takeOff - 0.7);
  const height = clamp(state.bottom, target.area.bottom, target.area.top) + beyond;
  const way = Math.sign(height - state.bottom);
  // A ladder may lead through a hole of its own width.
  const held = leg.trail.world
    .zonesNear(boxOf(state), state)
    .find(({ kind, bounds }) => kind.climbable && boundsOverlap(bounds, boxOf(state)));
  const middle = held && choice.way > 0.2 ? centreOf(held.bounds)[0] : state.centre;
  for (let ticks = 0, blocked = 0; ticks < LONGEST_FLIGHT && state.isClimbing && blocked < 2; ticks++) {
    if ((height - state.bottom) * way <= 0) break;
    const { bottom } = state;
    if (!leg.press((way > 0 ? KEY.up : KEY.down) | leg.toward(middle))) return;
    blocked = state.bottom === bottom && state.drift === 0 ? blocked + 1 : 0;
  }
  const side = Math.sign(leg.aim - state.centre);
  const jumps = choice.jumps >= 0.35;
  const isStepping = (): boolean => state.isClimbing || (jumps && state.grace > 2 && !state.grounded);
  if (side !== 0 && (!jumps || choice.atEdge > 0.5))
    for (let ticks = 0; ticks < TICKS_PER_SECOND && isStepping(); ticks++) if (!leg.press(keyOf(side))) return;
  steer(leg, side, jumps ? leg.holdTicks : 0);
}

/** At once, or from the top of the jump that has brought it there, or after a slide. */
export function leaveWall(leg: Leg): void {
  const { state, choice, trail } = leg;
  const isAt = (side: number): boolean => isAtWall(trail.world, state, side, FEEL.wallReach);
  const [wall = 0, held] = [[1, -1].find(isAt), state.held & KEY.jump];
  for (let ticks = 0; choice.atEdge > 0.4 && ticks < LONGEST_FLIGHT && isRising(state); ticks++) {
    if (!isAt(wall) || !leg.press(keyOf(wall) | held)) break;
  }
  for (let ticks = 0; ticks < (choice.wait - 0.8) * 150; ticks++) leg.press(keyOf(wall));
  steer(leg, -wall, choice.jumps < 0.1 ? 0 : leg.holdTicks);
}

const isRising = ({ velocity, gravity }: Explorer): boolean => velocity * gravity < 0;

/** Jumps, with the key held for `hold` ticks, and flies until it lands. `side` is the way that it was heading. */
export function steer(leg: Leg, side: number, hold: number): void {
  const { state, choice, level, riseTicks, target } = leg;
  const { airJumps, dash } = level.player;
  // A feint goes on, drifts or turns back at first, to get round something.
  const feint = choice.feint < 0.5 ? undefined : keyOf(choice.feint < 0.7 ? side : choice.feint < 0.87 ? 0 : -side);
  const isOverhang = choice.feintTicks > 0.7;
  const feintTicks = riseTicks * (isOverhang ? 1 : (choice.feintTicks / 0.7) * 2.5);
  const airTicks =
    choice.airJump < 0.15 ? Infinity : riseTicks * (choice.airJump < 0.5 ? 1 : 0.3 + (choice.airJump - 0.5) * 4.6);
  const dashTick = choice.dash < 0.15 ? Infinity : riseTicks * (2.3 + 2 * airJumps) * ((choice.dash - 0.15) / 0.85);
  const endsOnLanding = hold > 0 || target.type === "floor" || target.type === "rough";
  let [wantsJump, jumpedAt, missed, holding] = [hold > 0, 0, 0, hold || Infinity];
  for (let tick = 0; tick < LONGEST_FLIGHT && missed < AFTER_MISSING; tick++) {
    const isFeinting = feint !== undefined && tick < feintTicks && !(isOverhang && leg.rise < 0);
    const heading = isFeinting ? feint : leg.toward(leg.aim);
    const isAtOrb =
      target.type === "trigger" && choice.drops > 0.3 && tick - jumpedAt > 2 && meets(target.area, leg.place);
    const isAirJumpDue = state.airJumps < airJumps && state.grace <= 1 && tick - jumpedAt >= airTicks;
    if (!wantsJump && (isAtOrb || isAirJumpDue)) [wantsJump, holding] = [true, Infinity];
    const isHeld = (state.held & KEY.jump) > 0;
    // A jump needs a new press.
    const jumps = wantsJump ? !isHeld : isHeld && tick - jumpedAt < holding && isRising(state);
    if (wantsJump && jumps) [wantsJump, jumpedAt] = [false, tick];
    const dashes =
      dash > 0 && !state.hasDashed && tick >= dashTick && heading !== 0 && Math.abs(leg.aim - state.centre) > dash / 3;
    if (!leg.press(heading | leg.ladderKey | (jumps ? KEY.jump : 0) | (dashes ? KEY.dash : 0))) return;
    if ((state.grounded || state.isClimbing) && !wantsJump && (endsOnLanding || tick > 20)) return;
    if (leg.isLast && leg.rise > 1 && !isRising(state) && state.airJumps >= airJumps) missed++;
  }
}
