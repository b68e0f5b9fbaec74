// What each role becomes in each game.
import { GAMES } from "../games/games";
import type { Mode, Prefab } from "../level/schema/schema";
import type { Role } from "./maps/words";

const IN_ALL = {
  ...{ start: "scenery", scenery: "scenery", spike: "spike", hazard: "spike", ladder: "web", water: "water" },
  ...{ ledge: "ledge", goal: "goal", key: "key", door: "door", checkpoint: "checkpoint", spring: "spring" },
  ...{ lift: "lift", enemy: "walker" },
};

export const PREFAB_OF: Readonly<Record<Mode, Readonly<Record<Role, string>>>> = {
  explorer: { ...IN_ALL, coin: "diamond", ground: "rock" },
  runner: { ...IN_ALL, coin: "coin", ground: "block" },
  platformer: { ...IN_ALL, coin: "coin", ground: "block", ladder: "ladder" },
};

const DIM = "#6c7390";

/** The prefabs that an imported level may have of its own. Neither can be taken for ground. */
function ownPrefabs(mode: Mode): Record<string, Prefab> {
  const common = { description: "Drawn, and never collided with.", color: DIM };
  // Where a cell is no terminal's, a character would show through the solids in front of it.
  const speck: Prefab["look"] =
    GAMES[mode].defaults.cell[1] === 1
      ? { type: "shapes", parts: [{ at: [0.45, 0.45], size: [0.1, 0.1] }] }
      : { type: "glyphs", frames: [["."]] };
  return {
    scenery: { ...common, look: speck },
    outline: { ...common, look: { type: "shapes", parts: [{ hollow: true }] } },
  };
}

/** Those that are named in a level's objects and legends. */
export function ownPrefabsFor(entries: readonly (string | Prefab)[], mode: Mode): Record<string, Prefab> | undefined {
  const names = new Set(entries.map((entry) => (typeof entry === "string" ? entry : entry.prefab)));
  const used = Object.entries(ownPrefabs(mode)).filter(([name]) => names.has(name));
  return used.length > 0 ? Object.fromEntries(used) : undefined;
}
