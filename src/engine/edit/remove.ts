import type { Draft, Edit } from "./edit";
import { clampSelection, nameOf, type Selection } from "./selection";

/** The start stays, as every level has one. */
export function remove({ level }: Draft, selection: Selection): Edit | undefined {
  const entries = clampSelection(level, selection).filter((target) => target.type !== "start");
  if (entries.length === 0) return undefined;
  return {
    label: `Delete ${nameOf(level, entries)}`,
    // From the last, so that no removal shifts the index of another.
    operations: entries
      .sort((a, b) => b.index - a.index)
      .map(({ type, index }) => ({ type: "remove", path: [type, index] })),
    selection: [],
  };
}
