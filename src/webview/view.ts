// The camera: which part of the level the canvas shows. Pixels count from its top-left corner.
import { toPixel, type View } from "../browser/paint";
import { type Bounds, centreOf, clamp, LIMITS, type Point, union } from "../engine/base";
import { gameOf } from "../engine/games";
import { boundsOfThing, type Level } from "../engine/level";

export { type PixelBox, toBox, toClippedBox, toPixel, type View } from "../browser/paint";

export const NORMAL_SCALE = 32;
const [LEAST_SCALE, MOST_SCALE] = [NORMAL_SCALE / 4096, NORMAL_SCALE * 8];

export function toLevel({ left, top, scale }: View, [x, y]: Point): Point {
  return [left + x / scale, top - y / scale];
}

export function visibleArea({ left, top, scale, width, height }: View): Bounds {
  return { left, top, right: left + width / scale, bottom: top - height / scale };
}

export function middleOf(view: View): Point {
  return toLevel(view, [view.width / 2, view.height / 2]);
}

/** Moves the view so that `point` of the level is at `pixel`. */
export function pinned(view: View, point: Point, pixel: Point): View {
  const [x, y] = point.map((value) => clamp(value, -LIMITS.coordinate, LIMITS.coordinate)) as [number, number];
  return { ...view, left: x - pixel[0] / view.scale, top: y + pixel[1] / view.scale };
}

export function scrolled(view: View, pixels: Point): View {
  return pinned(view, toLevel(view, pixels), [0, 0]);
}

export function zoomed(view: View, factor: number, pixel: Point = [view.width / 2, view.height / 2]): View {
  return pinned({ ...view, scale: clamp(view.scale * factor, LEAST_SCALE, MOST_SCALE) }, toLevel(view, pixel), pixel);
}

/** Keeps the left edge and the middle row, so that the action stays in sight when a panel opens. */
export function resized(view: View, width: number, height: number): View {
  return pinned({ ...view, width, height }, toLevel(view, [0, Math.round(view.height / 2)]), [
    0,
    Math.round(height / 2),
  ]);
}

export function centredOn(view: View, bounds: Bounds): View {
  return pinned(view, centreOf(bounds), [view.width / 2, view.height / 2]);
}

/** Holds all of the level, and its start. */
export function extentOf({ bounds, player }: Level): Bounds {
  return union(bounds, boundsOfThing(player));
}

/** Clear of the rulers. */
const FIT_MARGIN = 48;

/** A view that has lost `lost` pixels of width gives up the empty room left of the level too, or that would be all it shows. */
export function narrowed(view: View, lost: number, level: Level): View {
  const [room] = toPixel(view, [extentOf(level).left, 0]);
  const isSpare = room > FIT_MARGIN && room < view.width + lost;
  return isSpare ? scrolled(view, [Math.round(Math.min(lost / 2, room - FIT_MARGIN)), 0]) : view;
}

export function fitted(view: View, bounds: Bounds): View {
  const across = Math.max(1, view.width - 2 * FIT_MARGIN) / (bounds.right - bounds.left);
  const down = Math.max(1, view.height - 2 * FIT_MARGIN) / (bounds.top - bounds.bottom);
  return centredOn({ ...view, scale: clamp(Math.min(across, down), LEAST_SCALE, 2 * NORMAL_SCALE) }, bounds);
}

/** The pixels to a cell's height at which a cave or a platformer opens: as many as show it whole, within these. */
const [LEAST_ROW, MOST_ROW] = [NORMAL_SCALE * 0.75, NORMAL_SCALE];

/** Pixels to a unit. Square tiles can still be painted at this. */
const LEAST_OPENING = 16;

/** In pixels. At 100%, a narrower canvas would show little but the start of a runner. */
const NARROW = 420;

/** A runner has all of its level ahead. A cave fills the view, with the player as near the middle as that allows. */
export function onStart(view: View, level: Level): View {
  const { player } = level;
  if (gameOf(level).runsByItself) {
    const pixel: Point = [Math.round(view.width * 0.2), Math.round(view.height * 0.62)];
    return pinned(
      { ...view, scale: view.width < NARROW ? NORMAL_SCALE / 2 : NORMAL_SCALE },
      [player.x, player.y],
      pixel,
    );
  }
  const extent = extentOf(level);
  const [, row] = gameOf(level).defaults.cell;
  const scale = clamp(Math.floor(fitted(view, extent).scale), Math.min(LEAST_ROW / row, LEAST_OPENING), MOST_ROW / row);
  const middle = (wanted: number, from: number, to: number, pixels: number): number => {
    const half = Math.max(0, pixels / 2 - FIT_MARGIN) / scale;
    return to - from <= 2 * half ? (from + to) / 2 : clamp(wanted, from + half, to - half);
  };
  const [x, y] = centreOf(boundsOfThing(player));
  const point: Point = [
    middle(x, extent.left, extent.right, view.width),
    middle(y, extent.bottom, extent.top, view.height),
  ];
  return pinned({ ...view, scale }, point, [Math.round(view.width / 2), Math.round(view.height / 2)]);
}
