import type { GameDefaults } from "../shared/game";

export const CAVE_DEFAULTS: GameDefaults = {
  player: { size: [1, 2], speed: 14, look: { type: "glyphs", frames: [["p"]] } },
  physics: { gravity: 90, jump: 36 },
  cell: [1, 2],
  legend: { "#": "rock", "~": "water", "|": "web" },
};
