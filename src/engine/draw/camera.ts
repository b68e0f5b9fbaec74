import type { Bounds, Point } from "../base/geometry";

/** In terminal cells. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export const DOTS_ACROSS = 2;
export const DOTS_DOWN = 4;

/** The part of the level that a picture shows. */
export interface Camera {
  readonly left: number;
  readonly top: number;
  /** Pixels to a unit. */
  readonly zoom: number;
  /** One pixel is one dot, with no thickening: for small drawings that lie on the grid of cells. */
  readonly isSharp?: boolean;
}

export function toPixels({ left, top, zoom }: Camera, [x, y]: Point): Point {
  return [(x - left) * zoom, (top - y) * zoom];
}

export function viewOf({ left, top, zoom }: Camera, { columns, rows }: Size): Bounds {
  return { left, top, right: left + (columns * DOTS_ACROSS) / zoom, bottom: top - (rows * DOTS_DOWN) / zoom };
}
