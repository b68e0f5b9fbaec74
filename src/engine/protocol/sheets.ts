// The messages by which a picture becomes a tileset's sheet.
import type { Home } from "../edit/character/tune";

export interface SheetFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Absent for a drop from the system, which tells a page nothing of the file's place. */
  readonly uri?: string;
}

export type SheetToExtension =
  /** With no `uri`, the user picks the file. */
  | { readonly type: "openSheet"; readonly uri?: string }
  /** Asks for its paths. A file that the level can't reach is copied beside it first. */
  | { readonly type: "keepSheet"; readonly file: SheetFile };

export type SheetToWebview =
  | { readonly type: "sheetOpened"; readonly file: SheetFile }
  /** From the level, and from its game file. With none, the user has been told why. */
  | { readonly type: "sheetKept"; readonly paths?: Readonly<Record<Home, string>> };
