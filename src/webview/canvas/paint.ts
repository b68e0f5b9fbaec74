// The one place where a draw list becomes strokes on a canvas. Places are turned into pixels here, in doubles,
// as a canvas's own transform has too few digits far from the origin.
import type Konva from "konva";
import { type Color, longestOf } from "../../engine/base";
import type { DrawItem, DrawList, FillOrLine } from "../../engine/draw";
import type { Theme } from "../theme";
import { toBox, toPixel, type View } from "../view";
import { bitmapOf } from "./bitmaps";
import { boxPainter } from "./boxes";
import { setFont, stroke } from "./strokes";

type Item<Type extends DrawItem["type"]> = Extract<DrawItem, { type: Type }>;

export function paint(context: Konva.Context, list: DrawList, view: View, theme: Theme): void {
  context.lineWidth = 1;
  context.lineJoin = "round";
  const paintBox = boxPainter(context, list, view, theme);
  for (const item of list) {
    context.beginPath();
    switch (item.type) {
      case "box":
        paintBox(item);
        break;
      case "polygon":
        for (const point of item.points) context.lineTo(...toPixel(view, point));
        context.closePath();
        fillOrTrace(context, item, view, theme);
        break;
      case "circle":
        context.arc(...toPixel(view, item.centre), item.radius * view.scale, 0, 2 * Math.PI);
        fillOrTrace(context, item, view, theme);
        break;
      case "line":
        for (const point of [item.from, item.to]) context.lineTo(...toPixel(view, point));
        stroke(context, theme.inkOf(item.color).text);
        break;
      case "image":
        paintImage(context, item, view, theme);
        break;
      case "glyphs":
        paintGlyphs(context, item, view, theme);
        break;
      default:
        item satisfies never;
    }
  }
}

function fillOrTrace(context: Konva.Context, { color, line }: FillOrLine, view: View, theme: Theme): void {
  if (!line) return fill(context, color, theme);
  context.save();
  // The outer half of the stroke is clipped away.
  context.clip();
  stroke(context, theme.inkOf(color).text, 2 * Math.max(line * view.scale, 1));
  context.restore();
}

function fill(context: Konva.Context, color: Color, theme: Theme): void {
  const ink = theme.inkOf(color);
  context.fillStyle = ink.fill;
  context.fill();
  stroke(context, ink.edge);
}

function paintImage(context: Konva.Context, item: Item<"image">, view: View, theme: Theme): void {
  const { x, y, width, height } = toBox(view, item.bounds);
  context.save();
  context.translate(x + width / 2, y + height / 2);
  context.rotate((-item.angle * Math.PI) / 180);
  context.scale(item.flipX ? -1 : 1, item.flipY ? -1 : 1);
  context.imageSmoothingEnabled = width < item.picture.width || height < item.picture.height;
  // Any lower quality skips pixels of a picture that is shrunk far.
  context.setAttr("imageSmoothingQuality", "high");
  const { image, meanColor } = bitmapOf(item.picture);
  context.drawImage(image, -width / 2, -height / 2, width, height);
  const ink = theme.inkOf(meanColor);
  context.strokeStyle = ink.edge;
  if (ink.isFaint) context.strokeRect(-width / 2, -height / 2, width, height);
  context.restore();
}

/** Of a monospace character, in shares of the font's size. */
const [GLYPH_WIDTH, GLYPH_HEIGHT] = [0.6, 1.15];

function paintGlyphs(context: Konva.Context, item: Item<"glyphs">, view: View, theme: Theme): void {
  const { x, y, width, height } = toBox(view, item.bounds);
  const rows = item.rows.map((row) => Array.from(row));
  const columns = Math.max(1, longestOf(rows));
  const size = Math.min(width / columns / GLYPH_WIDTH, height / rows.length / GLYPH_HEIGHT);
  setFont(context, `bold ${size}px ${theme.codeFont}`);
  context.fillStyle = theme.inkOf(item.color).text;
  rows.forEach((glyphs, row) => {
    const middle = y + height / 2 + (row - (rows.length - 1) / 2) * size * GLYPH_HEIGHT;
    glyphs.forEach((glyph, column) => {
      context.fillText(glyph, x + width / 2 + (column - (columns - 1) / 2) * size * GLYPH_WIDTH, middle);
    });
  });
}
