// How a level being played looks: a status line, the picture, and a panel when play has stopped.
import type { Size } from "../draw/camera";
import type { Cells, Region } from "../draw/cells";
import type { Painter } from "../draw/painter";
import type { Level } from "../level/level";
import { writeBig } from "./big-text";
import { PALETTE } from "./palette";
import type { Play } from "./play";
import { CAVE_KEYS, clockOf, coinsOf, drawStatusLine } from "./status-line";
import { drawVisualizer } from "./visualizer";
import { drawPanel, hintLines, percent, writeCentred, type Line } from "./widgets";

export interface PlayScreen {
  readonly painter: Painter;
  readonly isMuted: boolean;
  readonly hasNext: boolean;
}

/** Below the status line, in the middle if the level asks for a smaller `view`. */
export function pictureRegion({ view }: Level, screen: Size): Region {
  const columns = Math.min(view?.[0] ?? Infinity, screen.columns);
  const rows = Math.max(1, Math.min(view?.[1] ?? Infinity, screen.rows - 1));
  const [column, row] = [(screen.columns - columns) >> 1, 1 + Math.max(0, (screen.rows - 1 - rows) >> 1)];
  return { column, row, columns, rows };
}

export function drawPlay(play: Play, screen: PlayScreen, cells: Cells): void {
  const [attempt, afterwards] = play.preview ? [play.preview, 0] : [play.attempt, play.afterwards];
  const { level } = attempt.world;
  const region = pictureRegion(level, cells);
  const checkpoints = play.checkpoints?.map(({ actor }) => actor) ?? [];
  const { camera, list } = attempt.pictureIn(region, { afterwards, checkpoints, markColor: PALETTE.good });
  drawVisualizer(level, attempt.actor.tick, cells, region);
  screen.painter.paint(list, camera, cells, region);
  drawStatusLine(play, screen.isMuted, cells);
  if (play.preview) {
    const key = play.isPaused ? "Space resume" : "R again";
    writeCentred(cells, 1, [` Showing where you edit · ${key} `, PALETTE.faint]);
  } else if (play.isPaused) drawPanel(cells, pauseLines(play, screen, cells.columns - 6));
  else if (play.state === "victory") drawPanel(cells, victoryLines(play, screen, cells.columns - 6));
  else if (play.state === "dying") drawDeath(play, cells);
}

function pauseLines({ checkpoints, attempt, best }: Play, { isMuted }: PlayScreen, width: number): Line[] {
  const isCave = attempt.world.level.mode === "explorer";
  const hints = [
    "Space resume",
    "R restart",
    !isCave && (checkpoints ? "T stop practice" : "T practice"),
    checkpoints !== undefined && "Z X checkpoints",
    attempt.world.level.music?.path !== undefined && (isMuted ? "M unmute" : "M mute"),
    "L levels",
    "Q quit",
  ];
  const title = best.progress > 0 ? `Paused · best ${percent(best.progress)}` : "Paused";
  return [[title, PALETTE.text], ...hintLines(hints, width), ...(isCave ? hintLines(CAVE_KEYS, width) : [])];
}

function victoryLines(play: Play, { hasNext }: PlayScreen, width: number): Line[] {
  const attempts = play.isWatched ? "watched" : `${play.attempts} ${play.attempts === 1 ? "attempt" : "attempts"}`;
  const figures = [
    play.attempt.world.level.mode === "runner" && attempts,
    clockOf(play.attempt.actor.tick),
    coinsOf(play),
  ]
    .filter(Boolean)
    .join(" · ");
  return [
    [play.checkpoints ? "Practice complete" : "Level complete", PALETTE.good],
    [figures, PALETTE.text],
    ...hintLines([hasNext && "Enter next level", "R again", "L levels", "Q quit"], width),
  ];
}

function drawDeath({ attempt, isNewBest }: Play, cells: Cells): void {
  const scale = Math.max(1, Math.floor(Math.min(cells.rows / 12, cells.columns / 36)));
  const top = 1 + Math.floor(cells.rows / 10);
  const below = writeBig(cells, top, percent(attempt.progress), scale, isNewBest ? PALETTE.gold : PALETTE.text);
  if (isNewBest) writeCentred(cells, below + (scale > 1 ? 1 : 0), [" New best ", PALETTE.gold]);
}
