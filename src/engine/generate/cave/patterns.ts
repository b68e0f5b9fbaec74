// The overlapping model: every window of the example, and which windows agree where they overlap.
import { GenerationError } from "../progress";
import { OPEN, ROCK, type Grid } from "./grid";

/** A cell is twice as high as wide, so this is about square. */
const [ACROSS, UP] = [5, 3];
const CELLS = Array.from({ length: ACROSS * UP }, (_, bit) => ({
  bit,
  across: (bit % ACROSS) - (ACROSS >> 1),
  up: Math.floor(bit / ACROSS) - (UP >> 1),
}));
const MIDDLE = 1 << (CELLS.length >> 1);

/** Of a noisy example, only the commonest windows are kept. */
const MOST_PATTERNS = 600;

// prettier-ignore
export const WAYS = [[1, 0], [-1, 0], [0, 1], [0, -1]] as const;

export interface Pattern {
  /** A bit for each cell that is rock. */
  readonly bits: number;
  readonly weight: number;
  readonly rocks: number;
  /** For each way, the bits that it shares with the next window, counted from their own corner. */
  readonly overlaps: readonly number[];
}

/** The patterns that a cell may still have. */
export type Domain = readonly Pattern[];

export const isRock = ({ bits }: Pattern): boolean => (bits & MIDDLE) > 0;

/** The bits of the cells around one that are `character`. */
function bitsAround(grid: Grid, column: number, row: number, character: string, side = 1): number {
  let bits = 0;
  for (const { bit, across, up } of CELLS)
    if (grid.at(column + side * across, row + up) === character) bits |= 1 << bit;
  return bits;
}

export class Model {
  readonly all: Domain;
  private readonly pinned = new Map<number, Domain>();
  private readonly marks = new Uint32Array(1 << CELLS.length);
  private mark = 0;

  constructor(example: Grid) {
    const counts = new Map<number, number>();
    const isWhole = (x: number, y: number): boolean => CELLS.every(({ across, up }) => example.has(x + across, y + up));
    for (const [column, row] of example.where(isWhole)) {
      // Also mirrored. Upside down would not do, as floors and ceilings differ.
      for (const bits of [1, -1].map((side) => bitsAround(example, column, row, ROCK, side)))
        counts.set(bits, (counts.get(bits) ?? 0) + 1);
    }
    this.all = [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_PATTERNS)
      .map(([bits, weight]) => ({
        bits,
        weight,
        rocks: CELLS.filter(({ bit }) => bits & (1 << bit)).length,
        overlaps: WAYS.map((way) => overlapOf(bits, way)),
      }));
    if (this.all.every(isRock) || !this.all.some(isRock)) {
      throw new GenerationError(
        `the example has too little to learn from: it needs rock and open space, in more than ${ACROSS}×${UP} cells`,
      );
    }
  }

  /** Those that agree with the pins around a cell, or if there are none, that miss the fewest. */
  around(pins: Grid, column: number, row: number): Domain {
    const [rock, open] = [bitsAround(pins, column, row, ROCK), bitsAround(pins, column, row, OPEN)];
    const key = (rock << CELLS.length) | open;
    let domain = this.pinned.get(key);
    if (!domain) {
      const misses = this.all.map(
        ({ bits }) => ((bits & open) | (~bits & rock)).toString(2).replaceAll("0", "").length,
      );
      const fewest = Math.min(...misses);
      this.pinned.set(key, (domain = this.all.filter((_, index) => misses[index] === fewest)));
    }
    return domain;
  }

  /** Those of `next` that may lie this way from any of `domain`. */
  supported(domain: Domain, way: number, next: Domain): Domain {
    const [{ marks }, mark] = [this, ++this.mark];
    for (const { overlaps } of domain) marks[overlaps[way] ?? 0] = mark;
    const isSupported = ({ overlaps }: Pattern): boolean => marks[overlaps[way ^ 1] ?? 0] === mark;
    return next.every(isSupported) ? next : next.filter(isSupported);
  }
}

function overlapOf(bits: number, [toRight, toTop]: (typeof WAYS)[number]): number {
  return CELLS.filter(
    ({ across, up }) => Math.abs(across - toRight) <= ACROSS >> 1 && Math.abs(up - toTop) <= UP >> 1,
  ).reduce((shared, { bit }) => 2 * shared + ((bits >> bit) & 1), 0);
}
