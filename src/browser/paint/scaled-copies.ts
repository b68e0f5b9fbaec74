// A canvas with no GPU copies a picture in little more than half the time that it takes to scale one.
import { cached, memoized } from "../../engine/base";
import type { Picture } from "../../engine/level";
import { bitmapOf } from "./bitmaps";

/** In pixels. A larger picture is drawn too seldom to be worth its memory. */
const LARGEST = 256 * 256;

/** Of one picture. More come only while a window is resized. */
const MOST_SIZES = 8;

const sizesOf = memoized<Picture, Map<number, ImageBitmap>>(() => new Map());

/** The picture at this size in pixels, unless that is large or empty. */
export function scaledCopyOf(
  picture: Picture,
  width: number,
  height: number,
  isSmooth: boolean,
): ImageBitmap | undefined {
  if (width * height > LARGEST || width < 1 || height < 1) return undefined;
  const sizes = sizesOf(picture);
  return cached(sizes, width * LARGEST + height, () => {
    if (sizes.size >= MOST_SIZES) sizes.clear();
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext("2d");
    if (context) [context.imageSmoothingEnabled, context.imageSmoothingQuality] = [isSmooth, "high"];
    context?.drawImage(bitmapOf(picture).image, 0, 0, width, height);
    return canvas.transferToImageBitmap();
  });
}
