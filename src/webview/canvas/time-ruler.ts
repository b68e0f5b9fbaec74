// Seconds and beats along the bottom edge. They follow the speed portals.
import type Konva from "konva";
import { beatsOf, gameOf, Pace } from "../../engine/games";
import { toPixel, visibleArea } from "../view";
import type { Frame } from "./frame";
import { multiples, roundStep } from "./grid";
import { setFont } from "./strokes";

const HEIGHT = 20;
const BEATS_IN_BAR = 4;

export function paintTimeRuler(context: Konva.Context, { level, view, panelTheme: theme, options }: Frame): void {
  if (!gameOf(level).runsByItself) return;
  const { left, right } = visibleArea(view);
  const top = view.height - HEIGHT;
  const pixelOf = (x: number): number => Math.round(toPixel(view, [x, 0])[0]);
  context.fillStyle = theme.background;
  context.fillRect(0, top, view.width, HEIGHT);
  context.fillStyle = theme.faded(theme.isHighContrast ? 0.6 : 0.16);
  context.fillRect(0, top, view.width, 1);

  const beats = beatsOf(level);
  if (beats) {
    const [first, last] = [Math.max(beats.beatAt(left), beats.beatAt(level.player.x)), beats.beatAt(right)];
    const every =
      BEATS_IN_BAR ** Math.max(0, Math.ceil(Math.log((8 * (last - first)) / view.width) / Math.log(BEATS_IN_BAR)));
    context.fillStyle = options.snapsToBeats ? theme.accent : theme.faded(0.4);
    for (const beat of multiples(every, first, last)) {
      const pixel = pixelOf(beats.xAt(beat));
      const isBar = beat % (every * BEATS_IN_BAR) === 0;
      context.fillRect(pixel - Number(isBar), top + 1, isBar ? 3 : 1, 5);
      if (!options.snapsToBeats) continue;
      context.globalAlpha = isBar ? 0.5 : 0.25;
      context.fillRect(pixel, 0, 1, top);
      context.globalAlpha = 1;
    }
  }

  const pace = Pace.of(level);
  const [from, to] = [pace.secondsAt(left), pace.secondsAt(right)];
  setFont(context, `10px ${theme.font}`, "left");
  context.fillStyle = theme.faded(theme.isHighContrast ? 1 : 0.65);
  for (const seconds of multiples(roundStep((140 * (to - from)) / view.width), Math.max(0, from), to)) {
    const pixel = pixelOf(pace.xAt(seconds));
    context.fillRect(pixel, top + 8, 1, HEIGHT);
    context.fillText(`${Number(seconds.toFixed(3))} s`, pixel + 4, top + 13);
  }
}
