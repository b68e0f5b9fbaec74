// Draws the part of a sheet that is in view, with its grid, its badges and what is marked.
import { type Point, clamp } from "../../../engine/base";
import { type Grid, type Picture, tilesIn } from "../../../engine/level";
import { bitmapOf } from "../../../browser/paint";
import { badgeOf, PLATE } from "./badges";

export interface SheetFace {
  readonly picture: Picture;
  readonly grid: Grid;
  readonly marked?: readonly number[];
  /** Numbers the marked tiles, as the frames of an animation. */
  readonly isOrdered?: boolean;
  readonly roles?: ReadonlyMap<number, string>;
  /** The grid is what is being judged. */
  readonly isGridBold?: boolean;
}

export interface SheetCamera {
  /** CSS pixels to a pixel of the sheet. */
  readonly scale: number;
  readonly scroll: Point;
  readonly size: Point;
}

/** The column and row nearest to a pixel of the sheet. */
export function placeAt({ picture, grid }: SheetFace, pixel: Point): Point {
  const counts = tilesIn(picture, grid);
  const along = (axis: 0 | 1): number => {
    const steps = (pixel[axis] - grid.margin + grid.spacing / 2) / (grid.tile[axis] + grid.spacing);
    return clamp(Math.floor(steps), 0, Math.max(0, counts[axis] - 1));
  };
  return [along(0), along(1)];
}

/** In the device's pixels. */
type Box = readonly [x: number, y: number, width: number, height: number];

const [GRID, BOLD_GRID, LEFT_OVER] = ["#80808059", "#ff2ea6", "#808080b3"];

/** In CSS pixels. Under it a grid would hide the tiles. */
const LEAST_GRID = 5;

export function paintSheet(canvas: HTMLCanvasElement, face: SheetFace, camera: SheetCamera, hovered?: number): void {
  const [{ picture, grid, marked = [], roles }, { scale, scroll, size }] = [face, camera];
  const ratio = devicePixelRatio;
  [canvas.width, canvas.height] = [Math.round(size[0] * ratio), Math.round(size[1] * ratio)];
  [canvas.style.width, canvas.style.height] = [`${canvas.width / ratio}px`, `${canvas.height / ratio}px`];
  const context = canvas.getContext("2d");
  if (!context) return;
  const [columns, rows] = tilesIn(picture, grid);
  const toDevice = (axis: 0 | 1, pixel: number): number =>
    Math.round(pixel * scale * ratio) - Math.round(scroll[axis] * ratio);
  const boxAt = (x: number, y: number, width: number, height: number): Box => {
    const [left, top] = [toDevice(0, x), toDevice(1, y)];
    return [left, top, toDevice(0, x + width) - left, toDevice(1, y + height) - top];
  };
  const startOf = (axis: 0 | 1, step: number): number => grid.margin + step * (grid.tile[axis] + grid.spacing);
  const boxOf = (tile: number): Box =>
    boxAt(startOf(0, tile % columns), startOf(1, Math.floor(tile / columns)), ...grid.tile);

  const whole = boxAt(0, 0, picture.width, picture.height);
  context.imageSmoothingEnabled = scale * ratio < 1;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmapOf(picture).image, ...whole);
  const used = boxAt(0, 0, startOf(0, columns) - grid.spacing, startOf(1, rows) - grid.spacing);
  context.fillStyle = LEFT_OVER;
  context.beginPath();
  for (const box of [whole, used]) context.rect(...box);
  context.fill("evenodd");
  if (columns * rows === 0) return;

  const [left, top] = placeAt(face, [scroll[0] / scale, scroll[1] / scale]);
  const [right, bottom] = placeAt(face, [(scroll[0] + size[0]) / scale, (scroll[1] + size[1]) / scale]);
  const isSeen = (tile: number): boolean => {
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    return column >= left && column <= right && row >= top && row <= bottom;
  };
  const side = Math.min(...grid.tile) * scale;
  if (side >= LEAST_GRID) {
    // A gutter is filled, and else a line lies on the first pixel of each tile.
    context.beginPath();
    const gutter = (step: number): number => (step === 0 ? grid.margin : grid.spacing);
    const line = (axis: 0 | 1, step: number): Point => {
      const from = toDevice(axis, startOf(axis, step) - gutter(step));
      return [from, Math.max(1, toDevice(axis, startOf(axis, step)) - from)];
    };
    for (let column = left; column <= right + 1; column++)
      context.rect(line(0, column)[0], used[1], line(0, column)[1], used[3]);
    for (let row = top; row <= bottom + 1; row++) context.rect(used[0], line(1, row)[0], used[2], line(1, row)[1]);
    context.fillStyle = face.isGridBold ? `${BOLD_GRID}b3` : GRID;
    context.fill();
  }

  const accent = getComputedStyle(canvas).getPropertyValue("--vscode-focusBorder");
  paintMarks(context, marked.filter(isSeen), new Set(marked), columns, boxOf, accent);
  for (const [tile, role] of roles ?? []) if (isSeen(tile)) paintBadge(context, boxOf(tile), role, side);
  if (face.isOrdered) marked.forEach((tile, index) => isSeen(tile) && paintNumber(context, boxOf(tile), index + 1));
  context.fillStyle = "#ffffff40";
  if (hovered !== undefined) context.fillRect(...boxOf(hovered));
}

function paintBadge(context: CanvasRenderingContext2D, [x, y, width, height]: Box, role: string, side: number): void {
  const { path, color } = badgeOf(role);
  const size = Math.round(clamp(0.45 * side, 4, 16) * devicePixelRatio);
  context.save();
  context.translate(x + width - size, y + height - size);
  context.scale(size / 16, size / 16);
  context.fillStyle = PLATE;
  context.fillRect(0, 0, 16, 16);
  context.fillStyle = color;
  context.fill(new Path2D(path));
  context.restore();
}

/** One outline around tiles that touch, white on black so that it shows on any art. */
function paintMarks(
  context: CanvasRenderingContext2D,
  seen: readonly number[],
  marked: ReadonlySet<number>,
  columns: number,
  boxOf: (tile: number) => Box,
  accent: string,
): void {
  const [area, outline] = [new Path2D(), new Path2D()];
  for (const tile of seen) {
    const [x, y, width, height] = boxOf(tile);
    area.rect(x, y, width, height);
    if (!marked.has(tile - columns)) outline.rect(x, y, width, 0);
    if (!marked.has(tile + columns)) outline.rect(x, y + height, width, 0);
    if (tile % columns === 0 || !marked.has(tile - 1)) outline.rect(x, y, 0, height);
    if (tile % columns === columns - 1 || !marked.has(tile + 1)) outline.rect(x + width, y, 0, height);
  }
  context.save();
  [context.fillStyle, context.globalAlpha] = [accent, 0.14];
  context.fill(area);
  [context.globalAlpha, context.lineJoin] = [1, "round"];
  for (const [color, width] of [
    ["#000", 4],
    ["#fff", 2],
  ] as const) {
    [context.strokeStyle, context.lineWidth] = [color, width * Math.round(devicePixelRatio)];
    context.stroke(outline);
  }
  context.restore();
}

function paintNumber(context: CanvasRenderingContext2D, [x, y]: Box, number: number): void {
  const size = 10 * devicePixelRatio;
  [context.font, context.textBaseline, context.fillStyle] = [`bold ${size}px sans-serif`, "top", "#fff"];
  context.fillRect(x, y, context.measureText(String(number)).width + 3, size + 2);
  context.fillStyle = "#000";
  context.fillText(String(number), x + 1, y + 2);
}
