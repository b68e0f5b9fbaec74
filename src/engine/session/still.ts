import type { Size } from "../draw/camera";
import { Cells } from "../draw/cells";
import { toLines } from "../draw/escapes";
import { Painter } from "../draw/painter";
import type { Route } from "../games/shared/keys";
import type { World } from "../physics/world";
import { Play } from "./play";
import { drawPlay, sceneRegion } from "./screens/play-screen";
import { drawTooSmall, isTooSmall } from "./screens/widgets";
import type { Style } from "./session";

/** The screen's lines after `ticks` of one attempt, or at that attempt's end if it comes sooner. */
export function stillOf(world: World, route: Route, ticks: number, size: Size, style: Style): string[] {
  const play = new Play(world);
  const region = sceneRegion(world.level, size);
  for (let tick = 1; tick <= ticks && play.state === "playing"; tick++) play.step(route(tick), region);
  const cells = new Cells(size.columns, size.rows);
  if (isTooSmall(size)) drawTooSmall(cells);
  else
    drawPlay(
      play,
      { painter: new Painter(style.renderer), isMuted: false, hasFocus: true, hasReleases: true, hasNext: false },
      cells,
    );
  return toLines(cells, style.depth);
}
