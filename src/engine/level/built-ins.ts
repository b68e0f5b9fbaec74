// Released prefabs never change in size or effects: stored levels depend on both.
import type { Mode, Prefab } from "./schema";

const glyphs = (...frames: string[][]): Prefab["look"] => ({ type: "glyphs", frames });

const runner: Record<string, Prefab> = {
  block: { solid: true, color: "#6cb6ff" },
  spike: { shape: "triangle", color: "#ff5d6c", trigger: { on: "touch", do: [{ type: "kill" }] } },
};

const explorer: Record<string, Prefab> = {
  rock: { solid: true, color: "#a08c78" },
  water: { color: "#3d8bff" },
  web: { color: "#b8b8c8", look: glyphs(["|"]) },
  waterfall: { size: [1, 2], color: "#6cc8ff" },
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
