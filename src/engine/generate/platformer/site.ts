// Where one piece of a course is built, and the measures that all pieces share.
import { clamp } from "../../base/geometry";
import type { Random } from "../../base/random";
import type { Jump } from "../../games/shared/game";
import type { Abilities } from "./abilities";
import type { Sketch } from "./sketch";

/** The heights between which the ground stays, and the rows that may be built in. */
export interface Range {
  readonly lowest: number;
  readonly highest: number;
  readonly rows: number;
}

export interface Link {
  readonly flag: string;
  readonly color: string;
}

export class Site {
  constructor(
    readonly sketch: Sketch,
    readonly can: Abilities,
    readonly random: Random,
    readonly range: Range,
    /** The flag of the next key, if there may be one, and that of all switches. */
    readonly links: { readonly key: Link | undefined; readonly switch: Link },
  ) {}

  /** How far the ground may still rise, and fall. */
  get above(): number {
    return this.range.highest - this.sketch.floor;
  }

  get below(): number {
    return this.sketch.floor - this.range.lowest;
  }

  /** The width of something to land on. */
  footing(): number {
    return this.can.wide + this.random.whole(0, 1) + Math.round(2 * (1 - this.can.harshness));
  }

  /** A change of height that a jump manages and the range allows. */
  shift(): number {
    const most = Math.min(2, Math.max(0, this.can.step - 1));
    return clamp(this.random.whole(-most, most), -Math.max(0, this.below), Math.max(0, this.above));
  }

  /** Most are as wide as the margin allows. */
  gap(rise = 0, skill?: Jump["name"]): number {
    const widest = this.can.gap(rise, skill);
    return widest > this.can.wide + 2 && this.random.chance(0.3) ? widest - 1 : widest;
  }

  /** Coins that show the way over a gap that begins at `x`. */
  coinsOver(x: number, floor: number, width: number, skill?: Jump["name"]): void {
    const columns =
      width >= 7
        ? [1, width >> 1, width - 2]
        : width % 2 === 0 && width > 2
          ? [width / 2 - 1, width / 2]
          : [width >> 1];
    for (const column of columns) {
      const [, y] = this.can.arc(skill).find(([across]) => across >= column + 0.5) ?? [0, 0];
      this.sketch.coin(x + column, Math.min(floor + Math.round(y), this.range.rows - 1));
    }
  }
}

/** Builds on from level ground, and ends at the height of the next. False if this character or this place doesn't suit it. */
export type Piece = (site: Site) => boolean;
