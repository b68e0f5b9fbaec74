// How large a level is drawn in a window.
import { memoized } from "../../base/cache";
import { clamp, type Point } from "../../base/geometry";
import { viewOf } from "../../draw/camera";
import type { Area, Attempt } from "../../games/shared/attempt";
import type { Kind, Level } from "../../level/level";

export interface Stage {
  /** In pixels of the device. */
  readonly width: number;
  readonly height: number;
  /** Pixels to a unit. */
  readonly scale: number;
}

/** A window that is a little too small for the art's own size shows less of the level, and doesn't shrink the art. */
const CROWDING = 0.75;

/** A picture with more pixels to a unit is not taken for pixel art. */
const FINEST_PIXEL_ART = 64;

export const areaOf = ({ width, height, scale }: Stage): Area => ({ width: width / scale, height: height / scale });

/** It fills the window, unless the level has a `view`: then it shows just what a terminal of that size would. */
export function stageOf(attempt: Attempt, [width, height]: Point): Stage {
  const { level } = attempt.world;
  const step = stepOf(level);
  if (!level.view) {
    const { best, least } = attempt.framing;
    const most = Math.min(width / least.width, height / least.height);
    const wanted = Math.min(most, Math.max(height / best.height, width / best.width));
    const isWhole = step !== undefined && most >= CROWDING * step;
    const scale = isWhole
      ? step * clamp(Math.round(wanted / step), 1, Math.max(1, Math.floor(most / step)))
      : even(wanted);
    return { width, height, scale };
  }
  const size = { columns: level.view[0], rows: level.view[1] };
  const { left, bottom, right, top } = viewOf(attempt.cameraIn(size), size);
  const most = Math.min(width / (right - left), height / (top - bottom)) + 1e-9;
  const scale = step !== undefined && most >= step ? step * Math.floor(most / step) : even(most);
  const inPixels = (units: number): number => Math.max(1, Math.round(units * scale));
  return { width: inPixels(right - left), height: inPixels(top - bottom), scale };
}

/** Whole pixels to a unit, so that all tiles are of one size. */
const even = (scale: number): number => (scale >= 8 ? Math.floor(scale) : scale);

/** The least scale at which a pixel of the art is whole pixels of the device. */
function stepOf(level: Level): number | undefined {
  const [across, up] = level.pixelsPerUnit ?? picturesOf(level).density ?? [];
  if (across === undefined || up === undefined) return undefined;
  // Tiles may be stretched, as square ones are in a cave.
  return [1, 2, 3, 4].map((times) => times * across).find((scale) => (scale / up) % 1 === 0) ?? across;
}

/** With no tileset, the first small picture sets the size of a pixel. */
const picturesOf = memoized(({ layers, player, objects }: Level): { density: Point | undefined } => {
  const things = [...layers.flatMap(({ tiles }) => [...tiles.values()]), player, ...objects];
  const densityOf = ({ look }: Kind): Point | undefined => {
    if (look.type !== "image") return undefined;
    const { picture, place } = look;
    const density = [picture.width / (place.right - place.left), picture.height / (place.top - place.bottom)] as const;
    return Math.max(...density) <= FINEST_PIXEL_ART ? density : undefined;
  };
  const first = things.find(({ kind }) => densityOf(kind));
  return { density: first && densityOf(first.kind) };
});
