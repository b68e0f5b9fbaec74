// All that effects change and that lasts: the flags, and the player's gravity, speed and size.
import type { Bounds } from "../../../base/geometry";
import type { Flags, Vertical } from "../../../level/mechanics/player";

export interface Posture {
  readonly gravity: Vertical;
  readonly width: number;
  readonly height: number;
  /** The most that it may be. A slower player can go nowhere that a faster one can't. */
  readonly factor: number;
}

export interface Condition extends Posture {
  readonly id: number;
  /** The same for conditions that differ only in their flags. */
  readonly postureId: number;
  readonly flags: Flags;
}

/** One object for each condition, so that they are compared by identity. */
export class Conditions {
  private readonly all = new Map<string, Condition>();
  private readonly postures = new Map<string, number>();

  of({ gravity, width, height, factor }: Posture, flags: Flags): Condition {
    const posture = [gravity, width, height, factor].join();
    const key = posture + JSON.stringify(flags);
    const known = this.all.get(key);
    if (known) return known;
    const postureId = this.postures.get(posture) ?? this.postures.size;
    const condition = { id: this.all.size, postureId, gravity, width, height, factor, flags };
    this.postures.set(posture, postureId);
    this.all.set(key, condition);
    return condition;
  }
}

/** The height of the feet, away from the floor, of a player whose box begins at `bottom`. It also turns that back. */
export const feetOf = (bottom: number, { gravity, height }: Posture): number =>
  gravity < 0 ? bottom : -bottom - height;

/** The same for a whole range of places. */
export function turned(area: Bounds, posture: Posture): Bounds {
  const [a, b] = [feetOf(area.bottom, posture), feetOf(area.top, posture)];
  return { left: area.left, bottom: Math.min(a, b), right: area.right, top: Math.max(a, b) };
}
