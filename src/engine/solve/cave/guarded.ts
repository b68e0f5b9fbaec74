// A guarded web has no place to rest, so all that can be done on one is a single move.
import type { Creature } from "../../physics/creature";
import type { Explorer } from "../../cave/explorer";
import { boundsOverlap, centreOf, grow } from "../../geometry";
import { boxOf } from "../../physics/body";
import { KEY } from "../../rules/keys";
import { climbChain, hooked, jumped, land, opposite, SIDES, type Arrive } from "./moves";
import type { Pilot } from "./pilot";

/** Ticks of climbing between two tries to get off, and the most tries. */
const [CLIMB, STOPS] = [17, 100];

export function guardOver({ site, state }: Pilot): Creature | undefined {
  if (!state.isClimbing) return undefined;
  const box = grow(boxOf(state), 0, 0.1);
  return site.world.creaturesNear(box, state).find(({ post }) => post && boundsOverlap(box, post.web));
}

function getOff(from: Pilot, arrive: Arrive): void {
  for (const side of SIDES) {
    land(jumped(from, side), arrive, side);
    const stepping = from.fork();
    stepping.hold(side, 12);
    land(stepping, arrive, 0);
  }
}

function climb(from: Pilot, key: number, arrive: Arrive): void {
  const pilot = from.fork();
  for (let stop = 0; stop < STOPS && pilot.state.isClimbing; stop++) {
    const { bottom } = pilot.state;
    pilot.hold(key, CLIMB);
    if ((pilot.state.bottom - bottom) * (key === KEY.up ? 1 : -1) < 0.1) break;
    getOff(pilot, arrive);
  }
  climbChain(hooked(pilot, 0), arrive);
  if (!pilot.state.isClimbing) land(pilot, arrive, 0);
}

export function runWeb(from: Pilot, arrive: Arrive): void {
  getOff(from, arrive);
  for (const key of [KEY.up, KEY.down]) climb(from, key, arrive);
}

/** Waits for the guard to come down, steps aside, and jumps back on above it. */
export function lure(from: Pilot, { thing, post }: Creature, arrive: Arrive): void {
  if (!post) return;
  const gap = (state: Explorer): number =>
    (state.guards[post.index] ?? 0) + thing.kind.collider.bounds.bottom - boxOf(state).top;
  const baiting = from.fork();
  baiting.hold(0, 300, (state) => gap(state) < 3);
  for (const side of SIDES) {
    const aside = baiting.fork();
    aside.hold(side, 14, ({ centre }) => Math.abs(centre - centreOf(post.web)[0]) > 0.85);
    const pilot = jumped(aside, 0);
    pilot.hold(0, 10);
    if (pilot.hold(opposite(side) | KEY.up, 30, ({ isClimbing }) => isClimbing) && gap(pilot.state) < 0) {
      climb(pilot, KEY.up, arrive);
      return;
    }
  }
}
