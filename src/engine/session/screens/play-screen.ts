// How a level being played looks: a status line, the picture, and the keys when play has stopped.
import type { Size } from "../../draw/camera";
import type { Cells, Region } from "../../draw/cells";
import type { Painter } from "../../draw/painter";
import { backgroundAt } from "../../games/shared/fades";
import type { Level } from "../../level/level";
import type { Fade } from "../../level/mechanics/player";
import { resultOf } from "../figures";
import { hasKeyFor } from "../input/states";
import type { Play } from "../play";
import { drawDeath, drawKeys } from "./captions";
import { PALETTE } from "./palette";
import { drawStatusLine, type Status } from "./status-line";
import { drawVisualizer, isPeak } from "./visualizer";
import { drawPanel, hintLines, type Line, wrap, writeCentred } from "./widgets";

export interface PlayScreen extends Status {
  readonly painter: Painter;
  readonly hasNext: boolean;
  /** The text after the last level of a game. */
  readonly ending?: string;
}

const ENDING_WIDTH = 60;

/** In ticks. Each new colour of the background has the whole screen sent again, which a terminal can't take 60 times a second. */
const FADE_STEP = 6;

function stepOf(fade: Fade | undefined, tick: number): number {
  const began = fade?.tick ?? 0;
  return began + FADE_STEP * Math.ceil((tick - began) / FADE_STEP);
}

/** Below the status line, in the middle if the level asks for a smaller `view`. */
export function sceneRegion({ view }: Level, screen: Size): Region {
  const columns = Math.min(view?.[0] ?? Infinity, screen.columns);
  const rows = Math.max(1, Math.min(view?.[1] ?? Infinity, screen.rows - 1));
  const [column, row] = [(screen.columns - columns) >> 1, 1 + Math.max(0, (screen.rows - 1 - rows) >> 1)];
  return { column, row, columns, rows };
}

export function drawPlay(play: Play, screen: PlayScreen, cells: Cells): void {
  const [attempt, afterwards] = play.preview ? [play.preview, 0] : [play.attempt, play.afterwards];
  const { level } = attempt.world;
  const region = sceneRegion(level, cells);
  const checkpoints = play.checkpoints?.map(({ actor }) => actor) ?? [];
  const { camera, list } = attempt.sceneIn(region, { afterwards, checkpoints, markColor: PALETTE.good });
  drawVisualizer(level, attempt.actor.tick, cells, region);
  const { fade, tick } = attempt.actor;
  screen.painter.paint(list, camera, cells, region, backgroundAt(level, fade, stepOf(fade, tick + afterwards)));
  drawStatusLine(play, screen, cells);
  if (play.state === "victory" && !play.preview) drawPanel(cells, victoryLines(play, screen, cells));
  else if (play.state === "dying") {
    if (!attempt.respawn) drawDeath(attempt, play.isNewBest, (column, row) => isEmpty(cells, column, row), cells);
  } else if (screen.hasFocus && play.state !== "playing")
    drawKeys(keysOf(play, screen), attempt, camera, cells, region);
  if (play.isWatched && play.remark !== undefined) writeCentred(cells, 1, [` ${play.remark} `, PALETTE.bad]);
}

function isEmpty({ colors, glyphs, columns }: Cells, column: number, row: number): boolean {
  const at = row * columns + column;
  return colors[at] === 0 || isPeak(glyphs[at], colors[at]);
}

/** Those that matter most come first. */
function keysOf({ checkpoints, attempt, isPaused }: Play, { isMuted }: PlayScreen): (string | false)[] {
  return [
    isPaused && "Space resume",
    isPaused ? "R restart" : "R again",
    isPaused && attempt.respawn?.() !== undefined && "B back to the checkpoint",
    "Q quit",
    "L levels",
    hasKeyFor(attempt.world.level, "practice") && (checkpoints ? "T stop practice" : "T practice"),
    checkpoints !== undefined && "Z X checkpoints",
    attempt.world.level.music?.path !== undefined && (isMuted ? "M unmute" : "M mute"),
  ];
}

function victoryLines(play: Play, { hasNext, hasFocus, ending }: PlayScreen, { columns, rows }: Size): Line[] {
  const width = columns - 6;
  return [
    [play.checkpoints ? "Practice complete" : "Level complete", PALETTE.good],
    [resultOf(play), PALETTE.text],
    ...(ending ? wrap([ending, PALETTE.gold], Math.min(width, ENDING_WIDTH), Math.max(1, rows - 7)) : []),
    ...hintLines(hasFocus ? [hasNext && "Enter next level", "R again", "L levels", "Q quit"] : [], width),
  ];
}
