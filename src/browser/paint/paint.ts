// The one place where a draw list becomes strokes on a canvas. Places are turned into pixels here, in doubles,
// as a canvas's own transform has too few digits far from the origin.
import { type Color, longestOf } from "../../engine/base";
import type { DrawItem, DrawList, FillOrLine } from "../../engine/draw";
import { boxPainter } from "./boxes";
import { imagePainter } from "./images";
import type { Inks } from "./inks";
import { toBox, toPixel, type View } from "./view";

type Context = CanvasRenderingContext2D;
type Item<Type extends DrawItem["type"]> = Extract<DrawItem, { type: Type }>;

export function paint(context: Context, list: DrawList, view: View, inks: Inks): void {
  context.lineJoin = "round";
  const paintBox = boxPainter(context, list, view, inks);
  const paintImage = imagePainter(context, view, inks);
  for (const item of list) {
    switch (item.type) {
      case "box":
        paintBox(item);
        break;
      case "polygon":
        context.beginPath();
        for (const point of item.points) context.lineTo(...toPixel(view, point));
        context.closePath();
        fillOrTrace(context, item, view, inks);
        break;
      case "circle":
        context.beginPath();
        context.arc(...toPixel(view, item.centre), item.radius * view.scale, 0, 2 * Math.PI);
        fillOrTrace(context, item, view, inks);
        break;
      case "line":
        context.beginPath();
        for (const point of [item.from, item.to]) context.lineTo(...toPixel(view, point));
        stroke(context, inks.inkOf(item.color).text);
        break;
      case "image":
        paintImage(item);
        break;
      case "glyphs":
        paintGlyphs(context, item, view, inks);
        break;
      default:
        item satisfies never;
    }
  }
}

function fillOrTrace(context: Context, { color, line }: FillOrLine, view: View, inks: Inks): void {
  if (!line) return fill(context, color, inks);
  context.save();
  // The outer half of the stroke is clipped away.
  context.clip();
  stroke(context, inks.inkOf(color).text, 2 * Math.max(line * view.scale, 1));
  context.restore();
}

function fill(context: Context, color: Color, inks: Inks): void {
  const ink = inks.inkOf(color);
  context.fillStyle = ink.fill;
  context.fill();
  stroke(context, ink.edge);
}

function stroke(context: Context, color: string, width = 1): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

/** Of a monospace character, in shares of the font's size. */
const [GLYPH_WIDTH, GLYPH_HEIGHT] = [0.6, 1.15];

function paintGlyphs(context: Context, item: Item<"glyphs">, view: View, inks: Inks): void {
  const { x, y, width, height } = toBox(view, item.bounds);
  const rows = item.rows.map((row) => Array.from(row));
  const columns = Math.max(1, longestOf(rows));
  const size = Math.min(width / columns / GLYPH_WIDTH, height / rows.length / GLYPH_HEIGHT);
  context.font = `bold ${size}px ${inks.codeFont}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = inks.inkOf(item.color).text;
  rows.forEach((glyphs, row) => {
    const middle = y + height / 2 + (row - (rows.length - 1) / 2) * size * GLYPH_HEIGHT;
    glyphs.forEach((glyph, column) => {
      context.fillText(glyph, x + width / 2 + (column - (columns - 1) / 2) * size * GLYPH_WIDTH, middle);
    });
  });
}
