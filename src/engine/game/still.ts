import type { Size } from "../draw/camera";
import { Cells } from "../draw/cells";
import { Painter } from "../draw/painter";
import type { World } from "../physics/world";
import { Play } from "./play";
import { drawPlay, pictureRegion } from "./play-screen";

/** The screen after `ticks` of one attempt, or at that attempt's end if it comes sooner. */
export function stillOf(world: World, presses: readonly number[], ticks: number, size: Size): Cells {
  const play = new Play(world);
  const pressed = new Set(presses);
  const region = pictureRegion(world.level, size);
  for (let tick = 1; tick <= ticks && play.state === "playing"; tick++) {
    if (pressed.has(tick)) play.act("jump");
    play.tick(false, region);
  }
  const cells = new Cells(size.columns, size.rows);
  drawPlay(play, new Painter(), cells);
  return cells;
}
