export { bitmapOf } from "./bitmaps";
export type { Ink, Inks } from "./inks";
export { paint } from "./paint";
export { nearestPixel, type PixelBox, toBox, toClippedBox, toPixel, type View } from "./view";
