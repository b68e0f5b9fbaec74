import type { Editor } from "../editor";
import { toLevel } from "../view";
import type { Preview, Tool } from "./tool";

/** The tool that has the pointer now. */
export function activeTool({ pan, tool }: Editor): Tool {
  return pan.isBusy || (pan.isKeyHeld && !tool.isBusy) ? pan : tool;
}

export function currentPreview(editor: Editor): Preview {
  return activeTool(editor).preview(editor.pointer && toLevel(editor.view, editor.pointer));
}
