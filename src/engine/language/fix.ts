import type { TextEdit } from "../json/edit/edit-text";

export interface Fix {
  readonly title: string;
  readonly edits: readonly TextEdit[];
  /** Whether it is so plainly right that it may be made without a choice. */
  readonly isPreferred?: boolean;
}
