import type { Cells } from "../draw/cells";
import { fit, toCells } from "../draw/text";
import { TICKS_PER_SECOND } from "../runner/runner";
import { PALETTE } from "./palette";
import type { Play } from "./play";
import { drawBar, percent, type Line } from "./widgets";

const SHORTEST_BAR = 8;
const GAP = 2;

export function clockOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function coinsOf({ attempt, fullScore }: Play): string {
  return fullScore > 0 ? `● ${Number(attempt.runner.score.toFixed(2))}/${Number(fullScore.toFixed(2))}` : "";
}

export function drawStatusLine(play: Play, isMuted: boolean, cells: Cells): void {
  const { progress, runner, world } = play.attempt;
  const name: Line = [fit(world.level.name, Math.floor(cells.columns / 4)).join(""), PALETTE.text];
  const attempts: Line = play.isWatched
    ? [play.isWaiting ? "Solving" : "Watching", PALETTE.good]
    : [`Attempt ${play.attempts}`, PALETTE.faint];
  const practice: Line = [play.checkpoints ? "Practice" : "", PALETTE.good];
  const share: Line = [percent(progress).padStart(4), PALETTE.text];
  const time: Line = [clockOf(runner.tick), PALETTE.faint];
  const coins: Line = [coinsOf(play), PALETTE.gold];
  const muted: Line = [isMuted && world.level.music?.path ? "Muted" : "", PALETTE.faint];

  // In a narrow terminal, the last of these go first.
  let spare = cells.columns - 2 - SHORTEST_BAR;
  const shown = [share, attempts, practice, coins, time, name, muted].filter(([text]) => {
    const width = toCells(text).length + GAP;
    if (text === "" || width > spare) return false;
    spare -= width;
    return true;
  });
  const writeAll = (from: number, parts: readonly Line[]): number =>
    parts
      .filter((part) => shown.includes(part))
      .reduce((column, [text, color]) => cells.write(column, 0, toCells(text), color) + GAP, from);
  const column = writeAll(1, [name, attempts, practice]);
  drawBar(cells, column, 0, SHORTEST_BAR + spare, progress);
  writeAll(column + SHORTEST_BAR + spare + GAP, [share, time, coins, muted]);
}
