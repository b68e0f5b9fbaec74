// Draw list to pixels. A pixel is painted when its centre is inside a shape, and a thin shape still gets one.
import type { Color } from "../base/color";
import { boundsOf, clamp, sidesOf, type Point } from "../base/geometry";
import { DOTS_DOWN, toPixels, type Camera } from "./camera";
import type { DrawList } from "./draw-list";
import { isHollow, traceEdge } from "./hollow";
import type { Pixels } from "./pixels";
import { BIAS, covered, type Span } from "./span";
import { fillSprite } from "./sprite";

/** The Braille encoder thickens what it is given, so slanted and round edges are drawn this far inside, in pixels. */
const INSET = 0.6;

/** The fewest pixels to a unit at which fine parts are drawn. */
const FINE_ZOOM = 10;

/** Where a shape, less an inset, crosses the line at `position` on one axis. */
type Section = (position: number, inset: number) => Span;

export function rasterise(list: DrawList, camera: Camera, pixels: Pixels): void {
  pixels.isSharp = camera.isSharp ?? false;
  const place = (point: Point): Point => toPixels(camera, point);
  for (const item of list) {
    if ("fine" in item && item.fine && camera.zoom < FINE_ZOOM) continue;
    if (isHollow(item) && traceEdge(pixels, item, camera)) continue;
    switch (item.type) {
      case "box": {
        const { left, bottom, right, top } = item.bounds;
        fillBox(pixels, place([left, top]), place([right, bottom]), item.color);
        break;
      }
      case "polygon":
        fillPolygon(pixels, item.points.map(place), item.color);
        break;
      case "circle":
        fillCircle(pixels, place(item.centre), item.radius * camera.zoom, item.color);
        break;
      case "image":
        fillSprite(pixels, item, camera);
        break;
      case "line":
        traceLine(pixels, place(item.from), place(item.to), item.color);
        break;
      case "glyphs":
        break;
    }
  }
}

/** Bresenham's line. */
function traceLine(pixels: Pixels, from: Point, to: Point, color: Color): void {
  let [x, y] = [Math.floor(from[0] - BIAS), Math.floor(from[1])];
  const [lastX, lastY] = [Math.floor(to[0] - BIAS), Math.floor(to[1])];
  const [across, down] = [Math.abs(lastX - x), -Math.abs(lastY - y)];
  for (let [error, left] = [across + down, Math.max(across, -down)]; left >= 0; left--) {
    pixels.paint(y, x, x, color);
    const twice = 2 * error;
    if (twice >= down) [error, x] = [error + down, x + Math.sign(lastX - x)];
    if (twice <= across) [error, y] = [error + across, y + Math.sign(lastY - y)];
  }
}

/** Leaves out a top or bottom row that thickening will put back, so that a floor is seen where it is. */
function lessThickening({ isSharp }: Pixels, [first, last]: Span): Span {
  const isInner = (row: number): boolean => row % DOTS_DOWN === 1 || row % DOTS_DOWN === 2;
  if (isSharp || last - first < 2) return [first, last];
  return [isInner(first) ? first + 1 : first, isInner(last) ? last - 1 : last];
}

function fillBox(pixels: Pixels, [left, top]: Point, [right, bottom]: Point, color: Color): void {
  const [firstRow, lastRow] = lessThickening(pixels, covered([top, bottom]));
  const [first, last] = covered([left, right]);
  for (let row = Math.max(firstRow, 0); row <= lastRow && row < pixels.height; row++) {
    pixels.paint(row, first, last, color);
  }
}

function fillRows(pixels: Pixels, [top, bottom]: Span, section: Section, color: Color): void {
  const [firstRow, lastRow] = lessThickening(pixels, covered([top, bottom]));
  const heightOf = (row: number): number => (firstRow === lastRow ? (top + bottom) / 2 : clamp(row + 0.5, top, bottom));
  const start = Math.max(0, firstRow - (firstRow % DOTS_DOWN));
  for (let band = start; band <= lastRow && band < pixels.height; band += DOTS_DOWN) {
    const [from, to] = [Math.max(band, firstRow), Math.min(band + DOTS_DOWN - 1, lastRow)];
    let isThin = true;
    for (let row = from; row <= to; row++) {
      const inner = section(heightOf(row), pixels.isSharp ? 0 : INSET);
      if (inner[1] - inner[0] < 0.5) continue;
      const columns = covered(inner);
      pixels.paint(row, columns[0], columns[1], color);
      isThin = false;
    }
    // In a row of cells where the shape has no body for thickening to point from, its middle line stands in.
    for (let row = from; isThin && row <= to; row++) {
      const [left, right] = section(heightOf(row), 0);
      const middle = Math.floor((left + right) / 2 + BIAS);
      pixels.paint(row, middle, middle, color);
    }
  }
}

function fillCircle(pixels: Pixels, [x, y]: Point, radius: number, color: Color): void {
  const section: Section = (at, inset) => {
    const half = Math.sqrt(Math.max(0, Math.max(0, radius - inset) ** 2 - (at - y) ** 2));
    return [x - half, x + half];
  };
  fillRows(pixels, [y - radius, y + radius], section, color);
}

function fillPolygon(pixels: Pixels, points: readonly Point[], color: Color): void {
  // With y pointing down, `bottom` is the least y and so the top row.
  const { left, right, bottom: top, top: bottom } = boundsOf(points);
  if (right < 0 || left > pixels.width || bottom < 0 || top > pixels.height) return;
  fillRows(pixels, [top, bottom], sectionOf(points), color);

  // A sliver that lies almost flat slips between the rows.
  const down = sectionOf(points.map(([x, y]): Point => [y, x]).reverse());
  const spanAt = (column: number): Span => down(clamp(column + 0.5, left, right), 0);
  const thicknessAt = (column: number): number => {
    const span = spanAt(column);
    return span[1] - span[0];
  };
  /** False where the shape has a body. */
  const trace = (column: number): boolean => {
    const span = spanAt(column);
    if (span[1] - span[0] >= 1 - BIAS) return false;
    // Thickening fills in a blunt corner, and painting it too would square off a small triangle.
    const isCorner = Math.max(thicknessAt(column - 1), thicknessAt(column + 1)) > 1.25;
    if (!isCorner) pixels.paint(Math.floor((span[0] + span[1]) / 2), column, column, color);
    return true;
  };
  // Being convex, it can be thin only towards its two ends.
  const columns = covered([left, right]);
  let first = Math.max(columns[0], 0);
  while (first <= columns[1] && first < pixels.width && trace(first)) first++;
  for (let last = Math.min(columns[1], pixels.width - 1); last > first && trace(last);) last--;
}

/** The horizontal sections of a convex polygon that runs counter-clockwise on the screen. */
function sectionOf(points: readonly Point[]): Section {
  const sides = sidesOf(points)
    .filter(([from, to]) => Math.abs(from[1] - to[1]) > BIAS)
    .map(([[x, y], [toX, toY]]) => {
      const slope = (toX - x) / (toY - y);
      // An upright side is left where it is, to meet the box beside it.
      return { x, y, slope, isLeft: toY > y, widening: Math.abs(slope) < BIAS ? 0 : Math.hypot(1, slope) };
    });
  const { left, right } = boundsOf(points);
  return (at, inset) => {
    let from = left;
    let to = right;
    for (const { x, y, slope, isLeft, widening } of sides) {
      const crossing = x + (at - y) * slope;
      if (isLeft) from = Math.max(from, crossing + inset * widening);
      else to = Math.min(to, crossing - inset * widening);
    }
    return [from, to];
  };
}
