// What the marks over the level are all drawn with.
import type Konva from "konva";
import type { Point } from "../../engine/base";
import type { Theme } from "../theme";
import { toPixel, visibleArea } from "../view";
import type { Frame } from "./frame";

type Context = Konva.Context;

/** Only the stretches that are in view, as a long run has thousands of points. */
export function tracePath(context: Context, points: readonly Point[], { view }: Pick<Frame, "view">): void {
  const { left, right } = visibleArea(view);
  context.beginPath();
  let isDown = false;
  points.forEach((point, index) => {
    const [before, after] = [points[index - 1] ?? point, points[index + 1] ?? point];
    const isInView =
      Math.max(before[0], point[0], after[0]) >= left && Math.min(before[0], point[0], after[0]) <= right;
    if (isInView) context[isDown ? "lineTo" : "moveTo"](...toPixel(view, point));
    isDown = isInView;
  });
}

export function paintCross(context: Context, point: Point, { view, theme }: Pick<Frame, "view" | "theme">): void {
  const [x, y] = toPixel(view, point);
  context.beginPath();
  for (const side of [-4, 4]) {
    context.moveTo(x - 4, y - side);
    context.lineTo(x + 4, y + side);
  }
  strokeWithRim(context, theme.bad, theme);
}

export function stroke(context: Context, color: string, width = 1): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

export function strokeWithRim(context: Context, color: string, { background }: Theme): void {
  stroke(context, background, 3.5);
  stroke(context, color, 1.5);
}

export function setFont(context: Context, font: string, align: CanvasTextAlign = "center"): void {
  context.font = font;
  context.textAlign = align;
  context.textBaseline = "middle";
}
