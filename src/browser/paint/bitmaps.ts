import { type Color, memoized } from "../../engine/base";
import { meanOf } from "../../engine/draw";
import type { Picture } from "../../engine/level";

export interface Bitmap {
  readonly image: OffscreenCanvas;
  /** Of what is opaque in it. */
  readonly meanColor: Color;
}

export const bitmapOf = memoized((picture: Picture): Bitmap => {
  const { rgba, width, height } = picture;
  const image = new OffscreenCanvas(width, height);
  image.getContext("2d")?.putImageData(new ImageData(rgba, width), 0, 0);
  let mean: Color | undefined;
  return {
    image,
    get meanColor() {
      mean ??= meanOf(picture, 0, width, 0, height);
      return mean && (mean | 0xff) >>> 0;
    },
  };
});
