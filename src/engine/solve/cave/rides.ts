// Hooking a creature, and getting off it. A ride has a place at every few ticks of the creature's round.
import { centreOf } from "../../base/geometry";
import { TICKS_PER_SECOND } from "../../base/time";
import { middleOf, type Explorer } from "../../games/platformer/explorer";
import { THROW } from "../../games/platformer/moves/throw";
import { KEY } from "../../games/shared/keys";
import { boxAt, type Creature } from "../../physics/creature";
import { COSTS } from "../../physics/creatures";
import type { Flight } from "../../physics/flight";
import { APEX, climbChain, hooked, jumped, land, signOf, WAYS, type Arrive, type Move } from "./moves";
import { flightOf, LONG, type Playthrough } from "./playthrough";

/** The length of chain that a rider keeps, and the ticks between two places. */
const [SEAT, STOP] = [3, 20];

/** How many moments of a round are looked at for a throw, at most. */
const GLANCES = 600;

const isOff = ({ hook }: Explorer): boolean => hook.state !== "hooked";

function sit(playthrough: Playthrough, flight: Flight, arrive: Arrive): void {
  const isSeated = ({ hook, tick }: Explorer): boolean =>
    hook.state !== "hooked" || (hook.lean === 0 && hook.length === SEAT && flight.phaseOf(tick) % STOP === 0);
  if (!playthrough.hold(0, LONG, isSeated)) return;
  if (isOff(playthrough.state)) land(playthrough, arrive, 0);
  else arrive(playthrough);
}

export const board: Move = (from, arrive) => {
  const [x, y] = middleOf(from.state);
  const reach = { left: x - THROW.reach, right: x + THROW.reach, bottom: y, top: y + 2 * THROW.reach };
  for (const creature of from.searchSpace.fliersIn(reach)) {
    const { flight, thing } = creature;
    if (!flight || !thing.kind.hookable || from.searchSpace.isOverdue) continue;
    const high = jumped(from, 0);
    high.hold(0, APEX - 1);
    const tries = [from, high].flatMap((thrower) => WAYS.map((side) => ({ thrower, side })));
    tries.some(({ thrower, side }) => boardWith(from, thrower, side, creature, flight, arrive));
  }
};

/** `thrower` shows where the player would be as it throws. Tells whether the throw held at any moment. */
function boardWith(
  from: Playthrough,
  thrower: Playthrough,
  side: number,
  creature: Creature,
  flight: Flight,
  arrive: Arrive,
): boolean {
  const [x, y] = middleOf(thrower.state);
  const delay = thrower.state.tick - from.state.tick;
  let [tries, hasHeld] = [0, false];
  for (let met = 0; met < flight.period && tries < 2; met += Math.max(3, Math.ceil(flight.period / GLANCES))) {
    from.searchSpace.effort.countLooks(COSTS.pose);
    const box = boxAt(creature, { tick: flight.lead + met, guards: [] });
    const rise = box.bottom - y;
    const miss = Math.abs(centreOf(box)[0] - x - signOf(side) * rise * THROW.slant);
    if (rise < 0 || rise > THROW.reach || miss > (box.right - box.left) / 4 + 0.5) continue;
    const ahead = delay + Math.ceil((rise / THROW.speed) * TICKS_PER_SECOND);
    const phase = (((met - ahead) % flight.period) + flight.period) % flight.period;
    const start = from.fork();
    start.state.tick = flight.lead + phase;
    const playthrough = delay > 0 ? jumped(start, 0) : start;
    playthrough.hold(0, delay - 1);
    playthrough.hold(side | KEY.hook, 1);
    if (playthrough.state.hook.state === "outbound") playthrough.hold(0, LONG, ({ hook }) => hook.state !== "outbound");
    [tries, met] = [tries + 1, met + TICKS_PER_SECOND];
    const { hook } = playthrough.state;
    if (hook.state !== "hooked" || flightOf(playthrough) !== flight) continue;
    hasHeld = true;
    const isNearSeat = (state: Explorer): boolean =>
      state.hook.state !== "hooked" || Math.abs(state.hook.length - SEAT) < 0.4;
    if (!isNearSeat(playthrough.state)) playthrough.hold(hook.length > SEAT ? KEY.up : KEY.down, LONG, isNearSeat);
    sit(playthrough, flight, arrive);
  }
  return hasHeld;
}

/** From a place on a ride: on to the next, or off. */
export const ride: Move = (from, arrive) => {
  const flight = flightOf(from);
  if (flight) sit(from.fork(), flight, arrive);
  const top = from.fork();
  top.hold(KEY.up, LONG, isOff);
  for (const side of WAYS) {
    land(jumped(from, side), arrive, side);
    if (side) land(top.fork(), arrive, side);
  }
  top.hold(0, APEX - 8);
  for (const side of WAYS) climbChain(hooked(top, side, 0), arrive);
};
