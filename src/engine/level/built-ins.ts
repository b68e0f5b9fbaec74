// Released prefabs never change in size or effects: stored levels depend on both.
import { RUNNER_GROUPS } from "./runner-prefabs";
import type { Mode, Prefab } from "./schema";

const glyphs = (...frames: string[][]): Prefab["look"] => ({ type: "glyphs", frames });

const runner = Object.fromEntries(Object.values(RUNNER_GROUPS).flatMap((group) => Object.entries(group)));

const explorer: Record<string, Prefab> = {
  rock: { solid: true, color: "#a08c78" },
  water: { color: "#3d8bff" },
  web: { color: "#b8b8c8", look: glyphs(["|"]) },
  waterfall: { size: [1, 2], color: "#58a0f0" },
  diamond: {
    size: [2, 2],
    color: "#5cf2ff",
    look: glyphs(["<>"]),
    trigger: { on: "touch", do: [{ type: "collect" }] },
  },
  bat: { size: [4, 2], color: "#c792ff", look: glyphs(["\\,,/"], ["_,,_"]) },
  fish: { size: [7, 2], color: "#ffb347", look: glyphs(['}<(((">']) },
  spider: { size: [5, 2], color: "#ff6b6b", look: glyphs(["//O\\\\"]) },
  tree: { size: [5, 8], color: "#56c271", look: glyphs([" .%. ", "%%%%%", "'%|%'", "  |  "]) },
  plant: { size: [3, 2], color: "#7ddc6a", look: glyphs(["\\|/"]) },
};

export const BUILT_INS: Readonly<Record<Mode, Readonly<Record<string, Prefab>>>> = { runner, explorer };

export const GROUP_OF: ReadonlyMap<string, string> = new Map(
  Object.entries(RUNNER_GROUPS).flatMap(([group, prefabs]) => Object.keys(prefabs).map((name) => [name, group])),
);
