import type { VNode } from "preact";
import type { Editor } from "../editor";

export function SideBar({ editor }: { editor: Editor }): VNode | null {
  return editor.level ? null : null;
}
