// Bars behind the level. They keep time with `music.bpm`, but don't listen to the music.
import { rgba, type Color } from "../../base/color";
import type { Cells, Region } from "../../draw/cells";
import type { Level } from "../../level/level";
import { loudnessOf } from "../loudness";
import { PALETTE } from "./palette";

/** As the cells' background: dim dots would be brightened by VS Code, and then look like obstacles. */
const COLOR = rgba(22, 27, 48);

/** Every move of the bars costs bytes, so they move only this often. */
const TICKS_PER_MOVE = 5;

const PEAK = ".";

export const isPeak = (glyph?: string, color?: Color): boolean => glyph === PEAK && color === PALETTE.faint;

export function drawVisualizer(level: Level, tick: number, cells: Cells, region: Region): void {
  if (!level.visualizer) return;
  const moved = tick - (tick % TICKS_PER_MOVE);
  const pitch = Math.max(2, Math.round(region.columns / level.visualizer.bars));
  const floor = region.row + region.rows - 1;
  for (let left = 0, bar = 0; left < region.columns; left += pitch, bar++) {
    const height = Math.floor(loudnessOf(level, moved, bar, left / region.columns) * region.rows);
    const [first, width] = [region.column + left, Math.min(pitch - 1, region.columns - left)];
    for (let row = floor; row > floor - height; row--) {
      cells.shade(first, row, width, COLOR);
    }
    // The peak is all that a terminal without colours can show.
    cells.write(first + (width >> 1), floor - height, [PEAK], PALETTE.faint);
  }
}
