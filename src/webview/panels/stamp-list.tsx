import type { VNode } from "preact";
import type { Editor } from "../editor";

export function StampList({ editor }: { editor: Editor }): VNode | null {
  return editor.level ? null : null;
}
