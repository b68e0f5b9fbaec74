// What the terminal shows of a run.
import { DOTS_ACROSS, DOTS_DOWN, type Camera, type Size } from "../draw/camera";
import { clamp } from "../geometry";
import type { Level } from "../level/level";
import type { Runner } from "./runner";

/** In heights of the player. */
const HEIGHT_IN_VIEW = 9;
const SECONDS_AHEAD = 2;

/** How far across the picture the player is. */
const LEAD_IN = 1 / 4;

/** The share of the way to its goal that the camera moves in a tick. */
const EASING = 0.12;

/** The vertical position of the camera, which alone has a memory. Both are the y of the picture's middle. */
export interface Gaze {
  readonly y: number;
  readonly goal: number;
}

/** Whole cells to a unit where there is room, so that like things look alike wherever they stand. */
export function zoomFor({ player }: Level, speed: number, { columns, rows }: Size): number {
  const [width, height] = player.kind.size;
  const byHeight = (rows * DOTS_DOWN) / (HEIGHT_IN_VIEW * Math.max(height, 1));
  const byWidth = (Math.floor(columns * (1 - LEAD_IN)) * DOTS_ACROSS) / (SECONDS_AHEAD * speed + width);
  if (Math.min(byHeight, byWidth) < DOTS_ACROSS) return Math.min(byHeight, byWidth);
  return DOTS_ACROSS * Math.min(Math.round(byHeight / DOTS_ACROSS), Math.floor(byWidth / DOTS_ACROSS));
}

/** Rests while the player runs and jumps at one height, and never lets it leave a picture that is `height` high. */
export function follow(gaze: Gaze | undefined, runner: Runner, height: number): Gaze {
  const up = -runner.gravity;
  const feet = up > 0 ? runner.bottom : runner.bottom + runner.height;
  const floorMargin = Math.max(height / 7, (height - HEIGHT_IN_VIEW) / 2.5);
  const resting = feet + up * (height / 2 - floorMargin);
  // A step up leaves the camera alone for as long as a jump from it would stay in view.
  const leeway = Math.max(0, Math.min(height - floorMargin - 4.5 * runner.height, height / 3));
  const stood = gaze && (runner.grounded ? nearest(gaze.goal, resting, resting - up * leeway) : gaze.goal);
  const keep = (y: number, margin: number): number => {
    const room = Math.max(0, (height - runner.height) / 2 - margin);
    const middle = runner.bottom + runner.height / 2;
    return clamp(y, middle - room, middle + room);
  };
  const goal = keep(stood ?? resting, height / 7);
  return { goal, y: keep(gaze ? gaze.y + (goal - gaze.y) * EASING : goal, height / 14) };
}

function nearest(value: number, a: number, b: number): number {
  return clamp(value, Math.min(a, b), Math.max(a, b));
}

/** The camera moves by whole cells: the picture then shifts instead of shimmering, and few cells change. */
export function cameraAt(level: Level, centre: number, gaze: Gaze, zoom: number, { columns, rows }: Size): Camera {
  const [cellWidth, cellHeight] = [DOTS_ACROSS / zoom, DOTS_DOWN / zoom];
  const left = (Math.round(centre / cellWidth) - Math.floor(columns * LEAD_IN) + 1) * cellWidth;
  const top = level.player.y + Math.round((gaze.y - level.player.y) / cellHeight + rows / 2) * cellHeight;
  return { left, top, zoom };
}
