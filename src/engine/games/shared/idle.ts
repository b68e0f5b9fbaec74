// A field that a level asks for, and that its game doesn't play.
import type { Path } from "../../json/values";
import type { Prefab } from "../../level/schema/schema";

export interface Idle {
  /** The first does nothing, perhaps because of the second. */
  readonly fields: readonly [keyof Prefab, ...(keyof Prefab)[]];
  /** Where in the field it is, if the rest of that works. */
  readonly within?: Path;
  /** The end of a sentence about it. */
  readonly why: string;
  /** Whether nobody would miss it who hasn't written it. */
  readonly isMinor?: boolean;
}

/** A flag that is off, or a list that is empty, asks for nothing. */
export const asks = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
