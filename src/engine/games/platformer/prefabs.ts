// The cave's built-in prefabs. Released prefabs never change in size or effects: stored levels depend on both.
import type { Prefab } from "../../level/schema/schema";

const glyphs = (...frames: string[][]): Prefab["look"] => ({ type: "glyphs", frames });

/** One cell to each character. */
const drawn = (description: string, color: string, rows: string[], fields?: Prefab): Prefab => ({
  description,
  size: [rows[0]?.length ?? 1, 2 * rows.length],
  color,
  look: glyphs(rows),
  ...fields,
});

// prettier-ignore
export const CAVE_GROUPS: Readonly<Record<string, Readonly<Record<string, Prefab>>>> = {
  Terrain: {
    rock: { description: "The hook holds where there is room to stand on it.", solid: true, color: "#a08c78" },
    water: { description: "The player sinks in it, and can't swim up.", liquid: true, color: "#3d8bff" },
    web: { description: "Up and Down climb it.", climbable: true, color: "#b8b8c8", look: glyphs(["|"]) },
  },
  Creatures: {
    bat: drawn("Flies along its path, and can be hooked.", "#c792ff", ["\\,,/"], {
      look: glyphs(["\\,,/"], ["_,,_"]), hookable: true, motion: { type: "fly" },
    }),
    fish: drawn("Swims to and fro, and can be hooked.", "#ffb347", ['}<(((">'], { hookable: true, motion: { type: "swim" } }),
    spider: drawn("Pushes the player off its web. Lure it down.", "#ff6b6b", ["//O\\\\"], { motion: { type: "guard" } }),
  },
  Goals: {
    diamond: drawn("The last one wins a cave that has no exit.", "#5cf2ff", ["<>"], {
      trigger: { on: "touch", do: [{ type: "collect" }] },
    }),
    exit: drawn("Wins the cave.", "#ffe14d", [".-.", "[ ]"], { trigger: { on: "touch", do: [{ type: "finish" }] } }),
  },
  Scenery: {
    waterfall: { description: "Falls as far as there is room.", size: [1, 2], color: "#58a0f0", emitter: {} },
    tree: drawn("Scenery.", "#56c271", [" .%. ", "%%%%%", "'%|%'", "  |  "]),
    plant: drawn("Scenery.", "#7ddc6a", ["\\|/"]),
    grass: { description: "An accent for the top of a platform.", color: "#56c271", look: glyphs([","]) },
    moss: { description: "An accent for the underside of a platform.", color: "#4fa880", look: glyphs(['"']) },
  },
};
