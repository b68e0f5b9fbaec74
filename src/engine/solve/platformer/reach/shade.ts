// Where the player may be, in squares of half a unit, for drawing.
import { type Bounds, clamp } from "../../../base/geometry";
import type { Area, Box } from "./box";
import { feetOf } from "./conditions";

const [SQUARE, WORD, WORDS_IN_ROW] = [0.5, 30, 2 ** 21];

/** A taller or wider area is drawn only this far, in squares. */
const MOST = 600;

export class Shade {
  /** The bits of each 30 squares of a row. */
  private readonly words = new Map<number, number>();

  add({ left, bottom, right, top, condition }: Box): void {
    const { width, height, gravity } = condition;
    const first = Math.round((left - width / 2) / SQUARE);
    const last = clamp(Math.round((right + width / 2) / SQUARE) - 1, first, first + MOST);
    const floor = feetOf(gravity < 0 ? bottom : top, condition);
    const lowest = Math.round(floor / SQUARE);
    const highest = clamp(Math.round((floor + top - bottom + height) / SQUARE) - 1, lowest, lowest + MOST);
    for (let word = Math.floor(first / WORD); word * WORD <= last; word++) {
      const from = Math.max(0, first - word * WORD);
      const to = Math.min(WORD - 1, last - word * WORD);
      const bits = ((1 << (to - from + 1)) - 1) << from;
      for (let row = lowest; row <= highest; row++) this.mark(row * WORDS_IN_ROW + word, bits);
    }
  }

  join(other: Shade): void {
    for (const [key, bits] of other.words) this.mark(key, bits);
  }

  /** Runs of squares, each joined to the one below it if that is as wide. */
  areas(): Bounds[] {
    const runs: Area[] = [];
    for (const key of Float64Array.from(this.words.keys()).sort()) {
      const [row, bits] = [Math.round(key / WORDS_IN_ROW), this.words.get(key) ?? 0];
      for (let bit = 0; bit < WORD; bit++) {
        if (!(bits & (1 << bit))) continue;
        const [left, bottom, last] = [((key - row * WORDS_IN_ROW) * WORD + bit) * SQUARE, row * SQUARE, runs.at(-1)];
        if (last?.bottom === bottom && last.right === left) last.right += SQUARE;
        else runs.push({ left, bottom, right: left + SQUARE, top: bottom + SQUARE });
      }
    }
    const below = new Map<number, Area>();
    return runs.filter((run) => {
      const lower = below.get(run.left);
      if (lower?.right !== run.right || lower.top !== run.bottom) return below.set(run.left, run);
      lower.top = run.top;
      return false;
    });
  }

  private mark(key: number, bits: number): void {
    const known = this.words.get(key) ?? 0;
    if (bits & ~known) this.words.set(key, known | bits);
  }
}
