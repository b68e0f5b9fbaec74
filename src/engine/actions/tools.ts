import type { Actions } from "./action";

/** Those with an icon are on the toolbar, in this order. */
export const TOOL_ACTIONS = {
  select: { title: "Select Tool", keys: ["v"], icon: "M3.5 2v10.5l3-2.7 1.8 4.2 1.9-.8-1.8-4.1h4.1z" },
} as const satisfies Actions;
