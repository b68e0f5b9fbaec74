import type { Actions } from "./action";

export const PANEL_ACTIONS = {} as const satisfies Actions;
