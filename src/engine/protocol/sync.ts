// What a canvas and the extension say to each other to keep the selection and the text's cursor together.
import type { Subject } from "../edit/cursor";
import type { Selection } from "../edit/selection";

export interface SyncToExtension {
  readonly type: "selected";
  readonly selection: Selection;
}

export type SyncToWebview =
  /** A canvas reports its selection only while the text is in sight. */
  { readonly type: "textShown"; readonly isShown: boolean } | ({ readonly type: "cursor" } & Subject);
