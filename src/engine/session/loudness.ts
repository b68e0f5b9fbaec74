import { TICKS_PER_SECOND } from "../base/time";
import type { Level } from "../level/level";

/** A visualizer's bar, from 0 to 0.8: two slow waves, and a kick on each beat that is strongest on the left. */
export function loudnessOf({ music }: Level, tick: number, bar: number, across: number): number {
  const beats = ((Math.max(0, tick) / TICKS_PER_SECOND) * (music?.bpm ?? 120)) / 60;
  const waves = Math.sin(bar * 0.9 + beats * 0.8) * Math.sin(bar * 0.37 - beats * 0.5);
  const kick = (1 - (beats % 1)) ** 2 * (1 - across * 0.7);
  return 0.42 + 0.22 * waves + 0.16 * kick;
}
