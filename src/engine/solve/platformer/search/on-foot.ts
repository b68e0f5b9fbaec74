// How a try begins on a floor: walking back, waiting, running up and taking off.
import { type Bounds, centreOf, clamp, grow, shift, union } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { KEY } from "../../../games/shared/keys";
import { does } from "../../../level/triggers";
import { boxOf } from "../../../physics/body";
import { boxAt, type Creature } from "../../../physics/creature";
import { isSpent } from "../../../physics/moment";
import type { Sensor } from "../../../physics/surroundings";
import { meets } from "../reach/box";
import { leaveLadder, LONGEST_FLIGHT, steer } from "./in-air";
import { keyOf, Leg, type Target } from "./leg";

/** In ticks. */
const [LONGEST_WAIT, LONGEST_WALK] = [60 * TICKS_PER_SECOND, 20_000];

/** A target that is lower by this much is got to by falling. */
const STEP_DOWN = -0.3;

export function leaveFloor(leg: Leg, from: Target): void {
  const { state, choice, target, mover } = leg;
  const { left, right } = from.area;
  const lift = leg.moverIn(from);
  const side = (Math.sign(leg.aim - state.centre) || 1) * (choice.way < (isBeside(leg, from) ? 0.05 : 0.35) ? -1 : 1);
  const isLevel =
    Math.abs(leg.rise) < 0.05 && (target.type === "trigger" || meets(grow(target.area, 0.1, Infinity), from.area));
  const isSlope = (from.type === "rough" || target.type === "rough") && !mover && !lift;
  const jumps = choice.jumps > (isLevel ? 0.8 : leg.rise < STEP_DOWN || isSlope ? 0.45 : 0.05);
  const takeOff = takeOffOf(leg, from, side);
  const runUp = choice.runUp < 0.3 ? 0 : (choice.runUp * 1.5 * leg.speed ** 2) / leg.level.physics.acceleration;
  const inset = Math.min(0.2, (right - left) / 2);
  const start = clamp(clamp(takeOff, left, right) - side * runUp, left + inset, right - inset);
  const mustWait = mover !== undefined && choice.waits > 0.1;
  const isBusy =
    lift !== undefined || leg.trail.world.creatures.near(grow(union(from.area, target.area), 1)).length > 0;

  if (lift && choice.waits < 0.7) ride(leg, lift);
  // A start from somewhere else also puts the ticks of the run-up elsewhere, which a tight jump may need.
  else if (!lift && ((state.centre - start) * side > 0 || mustWait || choice.dodge > 0.65)) walkTo(leg, start);
  if (mustWait) waitFor(leg, mover, Math.abs(start - state.centre) / leg.speed);
  else if (isBusy && !lift && choice.waits > 0.6) wait(leg, Math.floor(choice.wait * choice.wait * 600));

  if (!jumps && leg.rise < STEP_DOWN && choice.drops < 0.5) {
    walkTo(leg, clamp(leg.aim, left + inset, right - inset));
    if (leg.press(KEY.down) && leg.press(KEY.down) && !state.isClimbing) leg.press(KEY.down | KEY.jump);
    if (state.isClimbing) leaveLadder(leg);
    else steer(leg, 0, 0);
    return;
  }
  const [end, { bottom }] = [side > 0 ? right : left, state];
  const hasRunUp = (): boolean => {
    // With 2 left, the next tick is the last on which a late press still jumps.
    if (!state.grounded && state.grace <= (jumps ? 2 : leg.character.graceTicks - 2)) return true;
    if (!isLevel && state.bottom === bottom && (state.centre - end) * side > 2) return true;
    return jumps ? (state.centre - takeOff) * side >= 0 : leg.rise > STEP_DOWN && (state.centre - leg.aim) * side > 0;
  };
  let ticks = ticksTo(leg, side > 0 ? Math.max(end, leg.aim) : Math.min(end, leg.aim));
  for (let blocked = 0; ticks > 0 && blocked < 2 && !hasRunUp(); ticks--) {
    const { centre } = state;
    if (!stride(leg, keyOf(side), isBusy)) return;
    blocked = Math.abs(state.centre - centre) < 1e-6 ? blocked + 1 : 0;
  }
  if (jumps || !state.grounded || target.type === "ladder" || target.type === "trigger")
    steer(leg, side, jumps ? leg.holdTicks : 0);
}

const isBeside = ({ aim }: Leg, { area }: Target): boolean => aim < area.left || aim > area.right;

/** Within a jump of the target, or near the floor's end, or else as late as can be, which is infinitely far. */
function takeOffOf(leg: Leg, from: Target, side: number): number {
  const { choice, target, speed } = leg;
  const { left, right } = from.area;
  const halfJump = (speed * leg.riseTicks) / TICKS_PER_SECOND;
  const end = side > 0 ? right : left;
  const before = (side > 0 ? target.area.left : target.area.right) - side * (choice.takeOff * 2.2 - 0.1) * halfJump;
  const goesToEnd =
    (before - end) * side > 0 || choice.atEdge > (leg.rise < STEP_DOWN ? 0.4 : isBeside(leg, from) ? 0.75 : 1);
  if (!goesToEnd) return choice.atEdge < 0.1 ? left + (right - left) * choice.takeOff : before;
  if (choice.atEdge > 0.55) return side * Infinity;
  // A floor that ends at a hazard can't be passed by even one stride.
  return end - side * (choice.takeOff ** 3 * 0.8 * halfJump + (choice.atEdge < 0.35 ? speed / TICKS_PER_SECOND : 0));
}

export function walkTo(leg: Leg, x: number): void {
  const { state, trail } = leg;
  for (let ticks = ticksTo(leg, x); ticks > 0; ticks--) {
    const [{ centre, drift }, key] = [state, leg.toward(x)];
    if ((key === 0 && state.drift === 0) || !stride(leg, key, trail.world.creatures.all.length > 0)) return;
    if ((!state.grounded && state.grace <= 1) || (drift === 0 && state.centre === centre)) return;
  }
}

/** More than a walk to `x` takes, unless something is in the way. */
function ticksTo({ state, speed, level }: Leg, x: number): number {
  const seconds = (2 * Math.abs(x - state.centre) + 2) / speed + (4 * speed) / level.physics.acceleration;
  return Math.min(LONGEST_WALK, seconds * TICKS_PER_SECOND);
}

/** One tick of walking, or a whole jump over a creature that is coming. */
function stride(leg: Leg, key: number, isBusy: boolean): boolean {
  const { state, trail, choice } = leg;
  const isComing = ({ kind, id }: Sensor): boolean =>
    kind.motion !== undefined && does(kind, "kill") && !isSpent(state, id);
  const ahead = (): Bounds =>
    shift(grow(boxOf(state), 0.5, 0), (key === KEY.right ? 1 : -1) * (0.3 + 3 * choice.dodge), 0);
  if (!isBusy || key === 0 || !state.grounded || !trail.world.sensorsIn(ahead(), state).some(isComing))
    return leg.press(key | leg.ladderKey);
  const hold = 1 + 12 * choice.lead;
  for (let tick = 0; tick < LONGEST_FLIGHT && (tick < 2 || !leg.state.grounded); tick++) {
    if (!leg.press(key | (tick < hold ? KEY.jump : 0))) return false;
  }
  return true;
}

function wait(leg: Leg, ticks: number): void {
  for (let left = ticks; left > 0 && leg.press(0); left--) if (left > 8 && leg.trail.skip(left - 2)) return;
}

/** Until `mover` will be at the target by the time that the player gets there. */
function waitFor(leg: Leg, mover: Creature, seconds: number): void {
  const { state, choice } = leg;
  const lead = Math.round(seconds * TICKS_PER_SECOND + (0.3 + 2.2 * choice.lead) * leg.riseTicks);
  const [x, y] = centreOf(leg.target.area);
  const longest = Math.min((mover.flight?.period ?? 0) + (mover.flight?.lead ?? 0), LONGEST_WAIT);
  // Each of the times at which it passes is as good, and other lifts may be elsewhere then.
  const first = choice.wait > 0.7 ? Math.floor(longest * (choice.wait - 0.7) * 12) : 0;
  let [best, least] = [0, Infinity];
  for (let ticks = first; ticks < first + longest; ticks += 4) {
    const { left, right, top } = boxAt(mover, { tick: state.tick + ticks + lead, guards: state.guards });
    const distance = Math.abs((left + right) / 2 - x) + Math.abs(top - y);
    if (distance < least - 0.2) [best, least] = [ticks, distance];
  }
  leg.trail.effort.countLooks(2 * longest);
  wait(leg, best);
}

/** Stays on a lift, for a moment or for up to a round. */
function ride(leg: Leg, lift: Creature): void {
  const { state, choice } = leg;
  const longest = Math.min(lift.flight?.period ?? 0, LONGEST_WAIT);
  for (let ticks = choice.waits < 0.35 ? choice.wait * choice.wait * 90 : choice.wait * longest; ticks >= 1; ticks--) {
    const { left, right } = boxAt(lift, state);
    const inset = Math.min(0.4, (right - left) / 2);
    if (!leg.press(leg.toward(clamp(state.centre, left + inset, right - inset)))) return;
  }
}
