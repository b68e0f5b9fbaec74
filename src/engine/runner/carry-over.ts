import { boxOf } from "../physics/body";
import type { Sensor } from "../physics/surroundings";
import type { World } from "../physics/world";
import type { Runner, Spent } from "./runner";
import { spend } from "./triggers";

/** A run's state in an edited level. An edit renumbers triggers, so those that have fired are found by their place. */
export function carryOver(runner: Runner, before: World, after: World): Runner {
  const twinsOf = ({ bounds, x, y }: Sensor): Sensor[] =>
    after.sensorsIn(bounds).filter((sensor) => sensor.x === x && sensor.y === y);
  const fired: Spent[] = [];
  for (let entry = runner.spent; entry; entry = entry.earlier) fired.push(entry);
  let spent: Spent | undefined;
  for (const { sensor, tick } of fired.reverse()) {
    for (const twin of twinsOf(sensor)) spent = spend(spent, twin, tick);
  }
  const latched = before
    .sensorsIn(boxOf(runner))
    .filter(({ id }) => runner.latched.includes(id))
    .flatMap((sensor) => twinsOf(sensor).map(({ id }) => id));
  const scale = runner.width / before.level.player.kind.size[0];
  const [width, height] = after.level.player.kind.size;
  return { ...runner, width: width * scale, height: height * scale, spent, latched };
}
