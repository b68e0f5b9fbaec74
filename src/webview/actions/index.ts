// What each action does.
import { batch } from "@preact/signals";
import type { ActionName } from "../../engine/actions/all";
import type { Editor } from "../editor";
import type { Handler } from "./handler";
import { PANEL_HANDLERS } from "./panels";
import { SELECTION_HANDLERS } from "./selection";
import { TOOL_HANDLERS } from "./tools";
import { VIEW_HANDLERS } from "./view";

const HANDLERS: Readonly<Record<ActionName, Handler>> = {
  ...TOOL_HANDLERS,
  ...SELECTION_HANDLERS,
  ...VIEW_HANDLERS,
  ...PANEL_HANDLERS,
};

export function handlerOf(name: ActionName): Handler {
  return HANDLERS[name];
}

export function runAction(editor: Editor, name: ActionName): void {
  const handler = handlerOf(name);
  if (handler.isEnabled?.(editor) ?? true) batch(() => handler.run(editor));
}
