import type { TOOL_ACTIONS } from "../../engine/actions/tools";
import { SelectTool } from "../tools/select";
import type { Handlers } from "./handler";

export const TOOL_HANDLERS: Handlers<typeof TOOL_ACTIONS> = {
  select: { run: (editor) => editor.useTool(), isOn: ({ tool }) => tool instanceof SelectTool },
};
