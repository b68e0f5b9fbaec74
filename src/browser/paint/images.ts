import type { DrawItem } from "../../engine/draw";
import { bitmapOf } from "./bitmaps";
import type { Inks } from "./inks";
import { scaledCopyOf } from "./scaled-copies";
import { snapperOf, type View } from "./view";

type ImageItem = Extract<DrawItem, { type: "image" }>;

/** Each edge is put on a pixel of the device, so tiles meet with no seam at any scale. */
export function imagePainter(context: CanvasRenderingContext2D, view: View, inks: Inks): (item: ImageItem) => void {
  const density = context.getTransform().a;
  const snap = snapperOf(view, density);
  // Any lower quality skips pixels of a picture that is shrunk far.
  context.imageSmoothingQuality = "high";
  let isSmooth = context.imageSmoothingEnabled;
  return ({ picture, bounds, angle, flipX, flipY, role }) => {
    let [x, y] = [snap(bounds.left - view.left), snap(view.top - bounds.top)];
    const [width, height] = [snap(bounds.right - view.left) - x, snap(view.top - bounds.bottom) - y];
    const isShrunk = width * density < picture.width - 1 || height * density < picture.height - 1;
    if (isShrunk !== isSmooth) context.imageSmoothingEnabled = isSmooth = isShrunk;
    const isTurned = angle !== 0 || flipX || flipY;
    if (isTurned) {
      context.save();
      context.translate(x + width / 2, y + height / 2);
      context.rotate((-angle * Math.PI) / 180);
      context.scale(flipX ? -1 : 1, flipY ? -1 : 1);
      [x, y] = [-width / 2, -height / 2];
    }
    const bitmap = bitmapOf(picture);
    const copy = view.isSteady ? scaledCopyOf(picture, width, height, isShrunk) : undefined;
    context.drawImage(copy ?? bitmap.image, x, y, width, height);
    // Around tiles an outline would be a seam.
    if (inks.hasEdges && !role && inks.inkOf(bitmap.meanColor).isFaint) {
      context.strokeStyle = inks.inkOf(bitmap.meanColor).edge;
      context.lineWidth = 1;
      context.strokeRect(x, y, width, height);
    }
    if (isTurned) context.restore();
  };
}
