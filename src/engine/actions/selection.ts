import type { Actions } from "./action";

/** Those with an icon are on the toolbar, after the tools. */
export const SELECTION_ACTIONS = {
  deselect: { title: "Put the Tool Down, or Select Nothing", keys: ["Escape"] },
  selectAll: { title: "Select All", keys: ["Ctrl+a"] },
  remove: { title: "Delete", keys: ["Delete", "Backspace"], menu: "9_remove" },
  left: { title: "Nudge Left", keys: ["ArrowLeft"] },
  right: { title: "Nudge Right", keys: ["ArrowRight"] },
  up: { title: "Nudge Up", keys: ["ArrowUp"] },
  down: { title: "Nudge Down", keys: ["ArrowDown"] },
  farLeft: { title: "Nudge Far Left", keys: ["Shift+ArrowLeft"] },
  farRight: { title: "Nudge Far Right", keys: ["Shift+ArrowRight"] },
  farUp: { title: "Nudge Far Up", keys: ["Shift+ArrowUp"] },
  farDown: { title: "Nudge Far Down", keys: ["Shift+ArrowDown"] },
} as const satisfies Actions;
