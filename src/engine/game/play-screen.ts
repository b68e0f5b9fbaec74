// How a level being played looks: a status line, the picture, and a panel when play has stopped.
import type { Size } from "../draw/camera";
import type { Cells, Region } from "../draw/cells";
import type { Painter } from "../draw/painter";
import { fit, toCells } from "../draw/text";
import type { Level } from "../level/level";
import { PALETTE } from "./palette";
import type { Play } from "./play";
import { drawBar, drawPanel, writeCentred } from "./widgets";

/** Below the status line, in the middle if the level asks for a smaller `view`. */
export function pictureRegion({ view }: Level, screen: Size): Region {
  const columns = Math.min(view?.[0] ?? Infinity, screen.columns);
  const rows = Math.max(1, Math.min(view?.[1] ?? Infinity, screen.rows - 1));
  const [column, row] = [(screen.columns - columns) >> 1, 1 + Math.max(0, (screen.rows - 1 - rows) >> 1)];
  return { column, row, columns, rows };
}

export function drawPlay(play: Play, painter: Painter, cells: Cells): void {
  const region = pictureRegion(play.attempt.world.level, cells);
  const { camera, list } = play.attempt.picture(region);
  painter.paint(list, camera, cells, region);
  drawStatus(play, cells);
  if (play.state === "paused" || play.state === "paused-dying") {
    drawPanel(cells, region, [
      ["Paused", PALETTE.text],
      ["Space resume · R restart · Q quit", PALETTE.faint],
    ]);
  } else if (play.state === "victory") {
    drawPanel(cells, region, [
      ["Level complete", PALETTE.good],
      ["Enter again · Q quit", PALETTE.faint],
    ]);
  } else if (play.state === "dying") writeCentred(cells, region.row + 1, [`Crashed at ${percent(play)}`, PALETTE.bad]);
}

const percent = ({ attempt }: Play): string => `${Math.floor(attempt.progress * 100)}%`;

function drawStatus(play: Play, cells: Cells): void {
  let column = cells.write(1, 0, fit(play.attempt.world.level.name, Math.floor(cells.columns / 4)), PALETTE.text);
  column = cells.write(column + 2, 0, toCells(`Attempt ${play.attempts}`), PALETTE.faint) + 2;
  drawBar(cells, column, 0, Math.max(0, cells.columns - column - 6), play.attempt.progress);
  cells.write(cells.columns - 5, 0, toCells(percent(play).padStart(4)), PALETTE.text);
}
