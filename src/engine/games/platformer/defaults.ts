import type { GameDefaults } from "../shared/game";
import { LOOKS } from "./view/looks";

export const CAVE_DEFAULTS: GameDefaults = {
  player: { size: [1, 2], speed: 14, hook: true, look: { type: "glyphs", frames: [["p"]] } },
  physics: { gravity: 90, jump: 36, fastestFall: 60, airControl: 2 / 3 },
  cell: [1, 2],
  legend: { "#": "rock", "~": "water", "|": "web" },
};

export const PLATFORMER_DEFAULTS: GameDefaults = {
  player: { size: [0.75, 0.875], speed: 8, look: LOOKS.player },
  physics: { gravity: 50, jumpHeight: 3.25, hopHeight: 1, acceleration: 80 },
  cell: [1, 1],
  legend: { "#": "block", "^": "spike", "-": "ledge", H: "ladder", "~": "water" },
};
