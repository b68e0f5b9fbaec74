import type { PANEL_ACTIONS } from "../../engine/actions/panels";
import type { Handlers } from "./handler";

export const PANEL_HANDLERS: Handlers<typeof PANEL_ACTIONS> = {};
