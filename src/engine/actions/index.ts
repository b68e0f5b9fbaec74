export { type Action, spellKey } from "./action";
export { ACTION_GROUPS, ACTION_NAMES, type ActionName, ACTIONS, commandOf, HOST_KEYS, isForPreview } from "./all";
export { PANEL_ACTIONS } from "./panels";
export { SELECTION_ACTIONS } from "./selection";
export { TOOL_ACTIONS } from "./tools";
export { VIEW_ACTIONS } from "./view";
