export type { Ink, Inks } from "./inks";
export { paint } from "./paint";
export { type PixelBox, toBox, toClippedBox, toPixel, type View } from "./view";
export { bitmapOf } from "./bitmaps";
