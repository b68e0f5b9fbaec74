// The sign of each role, for the sheet and for the buttons that set it.
import { isUsualRole, type UsualRole } from "../../../engine/edit";

export interface Badge {
  readonly title: string;
  readonly help: string;
  /** A filled SVG path on a grid of 16 by 16. */
  readonly path: string;
  /** Light, as it lies on a dark plate in every theme. */
  readonly color: string;
}

// prettier-ignore
const BADGES: Readonly<Record<UsualRole, Badge>> = {
  "scenery": { title: "Scenery", help: "Only a picture", color: "#b4bcc8", path: "M3 3h3v2H5v1H3zM10 3h3v3h-2V5h-1zM3 10h2v1h1v2H3zM11 10h2v3h-3v-2h1z" },
  "solid": { title: "Solid", help: "Stops the player", color: "#8fb4ff", path: "M3 3h10v10H3z" },
  "ledge": { title: "Ledge", help: "Stops only a fall", color: "#ffc766", path: "M2 3h12v4H2z" },
  "hazard": { title: "Hazard", help: "Kills", color: "#ff6b78", path: "M8 2l6 12H2z" },
  "ladder": { title: "Ladder", help: "Can be climbed", color: "#6fe08a", path: "M3 2h2v2h6V2h2v12h-2v-2H5v2H3zM5 6v4h6V6z" },
  "slope-up": { title: "Uphill", help: "A solid slope that rises to the right", color: "#8fb4ff", path: "M14 2v12H2z" },
  "slope-down": { title: "Downhill", help: "A solid slope that falls to the right", color: "#8fb4ff", path: "M2 2l12 12H2z" },
};

const STAR = "M8 1l2.1 4.9L15 8l-4.9 2.1L8 15l-2.1-4.9L1 8l4.9-2.1z";

export const PLATE = "#14161ed9";

export function badgeOf(role: string): Badge {
  return isUsualRole(role) ? BADGES[role] : { title: role || "Its own fields", help: "", color: "#f0a0ff", path: STAR };
}
