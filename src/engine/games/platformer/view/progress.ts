import { centreOf, clamp, type Point } from "../../../base/geometry";
import { colliderBounds } from "../../../level/things";
import { type Explorer, middleOf, startBody } from "../explorer";
import type { Terrain } from "../terrain";

/** The share of the straight way to the nearest finish that lies behind the player, or else of what it has to collect. */
export function progressOf({ level, bounds, finishes, diamonds }: Terrain, explorer: Explorer): number {
  const { finish } = level;
  const distanceFrom = ([x, y]: Point): number =>
    finishes.reduce(
      (least, goal) => {
        const [goalX, goalY] = centreOf(colliderBounds(goal));
        return Math.min(least, Math.hypot(goalX - x, goalY - y));
      },
      finish ? Math.abs(bounds[finish] - (finish === "left" || finish === "right" ? x : y)) : Infinity,
    );
  const whole = distanceFrom(middleOf(startBody(level)));
  const share = whole < Infinity ? 1 - distanceFrom(middleOf(explorer)) / whole : explorer.collected / diamonds.length;
  return clamp(share || 0, 0, 0.999);
}
