// What a canvas and the extension say to each other about the clipboard and stamps.
import type { Point } from "../base/geometry";
import type { Clip } from "../edit/clipboard/clip";
import type { FileRecord } from "../level/files";

/** A stamp as one level sees it: paths start from that level's folder, and `record` holds the pictures. */
export interface SentStamp {
  readonly name: string;
  readonly clip: Clip;
  readonly record: FileRecord;
}

export type ClipToExtension =
  | { readonly type: "copy"; readonly text: string }
  | { readonly type: "paste"; readonly point: Point }
  | { readonly type: "keepStamp"; readonly name: string; readonly text: string }
  | { readonly type: "deleteStamp"; readonly name: string };

export type ClipToWebview =
  /** The answer to "paste". */
  | { readonly type: "clipboard"; readonly text: string; readonly point: Point }
  /** `folder` is the level's, from the workspace folder. `source` is what its clips know it by. */
  | {
      readonly type: "stamps";
      readonly folder: string;
      readonly source: string;
      readonly stamps: readonly SentStamp[];
    };
