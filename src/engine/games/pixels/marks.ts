// What a picture in pixels adds to a level: pieces that fly, and the line that wins.
import { type Color, mixed, parseColor, WHITE, withAlpha } from "../../base/color";
import { type Bounds, boundsAt, type Point } from "../../base/geometry";
import { TICKS_PER_SECOND } from "../../base/time";
import type { DrawItem, DrawList } from "../../draw/draw-list";
import { burst } from "../../draw/particles";
import type { Side } from "../../level/schema/schema";

const FLASH_TICKS = 12;
const CONFETTI = ["#ffd84d", "#5dffa0", "#5cc8ff", "#ff7ab8"].map(parseColor);

/** A ring, and the player's pieces. They fly `pace` times as fast as a runner's. */
export function drawDeath(centre: Point, size: number, color: Color, ticks: number, pace = 1): DrawList {
  const age = ticks / FLASH_TICKS;
  const ring: DrawItem = {
    type: "circle",
    centre,
    radius: size * (0.5 + 1.5 * age),
    line: size * 0.5 * (1 - age),
    color: mixed(color, WHITE, 0.7),
  };
  return [...(age < 1 ? [ring] : []), ...burst(centre, size * 1.3, color, (pace * ticks) / TICKS_PER_SECOND)];
}

export function drawWin(centre: Point, size: number, ticks: number): DrawList {
  return burst(centre, size * 1.2, WHITE, (0.7 * ticks) / TICKS_PER_SECOND).map((piece, index) => ({
    ...piece,
    color: CONFETTI[index % CONFETTI.length] ?? WHITE,
  }));
}

/** A glow on the near side of the line at `at`, which can't be taken for a wall. */
export function drawFinish(side: Side, at: number, view: Bounds, color: Color): DrawList {
  const isUpright = side === "left" || side === "right";
  const unit = Math.min(view.top - view.bottom, view.right - view.left) / 15;
  const depths = [0.08, ...Array.from({ length: 12 }, (_, step) => 0.15 + step * 0.08)];
  return depths.map((depth, index) => {
    const from = side === "right" || side === "top" ? at - depth * unit : at;
    const bounds = isUpright
      ? boundsAt(from, view.bottom, depth * unit, view.top - view.bottom)
      : boundsAt(view.left, from, view.right - view.left, depth * unit);
    return { type: "box", bounds, color: withAlpha(color, index === 0 ? 0.8 : 0.03) };
  });
}
