import { boundsOverlap } from "../../base/geometry";
import type { Operation } from "../../json/edit/perform";
import type { Entry } from "../../level/level";
import { boundsOfThing, entriesIn, entryAt } from "../../level/things";
import type { Draft, Edit } from "../edit";
import { entriesOnly } from "../move";
import { nameOf, type Selection, type Target } from "../selection";

export type Order = "front" | "forward" | "backward" | "back";

/** "forward" and "backward" pass the next thing that overlaps, as passing any other would show no change. */
export function reorder({ level }: Draft, targets: Selection, order: Order): Edit | undefined {
  const direction = order === "front" || order === "forward" ? 1 : -1;
  const entries = entriesOnly(level, targets);
  const operations: Operation[] = [];
  const selection: Target[] = targets.filter(({ type }) => type === "start" || type === "tiles");
  for (const type of ["ground", "objects"] as const) {
    const list = level[type];
    const indexes = entries.filter((target) => target.type === type).map(({ index }) => index);
    const end = direction > 0 ? list.at(-1) : list[0];
    let slot = order === "front" || order === "back" ? end?.index : nextOverlapping(list, indexes, direction);
    // The nearest to the slot goes first, so that no move shifts one that is still to come.
    for (const index of indexes.sort((a, b) => (b - a) * direction)) {
      if (slot === undefined || (slot - index) * direction < 0) selection.push({ type, index });
      else {
        if (slot !== index) operations.push({ type: "move", path: [type, index], to: slot });
        selection.push({ type, index: slot });
        slot -= direction;
      }
    }
  }
  const where = order === "front" || order === "back" ? `to the ${order}` : order;
  const label = `${direction > 0 ? "Bring" : "Send"} ${nameOf(level, entries)} ${where}`;
  return operations.length > 0 ? { label, operations, selection } : undefined;
}

function nextOverlapping(list: readonly Entry[], indexes: readonly number[], direction: number): number | undefined {
  const selected = new Set(indexes);
  let next: number | undefined;
  for (const entry of indexes.flatMap((index) => entryAt(list, index) ?? [])) {
    const bounds = boundsOfThing(entry);
    for (const other of entriesIn(list, bounds)) {
      const isBeyond = !selected.has(other.index) && (other.index - entry.index) * direction > 0;
      const isNearer = next === undefined || (next - other.index) * direction > 0;
      if (isBeyond && isNearer && boundsOverlap(bounds, boundsOfThing(other))) next = other.index;
    }
  }
  return next;
}
