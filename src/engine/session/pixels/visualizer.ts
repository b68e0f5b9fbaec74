import { rgba } from "../../base/color";
import { type Bounds, boundsAt } from "../../base/geometry";
import type { DrawList } from "../../draw/draw-list";
import type { Level } from "../../level/level";
import { loudnessOf } from "../loudness";

const [BAR, PEAK] = [rgba(130, 150, 255, 20), rgba(130, 150, 255, 44)];

/** More would be hairs. */
const MOST_BARS = 160;

/** The level's `visualizer`, across the view. */
export function barsOf(level: Level, tick: number, { left, bottom, right, top }: Bounds): DrawList {
  const count = Math.min(level.visualizer?.bars ?? 0, MOST_BARS);
  const [pitch, height] = [(right - left) / count, top - bottom];
  return Array.from({ length: count }, (_, bar): DrawList => {
    const [x, tall] = [left + (bar + 0.1) * pitch, loudnessOf(level, tick, bar, bar / count) * height];
    return [
      { type: "box", bounds: boundsAt(x, bottom, 0.8 * pitch, tall), color: BAR },
      { type: "box", bounds: boundsAt(x, bottom + tall + height / 150, 0.8 * pitch, height / 150), color: PEAK },
    ];
  }).flat();
}
