// The line around a hollow shape, as pixels.
import { boundsOf, grow, sidesOf, type Bounds, type Point } from "../base/geometry";
import { toPixels, type Camera } from "./camera";
import type { DrawItem } from "./draw-list";
import type { Pixels } from "./pixels";
import { BIAS, covered } from "./span";

type Hollow = DrawItem & { type: "polygon" | "circle"; line: number };

interface Figure {
  readonly area: Bounds;
  readonly middle: Point;
  /** How far inside the edge a place is. */
  depthAt(x: number, y: number): number;
}

export function isHollow(item: DrawItem): item is Hollow {
  return "line" in item && item.line !== undefined;
}

/** Paints nothing, and says so, if the shape is too small to have a hole. */
export function traceEdge(pixels: Pixels, item: Hollow, camera: Camera): boolean {
  const figure =
    item.type === "circle"
      ? circleFigure(toPixels(camera, item.centre), item.radius * camera.zoom)
      : polygonFigure(item.points.map((point) => toPixels(camera, point)));
  // Thickening adds a pixel.
  const width = Math.max(1, item.line * camera.zoom - (pixels.isSharp ? 0 : 1));
  if (figure.depthAt(...figure.middle) <= width) return false;
  const [firstRow, lastRow] = covered([figure.area.bottom, figure.area.top]);
  const [first, last] = covered([figure.area.left, figure.area.right]);
  for (let row = Math.max(firstRow, 0); row <= lastRow && row < pixels.height; row++) {
    for (let column = Math.max(first, 0); column <= last && column < pixels.width; column++) {
      const depth = figure.depthAt(column + 0.5, row + 0.5) + BIAS;
      if (depth >= 0 && depth < width) pixels.paint(row, column, column, item.color);
    }
  }
  return true;
}

function circleFigure(middle: Point, radius: number): Figure {
  const area = grow(boundsOf([middle]), radius);
  return { area, middle, depthAt: (x, y) => radius - Math.sqrt((x - middle[0]) ** 2 + (y - middle[1]) ** 2) };
}

/** For a convex polygon that runs counter-clockwise on the screen. */
function polygonFigure(points: readonly Point[]): Figure {
  const sides = sidesOf(points).map(([[x, y], [toX, toY]]) => {
    const length = Math.hypot(toX - x, toY - y);
    return { x, y, inwardX: (toY - y) / length, inwardY: (x - toX) / length };
  });
  const mean = (axis: 0 | 1): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return {
    area: boundsOf(points),
    middle: [mean(0), mean(1)],
    depthAt(x, y) {
      let least = Infinity;
      for (const side of sides) least = Math.min(least, (x - side.x) * side.inwardX + (y - side.y) * side.inwardY);
      return least;
    },
  };
}
