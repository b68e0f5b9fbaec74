import { boxOf } from "../../physics/body";
import { spend, type Spent } from "../../physics/moment";
import type { Sensor } from "../../physics/surroundings";
import type { World } from "../../physics/world";
import type { Actor } from "./actor";

/** A run's state in an edited level. An edit renumbers triggers, so those that have fired are found by their place. */
export function carryOver<State extends Actor>(actor: State, before: World, after: World): State {
  const twinsOf = ({ bounds, x, y }: Sensor): Sensor[] =>
    after.sensorsIn(bounds, actor).filter((sensor) => sensor.x === x && sensor.y === y);
  const fired: Spent[] = [];
  for (let entry = actor.spent; entry; entry = entry.earlier) fired.push(entry);
  let spent: Spent | undefined;
  for (const { sensor, tick } of fired.reverse()) {
    for (const twin of twinsOf(sensor)) spent = spend(spent, twin, tick);
  }
  const latched = before
    .sensorsIn(boxOf(actor), actor)
    .filter(({ id }) => actor.latched.includes(id))
    .flatMap((sensor) => twinsOf(sensor).map(({ id }) => id));
  return { ...actor, spent, latched };
}
