// The thing that ended a run.
import { grow, shift } from "../../base/geometry";
import { TUNING, type Runner } from "../../games/runner/runner";
import type { Level, Thing } from "../../level/level";
import { isThere } from "../../level/things";
import { does } from "../../level/triggers";
import { findIn, type Located } from "../../level/where";
import { boxOf } from "../../physics/body";
import { GRAZE } from "../../physics/contact";

export interface Culprit extends Located {
  /** The run left it and fell out of the level, and did not run into it. */
  readonly isLedge: boolean;
}

/** How far ahead of a dead player the wall may be: one that a slope leads up to stops it a stride early. */
const WALL_REACHES = [0.01, 0.3];

/** `states` are the last of a run that died, in order. */
export function culpritOf(level: Level, states: readonly Runner[]): Culprit | undefined {
  const last = states.at(-1);
  if (!last) return undefined;
  const box = boxOf(last);
  const isSolid = ({ kind }: Thing): boolean => kind.solid && isThere(kind, last.flags);
  let hit = findIn(level, box, ({ kind }) => !kind.solid && does(kind, "kill") && isThere(kind, last.flags));
  for (const reach of WALL_REACHES) {
    hit ??= findIn(level, { ...grow(box, -2 * GRAZE), right: box.right + reach }, isSolid);
  }
  if (hit) return { ...hit, isLedge: false };
  for (const state of states.toReversed()) {
    const underfoot = shift(boxOf(state), 0, state.gravity * TUNING.groundProbe);
    const ledge = state.grounded
      ? findIn(level, grow(underfoot, state.width / 2, 0), ({ kind }) => kind.solid && isThere(kind, state.flags))
      : findIn(level, boxOf(state), ({ kind }) => does(kind, "launch") || does(kind, "gravity"));
    if (ledge) return { ...ledge, isLedge: true };
  }
  return undefined;
}
