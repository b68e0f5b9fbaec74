// The pilot's part on the hook: the throw, and the swing or the climb. `visit` is told of each tick, and ends the try by giving true.
import { type Bounds, boundsAt, centreOf, clamp, grow } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { middleOf } from "../../../games/platformer/explorer";
import { STEEPEST, THROW } from "../../../games/platformer/moves/throw";
import { KEY } from "../../../games/shared/keys";
import { meets } from "../reach/box";
import type { Plan } from "./plan";
import type { Trail } from "./trail";

type Visit = (trail: Trail) => boolean;

const [HALF_SWING, LONGEST_RIDE] = [150, 20 * TICKS_PER_SECOND];

const SIDES = [[0, 0], [-1, KEY.left], [1, KEY.right]] as const; // prettier-ignore

/** Throws if the hook would hold in `hold` from here, and tells whether it has. */
export function throwAt(trail: Trail, hold: Bounds, visit: Visit): boolean {
  const { hook, held } = trail.state;
  const [x, y] = middleOf(trail.state);
  const rise = clamp(y, hold.bottom, hold.top) - y;
  if (hook.state === "hooked" || hook.state === "outbound" || held & KEY.hook || rise <= 0 || rise > THROW.reach + 3)
    return false;
  const play = (on: Trail, key: number, tell?: Visit): boolean => {
    on.step(key | KEY.hook | (held & KEY.jump));
    while (!tell?.(on) && on.state.hook.state === "outbound" && on.state.outcome === "running") on.step(held);
    const { hook: end } = on.state;
    return end.state === "hooked" && meets(grow(hold, 0.01), boundsAt(end.x, end.y, 0, 0));
  };
  const way = SIDES.find(([side, key]) => {
    const strike = x + side * rise * THROW.slant;
    return strike > hold.left - 2 && strike < hold.right + 2 && play(trail.fork(), key);
  });
  return way !== undefined && play(trail, way[1], visit);
}

/** From the hook toward `target`, until it has let go. False if the try is over. */
export function swingTo(trail: Trail, target: Bounds, plan: Plan, visit: Visit): boolean {
  const { state } = trail;
  const [climbs = 0, reel = 0, pumps = 0, lean = 0, jumps = 0, rides = 0] = plan.slice(-6);
  let isOver = false as boolean;
  const hold = (keys: number, most: number, isDone?: (lean: number, swing: number) => boolean): void => {
    for (let tick = 0; tick < most && !isOver; tick++) {
      const { hook } = state;
      if (hook.state !== "hooked" || isDone?.(hook.lean, hook.swing)) return;
      trail.step(keys);
      isOver = visit(trail) || state.outcome !== "running";
    }
  };
  const { hook } = state;
  if (hook.state !== "hooked") return true;
  const [x] = centreOf(target);
  if (hook.creature !== undefined && rides > 0.2) {
    const isNear = (): boolean => Math.abs(state.centre - clamp(state.centre, target.left, target.right)) < 12 * lean;
    hold(0, rides * LONGEST_RIDE, rides > 0.5 ? isNear : undefined);
  }
  if (climbs < (target.top >= hook.y ? 0.6 : 0.15)) hold(KEY.up, LONGEST_RIDE);
  else {
    const side = Math.sign(x - hook.x) || 1;
    const swing = (way: number, far: number): void =>
      hold(
        way > 0 ? KEY.right : KEY.left,
        HALF_SWING,
        (now, speed) => now * way >= far || (now * way > 0 && speed * way <= 0),
      );
    hold(reel < 0.5 ? KEY.up : KEY.down, 100 * Math.abs(reel - 0.5) - 15);
    if (pumps > 0.7) swing(side, 1);
    if (pumps > 0.4) swing(-side, 1);
    swing(side, lean * STEEPEST);
    hold(0, state.held & (KEY.jump | KEY.hook) ? 1 : 0);
    hold(jumps < 0.85 ? KEY.jump : KEY.hook, 1);
  }
  return !isOver;
}
