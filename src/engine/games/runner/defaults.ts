import type { GameDefaults } from "../shared/game";

export const RUNNER_DEFAULTS: GameDefaults = {
  player: { size: [1, 1], speed: 6 },
  physics: { gravity: 28.125, jump: 11.25 },
  cell: [1, 1],
  legend: { "#": "block", "^": "spike" },
};
