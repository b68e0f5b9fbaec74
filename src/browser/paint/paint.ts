// The one place where a draw list becomes strokes on a canvas. Places are turned into pixels here, in doubles,
// as a canvas's own transform has too few digits far from the origin.
import { clamp, type Color, longestOf, type Point } from "../../engine/base";
import { type DrawItem, type DrawList, type FillOrLine, toCells } from "../../engine/draw";
import { boxPainter } from "./boxes";
import { imagePainter } from "./images";
import type { Inks } from "./inks";
import { snapperOf, toBox, toPixel, type View } from "./view";

type Context = CanvasRenderingContext2D;
type Item<Type extends DrawItem["type"]> = Extract<DrawItem, { type: Type }>;

export function paint(context: Context, list: DrawList, view: View, inks: Inks): void {
  context.lineJoin = "round";
  const paintBox = inks.hasEdges ? boxPainter(context, list, view, inks) : plainBoxPainter(context, view, inks);
  const paintImage = imagePainter(context, view, inks);
  const alpha = context.globalAlpha;
  let opacity = 1;
  for (const item of list) {
    if ((item.opacity ?? 1) !== opacity) context.globalAlpha = alpha * (opacity = item.opacity ?? 1);
    switch (item.type) {
      case "box":
        paintBox(item);
        break;
      case "polygon":
        context.beginPath();
        for (const corner of cornersOf(item.points, view, inks)) context.lineTo(...corner);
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
  context.globalAlpha = alpha;
}

function plainBoxPainter(context: Context, view: View, inks: Inks): (item: Item<"box">) => void {
  const snap = snapperOf(view, context.getTransform().a);
  // A canvas draws a box of a million pixels badly.
  const across = (x: number): number => clamp(snap(x - view.left), -1, view.width + 1);
  const down = (y: number): number => clamp(snap(view.top - y), -1, view.height + 1);
  return ({ bounds, color }) => {
    const [x, y] = [across(bounds.left), down(bounds.top)];
    context.fillStyle = inks.inkOf(color).fill;
    context.fillRect(x, y, across(bounds.right) - x || 1, down(bounds.bottom) - y || 1);
  };
}

/** With no edge to cover the seam, a side that is level or upright lies on whole pixels, as a box's does. */
function cornersOf(points: readonly Point[], view: View, { hasEdges }: Inks): Point[] {
  const snap = snapperOf(view, 1);
  return points.map((point, index) => {
    const [x, y] = toPixel(view, point);
    const isShared = (axis: 0 | 1): boolean =>
      !hasEdges && [index - 1, index + 1].some((next) => points.at(next % points.length)?.[axis] === point[axis]);
    return [isShared(0) ? snap(point[0] - view.left) : x, isShared(1) ? snap(view.top - point[1]) : y];
  });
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
  if (inks.hasEdges) stroke(context, ink.edge);
}

function stroke(context: Context, color: string, width = 1): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

/** Of a monospace character, in shares of the font's size. */
const [GLYPH_WIDTH, GLYPH_HEIGHT] = [0.6, 1.15];

const SHADOW = "#000000b0";

function paintGlyphs(context: Context, item: Item<"glyphs">, view: View, inks: Inks): void {
  const { x, y, width, height } = toBox(view, item.bounds);
  const rows = item.rows.map(toCells);
  const columns = Math.max(1, longestOf(rows));
  const fitting = Math.min(width / columns / GLYPH_WIDTH, height / rows.length / GLYPH_HEIGHT);
  const size = Math.max(fitting, inks.leastFont ?? 0);
  context.font = `bold ${size}px ${inks.codeFont}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const write = (style: string, drop: number): void => {
    context.fillStyle = style;
    rows.forEach((cells, row) => {
      const middle = y + height / 2 + (row - (rows.length - 1) / 2) * size * GLYPH_HEIGHT + drop;
      cells.forEach((glyph, column) => {
        // The second cell of a wide character is empty.
        const place = column + (cells[column + 1] === "" ? 0.5 : 0) - (columns - 1) / 2;
        if (glyph.trim()) context.fillText(glyph, x + width / 2 + place * size * GLYPH_WIDTH, middle);
      });
    });
  };
  // What stands out of its box may lie on any art.
  if (size > fitting) write(SHADOW, Math.ceil(size / 14));
  write(inks.inkOf(item.color).text, 0);
}
