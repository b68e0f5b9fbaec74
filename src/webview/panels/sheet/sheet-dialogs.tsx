import type { VNode } from "preact";
import type { Editor } from "../../editor";
import { AutoDialog } from "./auto-dialog";
import { AddDialog, GridDialog } from "./grid-dialog";

/** The one that is open, if any. */
export function SheetDialogs({ editor }: { editor: Editor }): VNode | null {
  const { tilesets } = editor;
  const { dialog } = tilesets;
  const project = dialog && tilesets.project;
  if (!project) return null;
  if (dialog.type === "add")
    return <AddDialog key={dialog} {...{ tilesets, project }} file={dialog.file} picture={dialog.picture} />;
  const { current: tileset } = tilesets;
  const picture = tileset?.picture;
  if (!picture) return null;
  if (dialog.type === "grid") return <GridDialog {...{ tilesets, project, tileset, picture }} />;
  return <AutoDialog {...{ editor, project, tileset, picture }} old={dialog.look} />;
}
