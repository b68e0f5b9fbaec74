// The messages between the extension and a canvas.
import type { Edit } from "./edit/edit";
import type { Steps } from "./edit/history";
import type { Selection } from "./edit/selection";
import type { FileRecord } from "./level/files";
import type { TextRange } from "./level/locate";
import type { TextEdit } from "./text/edit-text";

export interface EditRequest extends Edit {
  /** Counts up in each canvas. */
  readonly id: number;
  /** The last version of the document that the canvas had seen. */
  readonly version: number;
  /** The unanswered edit on whose result this one was made. */
  readonly follows?: number;
  readonly selectionBefore: Selection;
}

export type ToExtension =
  | { readonly type: "ready" }
  | { readonly type: "edit"; readonly edit: EditRequest }
  | { readonly type: "undo" }
  | { readonly type: "redo" }
  | { readonly type: "useTemplate" }
  | { readonly type: "play" }
  | { readonly type: "showText"; readonly range?: TextRange }
  /** An edit that the canvas could not even work out. */
  | { readonly type: "failed"; readonly label: string; readonly reason: string };

export interface DocumentChange {
  readonly version: number;
  /** Each applies to the result of the one before. */
  readonly changes: readonly TextEdit[];
  readonly steps: Steps;
  /** What to select, after an undo or a redo. */
  readonly selection?: Selection;
}

export type ToWebview =
  /** The answer to "ready", and the only message with the whole text. */
  | {
      readonly type: "open";
      readonly fileName: string;
      readonly text: string;
      readonly version: number;
      readonly record: FileRecord;
      readonly steps: Steps;
    }
  /** `landed` is the id of this canvas's edit that made the change. `record` comes only when it differs. */
  | ({ readonly type: "change"; readonly landed?: number; readonly record?: FileRecord } & DocumentChange)
  | { readonly type: "files"; readonly record: FileRecord }
  | { readonly type: "refused"; readonly id: number };
