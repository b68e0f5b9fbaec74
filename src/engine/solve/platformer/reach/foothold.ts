// A foothold is a set of states that many flights end in, such as all that stand on one floor. Each is followed only once.
import type { Bounds } from "../../../base/geometry";
import { type Box, copyOf } from "./box";
import type { Condition } from "./conditions";

export interface Foothold {
  /** The same in every version of the level, and under all flags. */
  readonly key: string;
  /** "point" is one exact state, such as the start. The last three are in cave/ and hook/. */
  readonly type: "point" | "floor" | "rough" | "ladder" | "wall" | "launch" | "shove" | "death" | "hook" | "swing";
  /** Its states, at the start of a tick. */
  readonly box: Box;
  /** The side that its wall is on, or 0. */
  readonly wall: number;
  readonly area: Bounds;
  readonly condition: Condition;
  /** Holds all that was looked at to make it. */
  readonly extent: Bounds;
}

export function footholdOf(type: Foothold["type"], area: Bounds, box: Box, wall = 0): Foothold {
  const { left, bottom, right, top, mostDrift, mostSpeed, airJumps, hasDashed, grace, condition } = box;
  const key = [
    type,
    condition.postureId,
    left,
    bottom,
    right,
    top,
    mostDrift,
    mostSpeed,
    airJumps,
    hasDashed,
    grace,
    wall,
  ].join();
  return { key, type, box: copyOf(box), wall, area, condition, extent: area };
}
