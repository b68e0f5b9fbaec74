import type { Operation } from "../json/edit/perform";
import type { Draft, Edit } from "./edit";
import { entriesOnly, withoutStart } from "./move";
import { nameOf, type Selection } from "./selection";
import { removeTiles } from "./tiles/tile-moves";

/** The start stays, as every level has one. */
export function remove(draft: Draft, selection: Selection): Edit | undefined {
  const gone = withoutStart(draft.level, selection);
  const tiles = removeTiles(draft, gone);
  if (gone.length === 0 || !tiles) return undefined;
  // From the last, so that no removal shifts the index of another.
  const entries = entriesOnly(draft.level, gone)
    .sort((a, b) => b.index - a.index)
    .map(({ type, index }): Operation => ({ type: "remove", path: [type, index] }));
  return { label: `Delete ${nameOf(draft.level, gone)}`, operations: [...entries, ...tiles.operations], selection: [] };
}
