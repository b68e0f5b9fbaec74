// What is shown of a cave. One cell of a terminal is one of its cells.
import { clamp, type Point } from "../../../../base/geometry";
import { DOTS_ACROSS, type Camera, type Size } from "../../../../draw/camera";
import { type Framing, isArea, type Screen } from "../../../shared/attempt";
import { COLUMN, ROW, type Terrain } from "../../terrain";

/** The dead zone, as a share of the picture to each side of its middle. */
const [DEAD_ACROSS, DEAD_UP] = [1 / 8, 1 / 5];

/** A cave of one screen is drawn large enough to fill it. */
export function framingFor({ bounds: { left, right } }: Terrain): Framing {
  return { least: { width: 36, height: 28 }, best: { width: Math.min(96, right - left), height: 42 } };
}

/** The middle of the picture, which stands still while `player` is in the dead zone, and stops at the cave's edges. */
export function follow({ bounds: walls }: Terrain, gaze: Point | undefined, [x, y]: Point, screen: Screen): Point {
  const { width, height } = isArea(screen) ? screen : { width: screen.columns * COLUMN, height: screen.rows * ROW };
  const [wasX, wasY] = gaze ?? [x, y + height * DEAD_UP];
  // In a terminal, whole cells from the player to the edge of the picture.
  const slack = isArea(screen)
    ? (width * DEAD_ACROSS) / 2
    : Math.round(screen.columns * DEAD_ACROSS) * COLUMN + (screen.columns % 2 ? 0 : COLUMN / 2);
  const across = clamp(wasX, x - slack, x + slack);
  const up = clamp(wasY, y - height * DEAD_UP, y + height * DEAD_UP);
  // The sky is open, and the player is followed into it.
  const top = Math.max(walls.top, y + 1.5 * ROW);
  const isNarrow = walls.right - walls.left <= width;
  return [
    isNarrow ? (walls.left + walls.right) / 2 : clamp(across, walls.left + width / 2, walls.right - width / 2),
    Math.max(Math.min(up, top - height / 2), walls.bottom + height / 2),
  ];
}

export function cameraAt({ origin }: Terrain, [x, y]: Point, { columns, rows }: Size): Camera {
  // The bias settles a tie as the player's own cell is settled, so that it doesn't jitter while the picture moves.
  const left = origin[0] + Math.round((x - origin[0]) / COLUMN - columns / 2 - 1e-4) * COLUMN;
  const top = origin[1] + Math.round((y - origin[1]) / ROW + rows / 2 - 1e-4) * ROW;
  return { left, top, zoom: DOTS_ACROSS / COLUMN };
}
