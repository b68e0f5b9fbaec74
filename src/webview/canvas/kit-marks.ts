// What the editor draws over a platformer's kit: the links, what is not there at the start, and the side to leave by.
import type Konva from "konva";
import { type Bounds, boundsOverlap, centreOf, clamp, grow, type Point, shift, union } from "../../engine/base";
import { type End, includes, linesOfLinks, linksOf } from "../../engine/edit";
import { gameOf } from "../../engine/games";
import { toClippedBox, toPixel, visibleArea } from "../view";
import type { Frame } from "./frame";
import { setFont, stroke } from "./strokes";

/** In pixels: how far a link bows up at most, and the length of its arrow's head. */
const [MOST_BOW, HEAD] = [48, 7];

/** Where a drag holds it. */
function placeOf({ targets, bounds }: End, { preview: { moving } }: Frame): Bounds {
  return moving && targets.every((target) => includes(moving.targets, target)) ? shift(bounds, ...moving.by) : bounds;
}

export function paintLinks(context: Konva.Context, frame: Frame): void {
  const { shown, view, theme, selection, preview, options } = frame;
  const area = grow(visibleArea(view), MOST_BOW / view.scale);
  const pointedAt = preview.hovered ? [preview.hovered] : [];
  const isMeant = ({ targets }: End): boolean =>
    targets.some((target) => includes(selection, target) || includes(pointedAt, target));
  context.save();
  for (const { from, to, color } of options.showsLinks ? linesOfLinks(shown) : []) {
    const [start, end] = [placeOf(from, frame), placeOf(to, frame)];
    if (!boundsOverlap(union(start, end), area)) continue;
    const isBold = isMeant(from) || isMeant(to);
    context.globalAlpha = isBold || theme.isHighContrast ? 1 : 0.75;
    paintArrow(
      context,
      [rimOf(start, centreOf(end)), rimOf(end, centreOf(start))],
      theme.inkOf(color).text,
      isBold ? 2.25 : 1.5,
      frame,
    );
  }
  context.globalAlpha = 1;
  if (preview.tie) paintArrow(context, preview.tie, theme.accent, 2, frame);
  context.restore();
}

/** Where the way from its middle to `toward` leaves it, so that a link covers no picture. */
function rimOf(bounds: Bounds, toward: Point): Point {
  const [x, y] = centreOf(bounds);
  const [across, up] = [toward[0] - x, toward[1] - y];
  const share = Math.min(0.25, (bounds.right - x) / Math.abs(across), (bounds.top - y) / Math.abs(up));
  return [x + across * share, y + up * share];
}

/** It bows and is a chain, so that it lies on no floor and is not taken for a route or a path. */
function paintArrow(
  context: Konva.Context,
  ends: readonly [Point, Point],
  color: string,
  width: number,
  { view, theme }: Frame,
): void {
  const [[fromX, fromY], [toX, toY]] = [toPixel(view, ends[0]), toPixel(view, ends[1])];
  const length = Math.hypot(toX - fromX, toY - fromY);
  if (length < HEAD) return;
  const bow = (Math.min(length / 4, 2 * MOST_BOW) / length) * (toX < fromX ? -1 : 1);
  const [bendX, bendY] = [(fromX + toX) / 2 + (toY - fromY) * bow, (fromY + toY) / 2 - (toX - fromX) * bow];
  context.beginPath();
  context.moveTo(fromX, fromY);
  context.quadraticCurveTo(bendX, bendY, toX, toY);
  context.setLineDash([9, 3, 2, 3]);
  stroke(context, color, width);
  context.setLineDash([]);
  const heading = Math.atan2(toY - bendY, toX - bendX);
  context.beginPath();
  context.arc(fromX, fromY, 2.5, 0, 2 * Math.PI);
  context.moveTo(toX, toY);
  for (const turn of [-0.45, 0.45])
    context.lineTo(toX - (HEAD + width) * Math.cos(heading + turn), toY - (HEAD + width) * Math.sin(heading + turn));
  context.closePath();
  stroke(context, theme.background, 2.5);
  context.fillStyle = color;
  context.fill();
}

/** The frames around what the scene draws faintly. */
export function paintAbsent(context: Konva.Context, { shown, view, theme }: Frame): void {
  const area = visibleArea(view);
  context.save();
  context.setLineDash([3, 3]);
  for (const { flag, readers } of linksOf(shown).values()) {
    for (const { thing, bounds } of readers) {
      if (thing.kind.when !== flag || !boundsOverlap(bounds, area)) continue;
      const { x, y, width, height } = toClippedBox(view, bounds, 4);
      context.beginPath();
      context.rect(Math.round(x) + 0.5, Math.round(y) + 0.5, Math.round(width) - 1, Math.round(height) - 1);
      stroke(context, theme.inkOf(thing.kind.color).text);
    }
  }
  context.restore();
}

/** In pixels, which keeps the word clear of the rulers. */
const INSET = 48;

export function paintFinish(context: Konva.Context, { level, view, theme }: Frame): void {
  const { finish, bounds } = level;
  if (!finish || gameOf(level).runsByItself || !Number.isFinite(bounds[finish])) return;
  const isUpright = finish === "left" || finish === "right";
  const { x, y, width, height } = toClippedBox(view, bounds, 80);
  const [across, down] = [finish === "left" ? x : x + width, finish === "top" ? y : y + height];
  context.save();
  context.beginPath();
  // The sky is open, so a side has no top.
  context.moveTo(isUpright ? across : x, isUpright ? 0 : down);
  context.lineTo(across, down);
  context.setLineDash([6, 6]);
  stroke(context, theme.good, 2);
  setFont(context, `11px ${theme.font}`, isUpright ? (finish === "left" ? "right" : "left") : "center");
  context.fillStyle = theme.foreground;
  if (isUpright) context.fillText("Finish", across + (finish === "left" ? -6 : 6), Math.min(down, Math.max(y, INSET)));
  else context.fillText("Finish", clamp(view.width / 2, x, x + width), down + (finish === "top" ? -10 : 12));
  context.restore();
}
