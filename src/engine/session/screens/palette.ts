import { parseColor } from "../../base/color";

/** The colours of the game's own text. Each clears a contrast of 4.5:1 with the background. */
export const PALETTE = {
  text: parseColor("#e8ecf8"),
  faint: parseColor("#7d86a3"),
  good: parseColor("#5dffa0"),
  bad: parseColor("#ff6b7a"),
  gold: parseColor("#ffd84d"),
} as const;
