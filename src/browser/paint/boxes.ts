// Boxes of one colour that lie side by side get one edge around them all, so that rock is a mass and not a wall of bricks.
import type { Color } from "../../engine/base";
import type { DrawItem, DrawList } from "../../engine/draw";
import type { Inks } from "./inks";
import { nearestPixel, toClippedBox, type View } from "./view";

type BoxItem = Extract<DrawItem, { type: "box" }>;

/** On whole pixels of the device. */
interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly color: Color;
}

/** In pixels. The edges of smaller tiles would be all that is seen of them. */
const SMALLEST_EDGED = 7;

const isEdged = ({ left, top, right, bottom }: Box): boolean => Math.min(right - left, bottom - top) >= SMALLEST_EDGED;
const cornerAt = (x: number, y: number): number => x * 0x8000 + y;

/** Gives the painter for the boxes of `list`. */
export function boxPainter(
  context: CanvasRenderingContext2D,
  list: DrawList,
  view: View,
  inks: Inks,
): (item: BoxItem) => void {
  const density = context.getTransform().a;
  const snap = (pixels: number): number => nearestPixel(pixels * density) / density;
  const boxOf = ({ bounds, color }: BoxItem): Box => {
    const { x, y, width, height } = toClippedBox(view, bounds, SMALLEST_EDGED);
    return {
      left: snap(x),
      top: snap(y),
      right: snap(x + width),
      bottom: snap(y + height),
      color,
    };
  };
  const [byTopLeft, byBottomRight] = [new Map<number, Box>(), new Map<number, Box>()];
  for (const item of list) {
    const box = item.type === "box" && boxOf(item);
    if (!box || !isEdged(box)) continue;
    byTopLeft.set(cornerAt(box.left, box.top), box);
    byBottomRight.set(cornerAt(box.right, box.bottom), box);
  }
  return (item) => {
    const box = boxOf(item);
    const { left, top, right, bottom, color } = box;
    const [width, height, ink] = [right - left || 1, bottom - top || 1, inks.inkOf(color)];
    context.fillStyle = ink.fill;
    context.fillRect(left, top, width, height);
    if (!isEdged(box) && !ink.isFaint) return;
    const joins = (other: Box | undefined, side: keyof Box): boolean =>
      other?.color === color && other[side] === box[side];
    const line = (style: string, x: number, y: number, across: number, down: number): void => {
      context.fillStyle = style;
      context.fillRect(x, y, across, down);
    };
    if (!joins(byBottomRight.get(cornerAt(left, bottom)), "top")) line(ink.edge, left, top, 1, height);
    if (!joins(byBottomRight.get(cornerAt(right, top)), "left")) line(ink.edge, left, top, width, 1);
    line(joins(byTopLeft.get(cornerAt(right, top)), "bottom") ? ink.seam : ink.edge, left + width - 1, top, 1, height);
    line(joins(byTopLeft.get(cornerAt(left, bottom)), "right") ? ink.seam : ink.edge, left, top + height - 1, width, 1);
  };
}
