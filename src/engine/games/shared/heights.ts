// How high a jump or a built-in prefab takes the player, under one level's physics.
import { tidy } from "../../base/geometry";
import { TICKS_PER_SECOND } from "../../base/time";
import type { Prefab } from "../../level/schema/schema";
import type { Movement } from "./game";

export function heightOf(
  name: string,
  { trigger }: Prefab,
  { physics: { gravity, jump } }: Movement,
  isParabola = false,
): string | undefined {
  const riseAt = (speed: number): number =>
    isParabola && speed > 0 ? speed ** 2 / (2 * gravity) : riseOf(speed, gravity);
  if (name === "pillar") {
    // A jump has its whole speed for one tick, and a launch doesn't.
    const rise = (isParabola ? 0 : jump / TICKS_PER_SECOND) + riseAt(jump);
    return `A solid of 2 units, where a jump rises ${inWords(rise)}.`;
  }
  const launch = trigger?.do.find((effect) => effect.type === "launch");
  if (!launch) return undefined;
  const rise = inWords(riseAt(launch.speed));
  return trigger?.on === "jump" ? `A press on it jumps ${rise}.` : `Throws the player up ${rise}.`;
}

/** As both games step it: in each tick gravity acts first, and then the player moves. */
export function riseOf(speed: number, gravity: number): number {
  if (speed === 0) return 0;
  const loss = gravity / TICKS_PER_SECOND;
  const ticks = Math.floor(speed / loss);
  return Number.isFinite(ticks) ? (ticks * (speed - (loss * (ticks + 1)) / 2)) / TICKS_PER_SECOND : Infinity;
}

/** The take-off speed of a jump that rises by `height`. It is infinite with no gravity. */
export function jumpFor(height: number, gravity: number): number {
  if (height === 0) return 0;
  const [loss, sum] = [gravity / TICKS_PER_SECOND, height * TICKS_PER_SECOND];
  // The speeds of the rising ticks fall by `loss` each, and add up to `sum`.
  const ticks = Math.ceil((Math.sqrt(1 + (8 * sum) / loss) - 1) / 2);
  return gravity === 0 ? Infinity : tidy(sum / ticks + (loss * (ticks - 1)) / 2);
}

function inWords(rise: number): string {
  if (rise === Infinity) return "without end, as there is no gravity";
  const rounded = Number(rise.toFixed(rise < 1 ? 2 : 1));
  return rounded === 1 ? "1 unit" : `${rounded} units`;
}
