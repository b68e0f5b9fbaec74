export type { Size } from "./camera";
export { type DrawItem, type DrawList, type FillOrLine, scaled } from "./draw-list";
export { BACKGROUND, CSI, type Depth, DEPTHS } from "./escapes";
export type { Renderer } from "./painter";
export { drawThing } from "./scene";
export { meanOf } from "./sprite";
export { printable, toCells } from "./text";
