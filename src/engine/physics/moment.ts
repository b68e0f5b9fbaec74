// All that says what is where, at one point of an attempt. A player's state is one.
import type { Kind } from "../level/level";
import { removes } from "../level/mechanics/effect-table";
import type { Flags, Vertical } from "../level/mechanics/player";
import { isThere } from "../level/things";
import type { Time } from "./creature";
import type { Sensor } from "./surroundings";

export interface Moment extends Time {
  readonly flags: Flags;
  /** A ledge stops only what falls. */
  readonly gravity: Vertical;
  readonly spent: Spent | undefined;
}

/** The triggers that fire once an attempt and have, latest first. */
export interface Spent {
  readonly sensor: Sensor;
  readonly tick: number;
  /** The furthest right edge of this and all earlier ones. A search for one beyond it can stop here. */
  readonly reach: number;
  readonly earlier: Spent | undefined;
}

/** `right` is the trigger's right edge, if that is known. */
export function isSpent({ spent }: Moment, id: number, right = -Infinity): boolean {
  for (let entry = spent; entry && entry.reach >= right; entry = entry.earlier) {
    if (entry.sensor.id === id) return true;
  }
  return false;
}

export function spend(earlier: Spent | undefined, sensor: Sensor, tick: number): Spent {
  const right = sensor.kind.motion ? Infinity : sensor.bounds.right;
  return { sensor, tick, reach: Math.max(right, earlier?.reach ?? -Infinity), earlier };
}

/** Whether a thing is there: its flags allow it, and its own trigger has not removed it. */
export function isPresent(kind: Kind, id: number, moment: Moment): boolean {
  if (!isThere(kind, moment.flags)) return false;
  if (!kind.trigger?.do.some(removes) && !kind.stomp?.some(removes)) return true;
  for (let entry = moment.spent; entry; entry = entry.earlier) {
    if (entry.sensor.id === id) return !entry.sensor.trigger.do.some(removes);
  }
  return true;
}
