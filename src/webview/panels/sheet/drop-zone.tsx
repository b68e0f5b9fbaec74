import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { LIMITS, reasonOf } from "../../../engine/base";
import type { Editor } from "../../editor";

/** VS Code's Explorer and tabs give these, the first with all that is dragged. */
const URI_LISTS = ["application/vnd.code.uri-list", "text/uri-list"];

/** Until the drop, a page may know only the types. */
const mayHoldPicture = ({ items }: DataTransfer): boolean =>
  [...items].some(({ kind, type }) => (kind === "file" ? type === "image/png" : URI_LISTS.includes(type)));

async function take(editor: Editor, data: DataTransfer): Promise<void> {
  const list = URI_LISTS.map((type) => data.getData(type)).find(Boolean) ?? "";
  // The extension fetches nothing from the web.
  const uris = list.split(/\r?\n/).filter((line) => /^(file|vscode-remote):/.test(line));
  const file = [...data.files].find(({ type }) => type === "image/png");
  if (file && file.size <= LIMITS.fileBytes)
    editor.tilesets.offer({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  else if (file) throw new Error(`${file.name} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`);
  else if (uris.length > 0) editor.send({ type: "openSheet", uri: uris.find((uri) => /\.png$/i.test(uri)) ?? uris[0] });
  else throw new Error("drop a PNG file from the Explorer or from a folder");
}

/** The whole page takes a dropped picture. VS Code lets a drag reach it only while Shift is held. */
export function DropZone({ editor }: { editor: Editor }): VNode | null {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const follow = (event: DragEvent): void => {
      const { type, dataTransfer } = event;
      if (!dataTransfer || !mayHoldPicture(dataTransfer) || editor.isReadOnly) return;
      event.preventDefault();
      // Or VS Code would take the drag back as soon as Shift is let go.
      event.stopPropagation();
      dataTransfer.dropEffect = "copy";
      setOver(type !== "drop");
      if (type === "drop")
        take(editor, dataTransfer).catch((error: unknown) =>
          editor.tell(`The tileset was not added: ${reasonOf(error)}.`),
        );
    };
    const listening = new AbortController();
    for (const type of ["dragenter", "dragover", "drop"] as const) document.addEventListener(type, follow, listening);
    document.addEventListener(
      "dragleave",
      ({ relatedTarget }) => {
        setOver((was) => was && relatedTarget !== null);
      },
      listening,
    );
    return () => listening.abort();
  }, [editor]);
  return isOver ? (
    <div class="drop-zone">
      <span>Drop a PNG to add it as a tileset</span>
    </div>
  ) : null;
}
