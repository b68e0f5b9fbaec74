import { KEY } from "../../games/shared/keys";
import { climbChain, hooked, jumped, land, opposite, SIDES, signOf, type Arrive, type Move } from "./moves";
import type { Playthrough } from "./playthrough";

/** The most hooks in one crossing, and the most ticks in half a swing. */
const [LINKS, HALF_SWING] = [4, 150];

/** Holds `side` until the chain leans that way by `lean`, or the swing turns back. */
function swingTo(playthrough: Playthrough, side: number, lean: number): void {
  const sign = signOf(side);
  playthrough.hold(side, HALF_SWING, ({ hook }) => {
    return hook.state !== "hooked" || hook.lean * sign >= lean || (hook.lean * sign > 0 && hook.swing * sign <= 0);
  });
}

function release(from: Playthrough, side: number, arrive: Arrive, links: number): void {
  const flying = jumped(from, side);
  land(flying.fork(), arrive, side);
  land(flying.fork(), arrive, 0);
  for (let throws = 0; throws < 3 && links > 1; throws++) {
    flying.hold(side, 10);
    const next = flying.state.grounded ? undefined : hooked(flying, side);
    if (!next) continue;
    climbChain(next, arrive);
    swingTo(next, side, 0.45);
    release(next, side, arrive, links - 1);
    return;
  }
}

function swingFrom(hanging: Playthrough, side: number, arrive: Arrive): void {
  const plain = hanging.fork();
  swingTo(plain, side, 0.3);
  release(plain, side, arrive, LINKS);
  swingTo(plain, side, 1);
  release(plain, side, arrive, 1);
  swingTo(plain, opposite(side), 1);
  swingTo(plain, side, 0.65);
  release(plain, side, arrive, 2);
}

/** Out over a gap, with the hook thrown from the brink or in the jump. */
export const swing: Move = (from, arrive, brinks) => {
  for (const side of brinks) {
    const flying = jumped(from, side);
    const anchors = new Set<number>();
    for (let throws = 0; throws < 6 && !flying.state.grounded; throws++) {
      const hanging = hooked(throws === 0 ? from : flying, side);
      flying.hold(side, throws === 0 ? 0 : 7);
      const hook = hanging?.state.hook;
      if (!hanging || hook?.state !== "hooked" || anchors.has(hook.top)) continue;
      anchors.add(hook.top);
      climbChain(hanging, arrive);
      swingFrom(hanging, side, arrive);
    }
  }
};

/** From a ledge overhead: to each side, and down through the floor. */
export const dangle: Move = (from, arrive, brinks) => {
  const hanging = brinks.length > 0 ? hooked(from, 0) : undefined;
  if (!hanging) return;
  for (const side of SIDES) swingFrom(hanging, side, arrive);
  hanging.hold(KEY.down, 70);
  hanging.hold(KEY.hook, 1);
  land(hanging, arrive, 0);
};
