// Bars behind the level. They keep time with `music.bpm`, but don't listen to the music.
import { rgba, type Color } from "../../base/color";
import { TICKS_PER_SECOND } from "../../base/time";
import type { Cells, Region } from "../../draw/cells";
import type { Level } from "../../level/level";
import { PALETTE } from "./palette";

/** As the cells' background: dim dots would be brightened by VS Code, and then look like obstacles. */
const COLOR = rgba(22, 27, 48);

/** Every move of the bars costs bytes, so they move only this often. */
const TICKS_PER_MOVE = 5;

const PEAK = ".";

export const isPeak = (glyph?: string, color?: Color): boolean => glyph === PEAK && color === PALETTE.faint;

export function drawVisualizer(level: Level, tick: number, cells: Cells, region: Region): void {
  if (!level.visualizer) return;
  const seconds = (tick - (tick % TICKS_PER_MOVE)) / TICKS_PER_SECOND;
  const beats = (seconds * (level.music?.bpm ?? 120)) / 60;
  const pitch = Math.max(2, Math.round(region.columns / level.visualizer.bars));
  const floor = region.row + region.rows - 1;
  for (let left = 0, bar = 0; left < region.columns; left += pitch, bar++) {
    const height = Math.floor(loudness(bar, left / region.columns, beats) * region.rows);
    const [first, width] = [region.column + left, Math.min(pitch - 1, region.columns - left)];
    for (let row = floor; row > floor - height; row--) {
      cells.shade(first, row, width, COLOR);
    }
    // The peak is all that a terminal without colours can show.
    cells.write(first + (width >> 1), floor - height, [PEAK], PALETTE.faint);
  }
}

/** From 0 to 0.8: two slow waves, and a kick on each beat that is strongest on the left. */
function loudness(bar: number, across: number, beats: number): number {
  const waves = Math.sin(bar * 0.9 + beats * 0.8) * Math.sin(bar * 0.37 - beats * 0.5);
  const kick = (1 - (beats % 1)) ** 2 * (1 - across * 0.7);
  return 0.42 + 0.22 * waves + 0.16 * kick;
}
