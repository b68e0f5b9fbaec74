// One try at getting from a place to the next, as a person would: run up, jump, steer.
import { boundsAt, grow, NOWHERE } from "../../../base/geometry";
import { meets } from "../reach/box";
import { leaveLadder, leaveWall, steer } from "./in-air";
import { Leg, type Target, type Watcher } from "./leg";
import { leaveFloor, walkTo } from "./on-foot";
import { choicesIn, type Plan } from "./plan";
import { Trail } from "./trail";

/** What a miss counts for each target that comes after it. */
const MISSED_TARGET = 20;

/** Goes for `targets` in turn. Gives how near it has come to the last. */
export function fly(trail: Trail, watch: Watcher, from: Target, targets: readonly Target[], plan: Plan): number {
  const { state } = trail;
  let miss = Infinity;
  for (const [index, target] of targets.entries()) {
    const ahead = targets.length - 1 - index;
    const leg = new Leg(trail, watch, target, choicesIn(plan, index), ahead === 0);
    if (state.isClimbing) leaveLadder(leg);
    else if (state.grounded)
      leaveFloor(leg, meets(grow(from.area, 0.1), leg.place) ? from : { type: "floor", area: grow(leg.place, 4, 0) });
    else if (index === 0 && from.type === "wall") leaveWall(leg);
    else steer(leg, 0, 0);
    miss = Math.min(miss, leg.miss + MISSED_TARGET * ahead);
    if (leg.isOver || !leg.hasTouched) return miss;
  }
  // What has been touched in mid-air counts only once the player is safe: back where it was, or somewhere near.
  const choices = choicesIn(plan, targets.length);
  const area = choices.way < 0.6 ? from.area : boundsAt(state.centre + 20 * (choices.lead - 0.5), state.bottom, 0, 0);
  if (!state.grounded) steer(new Leg(trail, watch, { type: "floor", area }, choices, false), 0, 0);
  return miss;
}

/** Along the floor that it is on. */
export function stroll(trail: Trail, x: number): void {
  walkTo(new Leg(trail, () => false, { type: "floor", area: NOWHERE }, choicesIn([], 0)), x);
}
