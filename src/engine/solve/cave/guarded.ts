// A guarded web has no place to rest, so all that can be done on one is a single move.
import { boundsOverlap, centreOf, grow } from "../../base/geometry";
import type { Explorer } from "../../games/platformer/explorer";
import { KEY } from "../../games/shared/keys";
import { boxOf } from "../../physics/body";
import type { Creature } from "../../physics/creature";
import { climbChain, hooked, jumped, land, opposite, SIDES, type Arrive } from "./moves";
import type { Playthrough } from "./playthrough";

/** Ticks of climbing between two tries to get off, and the most tries. */
const [CLIMB, STOPS] = [17, 100];

export function guardOver({ searchSpace, state }: Playthrough): Creature | undefined {
  if (!state.isClimbing) return undefined;
  const box = grow(boxOf(state), 0, 0.1);
  return searchSpace.world.creaturesNear(box, state).find(({ post }) => post && boundsOverlap(box, post.web));
}

function getOff(from: Playthrough, arrive: Arrive): void {
  for (const side of SIDES) {
    land(jumped(from, side), arrive, side);
    const stepping = from.fork();
    stepping.hold(side, 12);
    land(stepping, arrive, 0);
  }
}

function climb(from: Playthrough, key: number, arrive: Arrive): void {
  const playthrough = from.fork();
  for (let stop = 0; stop < STOPS && playthrough.state.isClimbing; stop++) {
    const { bottom } = playthrough.state;
    playthrough.hold(key, CLIMB);
    if ((playthrough.state.bottom - bottom) * (key === KEY.up ? 1 : -1) < 0.1) break;
    getOff(playthrough, arrive);
  }
  climbChain(hooked(playthrough, 0), arrive);
  if (!playthrough.state.isClimbing) land(playthrough, arrive, 0);
}

export function runWeb(from: Playthrough, arrive: Arrive): void {
  getOff(from, arrive);
  for (const key of [KEY.up, KEY.down]) climb(from, key, arrive);
}

/** Waits for the guard to come down, steps aside, and jumps back on above it. */
export function lure(from: Playthrough, { thing, post }: Creature, arrive: Arrive): void {
  if (!post) return;
  const gap = (state: Explorer): number =>
    (state.guards[post.index] ?? 0) + thing.kind.collider.bounds.bottom - boxOf(state).top;
  const baiting = from.fork();
  baiting.hold(0, 300, (state) => gap(state) < 3);
  for (const side of SIDES) {
    const aside = baiting.fork();
    aside.hold(side, 14, ({ centre }) => Math.abs(centre - centreOf(post.web)[0]) > 0.85);
    const playthrough = jumped(aside, 0);
    playthrough.hold(0, 10);
    if (playthrough.hold(opposite(side) | KEY.up, 30, ({ isClimbing }) => isClimbing) && gap(playthrough.state) < 0) {
      climb(playthrough, KEY.up, arrive);
      return;
    }
  }
}
