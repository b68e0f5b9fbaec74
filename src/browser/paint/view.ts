// Which part of the level a canvas shows. Pixels count from its top-left corner.
import { type Bounds, clamp, type Point } from "../../engine/base";

export interface View {
  readonly left: number;
  readonly top: number;
  /** Pixels to a unit. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  /** Its pixels are the device's, and its scale seldom changes, so pictures are kept at that scale. */
  readonly isSteady?: boolean;
}

export interface PixelBox {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Far more than the error of a sum of doubles. */
const TIE = 1e-4;

/** An edge that two tiles share is rounded alike for both, and from any view. */
export const nearestPixel = (pixels: number): number => Math.round(pixels + TIE);

export function toPixel({ left, top, scale }: View, [x, y]: Point): Point {
  return [(x - left) * scale, (top - y) * scale];
}

export function toBox(view: View, { left, bottom, right, top }: Bounds): PixelBox {
  const [x, y] = toPixel(view, [left, top]);
  return { x, y, width: (right - left) * view.scale, height: (top - bottom) * view.scale };
}

/** The part of `bounds` within `margin` pixels of the view. A canvas draws a box of a million pixels badly. */
export function toClippedBox(view: View, bounds: Bounds, margin: number): PixelBox {
  const box = toBox(view, bounds);
  const across = (x: number): number => clamp(x, -margin, view.width + margin);
  const down = (y: number): number => clamp(y, -margin, view.height + margin);
  const [x, y] = [across(box.x), down(box.y)];
  return { x, y, width: across(box.x + box.width) - x, height: down(box.y + box.height) - y };
}

/** From a length in units to pixels, rounded to those of a device that has `density` to each. */
export function snapperOf({ scale }: View, density: number): (units: number) => number {
  return (units) => nearestPixel(units * scale * density) / density;
}
