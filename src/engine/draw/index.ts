export type { Size } from "./camera";
export { type DrawItem, type DrawList, type FillOrLine, scaled } from "./draw-list";
export { BACKGROUND, CSI, type Depth, DEPTHS } from "./escapes";
export type { Renderer } from "./painter";
export { drawThing } from "./scene";
export { printable } from "./text";
