// A first guess at a sheet's grid, from its pixels and its file's name.
import { type Grid, tilesIn } from "../../level/art/tileset";
import type { Picture } from "../../level/pictures";

/** The more often sheets have tiles of a size, the less evidence it needs. */
// prettier-ignore
const USUAL_SIDES = new Map([
  [16, 1.15], [32, 1.1], [8, 0.9], [24, 1], [48, 1], [64, 1], [18, 0.95], [12, 0.9], [20, 0.9], [128, 0.9],
]);

const [UNUSUAL, MISFIT] = [0.7, 0.8];

const [LEAST_SIDE, MOST_SIDE, MOST_GUTTER, MOST_SAMPLES] = [6, 256, 4, 400];

/** The picture's columns, or its rows. */
interface Lines {
  /** Whether each is of one colour, or clear. */
  readonly isPlain: readonly boolean[];
  /** How far each one's colours are from those of the one before it. */
  readonly change: readonly number[];
  /** How many of its pixels continue a shape of the one before it. */
  readonly joined: readonly number[];
}

function linesOf({ width, height, rgba }: Picture, axis: 0 | 1): Lines {
  const [count, length, lineStep, pixelStep] =
    axis === 0 ? [width, height, 4, 4 * width] : [height, width, 4 * width, 4];
  const isClear = (at: number): boolean => (rgba[at + 3] ?? 0) < 16;
  const apart = (a: number, b: number): number => Math.abs((rgba[a] ?? 0) - (rgba[b] ?? 0));
  const distance = (a: number, b: number): number =>
    isClear(a) || isClear(b)
      ? 255 * Number(isClear(a) !== isClear(b))
      : apart(a, b) + apart(a + 1, b + 1) + apart(a + 2, b + 2);
  // Odd, so that it doesn't keep to one place in each tile.
  const stride = Math.floor(length / MOST_SAMPLES) | 1;
  const lines = { isPlain: [] as boolean[], change: [] as number[], joined: [] as number[] };
  for (let line = 0; line < count; line++) {
    let [isPlain, change, joined] = [true, 0, 0];
    for (let at = line * lineStep, left = length; left > 0; left -= stride, at += stride * pixelStep) {
      const before = line > 0 ? at - lineStep : at;
      isPlain &&= distance(at, line * lineStep) === 0;
      change += distance(at, before);
      if (!isClear(at) && !isClear(before)) joined++;
    }
    lines.isPlain.push(isPlain);
    lines.change.push(change);
    lines.joined.push(joined);
  }
  return lines;
}

function startsOf(length: number, side: number, margin: number, spacing: number): number[] {
  const [count] = tilesIn({ width: length, height: 1 }, { tile: [side, 1], margin, spacing });
  return Array.from({ length: count }, (_, tile) => margin + tile * (side + spacing));
}

/** Plain lines lie all between the tiles, and tiles reach up to them. */
function hasGutters({ isPlain }: Lines, side: number, margin: number, spacing: number): boolean {
  const starts = startsOf(isPlain.length, side, margin, spacing);
  const end = (starts.at(-1) ?? Infinity) + side;
  const isInTile = (line: number): boolean => line >= margin && line < end && (line - margin) % (side + spacing) < side;
  const reaches = (offset: number): boolean => starts.some((start) => !isPlain[start + offset]);
  const fits = [margin, 0, spacing, margin + spacing].includes(isPlain.length - end);
  return fits && isPlain.every((plain, line) => plain || isInTile(line)) && reaches(0) && reaches(side - 1);
}

/** From -1 to 1: how a line's value ranks among those within `reach`. */
function rankOf(values: readonly number[], line: number, reach: number): number {
  const around = values.slice(Math.max(1, line - reach), line + reach + 1);
  return (
    around.reduce((sum, other) => sum + Math.sign((values[line] ?? 0) - other), 0) / Math.max(1, around.length - 1)
  );
}

/**
 * Terrain changes on the borders of its tiles, and sprites keep off them. It is summed as a significance is, so half
 * of the true side has less for its false borders, and twice the side for having few.
 */
function evidenceFor(axes: readonly Lines[], side: number): number {
  const reach = Math.floor(side / 2);
  const borders = axes.flatMap((lines) =>
    startsOf(lines.change.length, side, 0, 0)
      .slice(1)
      .map((line) => ({ ...lines, line })),
  );
  const sum = (rank: (border: (typeof borders)[number]) => number): number =>
    borders.reduce((total, border) => total + rank(border), 0) / Math.sqrt(borders.length || 1);
  const changes = sum(({ change, line }) => rankOf(change, line, reach));
  const gaps = sum(({ joined, line }) => -rankOf(joined, line, reach));
  return Math.max(changes, gaps, (changes + gaps) / Math.SQRT2, 0);
}

function sideInName(fileName: string): Grid["tile"] | undefined {
  const [, width, height = width] = /(?<!\d)(\d{1,3})(?:x(\d{1,3})(?!\d)|px)/i.exec(fileName) ?? [];
  return Number(width) >= LEAST_SIDE && Number(height) >= LEAST_SIDE ? [Number(width), Number(height)] : undefined;
}

export function guessGrid(picture: Picture, fileName: string): Grid {
  const { width, height } = picture;
  const axes = [linesOf(picture, 0), linesOf(picture, 1)] as const;
  const named = sideInName(fileName);
  const sides = Array.from({ length: MOST_SIDE - LEAST_SIDE + 1 }, (_, index) => LEAST_SIDE + index);
  const isNamed = named && named[0] <= width && named[1] <= height && named[0] * named[1] < width * height;
  const tiles = isNamed ? [named] : sides.map((side): Grid["tile"] => [side, side]);

  const gutters = Array.from({ length: MOST_GUTTER + 1 }, (_, index) => index);
  const spaced = tiles
    .flatMap((tile) => gutters.slice(1).flatMap((spacing) => gutters.map((margin) => ({ tile, margin, spacing }))))
    .find((grid) => {
      const [columns, rows] = tilesIn(picture, grid);
      return (
        columns * rows > 2 &&
        ([0, 1] as const).every((axis) => hasGutters(axes[axis], grid.tile[axis], grid.margin, grid.spacing))
      );
    });
  // Sprites of a usual size with a clear rim look like spaced tiles of an odd one.
  const isRimmed = spaced && !USUAL_SIDES.has(spaced.tile[0]) && USUAL_SIDES.has(spaced.tile[0] + spaced.spacing);
  if (spaced && !(isRimmed && width % (spaced.tile[0] + spaced.spacing) === 0)) return spaced;
  if (isNamed) return { tile: named, margin: 0, spacing: 0 };

  const scoreOf = (side: number): number => {
    const misfits = Number(width % side !== 0) + Number(height % side !== 0);
    if (misfits > 0 && !USUAL_SIDES.has(side)) return 0;
    return (evidenceFor(axes, side) + 0.1) * (USUAL_SIDES.get(side) ?? UNUSUAL) * MISFIT ** misfits;
  };
  const scored = sides
    .filter((side) => side <= Math.min(width, height))
    .map((side) => ({ side, score: scoreOf(side) }));
  const best = scored.sort((a, b) => b.score - a.score)[0];
  return { tile: best ? [best.side, best.side] : [width, height], margin: 0, spacing: 0 };
}
