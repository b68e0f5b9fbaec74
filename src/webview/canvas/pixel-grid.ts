// The screen's own pixels, of which there are `density` to one of the page's.
import type { Bounds } from "../../engine/base";
import type { PixelBox, View } from "../view";

/** Moves the view by less than a pixel, so that any two views of one scale are whole pixels apart. */
export function onWholePixels(view: View, density: number): View {
  const snap = (units: number): number => Math.round(units * view.scale * density) / (view.scale * density);
  const [left, top] = [snap(view.left), snap(view.top)];
  return left === view.left && top === view.top ? view : { ...view, left, top };
}

export function screenOf({ width, height }: View, density: number): PixelBox {
  return { x: 0, y: 0, width: Math.ceil(width * density), height: Math.ceil(height * density) };
}

/** In the page's pixels: an edge's stroke reaches beyond its thing, and a box's edge depends on the box beside it. */
const FRINGE = 3;

/** Where the things are that may touch these pixels. */
export function areaOf({ x, y, width, height }: PixelBox, view: View, density: number): Bounds {
  const [unit, fringe] = [view.scale * density, FRINGE / view.scale];
  const [left, top] = [view.left + x / unit, view.top - y / unit];
  return {
    left: left - fringe,
    top: top + fringe,
    right: left + width / unit + fringe,
    bottom: top - height / unit - fringe,
  };
}

/** The pixels that things in `bounds` may touch, if any. */
export function pixelsOf(bounds: Bounds, view: View, density: number): PixelBox | undefined {
  const [unit, fringe, screen] = [view.scale * density, FRINGE * density, screenOf(view, density)];
  const x = Math.max(0, Math.floor((bounds.left - view.left) * unit - fringe));
  const y = Math.max(0, Math.floor((view.top - bounds.top) * unit - fringe));
  const width = Math.min(screen.width, Math.ceil((bounds.right - view.left) * unit + fringe)) - x;
  const height = Math.min(screen.height, Math.ceil((view.top - bounds.bottom) * unit + fringe)) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** What comes into view when the picture moves by these pixels. */
export function uncovered({ width, height }: PixelBox, across: number, down: number): PixelBox[] {
  return [
    { x: across > 0 ? 0 : width + across, y: 0, width: Math.abs(across), height },
    { x: 0, y: down > 0 ? 0 : height + down, width, height: Math.abs(down) },
  ].filter((strip) => strip.width > 0 && strip.height > 0);
}
