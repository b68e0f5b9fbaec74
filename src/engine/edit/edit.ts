import type { Operation } from "../json/edit/perform";
import type { Fields } from "../json/values";
import type { Level } from "../level/level";
import type { Selection } from "./selection";

/** A level both as it is written and as it is played. */
export interface Draft {
  readonly data: Fields;
  readonly level: Level;
}

/** What one gesture does: one change of the text, and one undo step. */
export interface Edit {
  readonly label: string;
  readonly operations: readonly Operation[];
  /** What is selected afterwards. */
  readonly selection: Selection;
}

/** What a gesture does to one list or one layer. */
export type EditPart = Omit<Edit, "label">;

/** All of the parts, or nothing if one of them can't be done. */
export function combined(parts: readonly (EditPart | undefined)[]): EditPart | undefined {
  if (!parts.every((part) => part !== undefined)) return undefined;
  return {
    operations: parts.flatMap(({ operations }) => operations),
    selection: parts.flatMap(({ selection }) => selection),
  };
}
