import { type Color, rgba } from "../../engine/base";
import type { Picture } from "../../engine/level";

export interface Bitmap {
  readonly image: OffscreenCanvas;
  /** Of what is opaque in it. */
  readonly meanColor: Color;
}

const bitmaps = new WeakMap<Picture, Bitmap>();

export function bitmapOf(picture: Picture): Bitmap {
  const known = bitmaps.get(picture);
  if (known) return known;
  const image = new OffscreenCanvas(picture.width, picture.height);
  image.getContext("2d")?.putImageData(new ImageData(picture.rgba, picture.width), 0, 0);
  const bitmap = { image, meanColor: meanColorOf(picture.rgba) };
  bitmaps.set(picture, bitmap);
  return bitmap;
}

function meanColorOf(bytes: Uint8ClampedArray): Color {
  let [red, green, blue, weight] = [0, 0, 0, 0];
  for (let pixel = 0; pixel < bytes.length; pixel += 4) {
    const opacity = bytes[pixel + 3] ?? 0;
    red += (bytes[pixel] ?? 0) * opacity;
    green += (bytes[pixel + 1] ?? 0) * opacity;
    blue += (bytes[pixel + 2] ?? 0) * opacity;
    weight += opacity;
  }
  return weight === 0 ? rgba(0, 0, 0, 0) : rgba(red / weight, green / weight, blue / weight);
}
