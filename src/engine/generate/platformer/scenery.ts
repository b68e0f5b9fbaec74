// What makes a course a place: its colours, its turf, the water in its pits, and what grows on it.
import type { Random } from "../../base/random";
import type { AuthoredPart, Prefab } from "../../level/schema/schema";
import { BRUSHES, type Sketch, TILE } from "./sketch";

/** None is near the colour of the player, of a key or of what kills. Plants are dim, so that nobody tries to stand on them. */
const THEMES = [
  { name: "Meadow", soil: "#907860", turf: "#58a058", plant: "#487850", hasSea: true },
  { name: "Glacier", soil: "#6880a8", turf: "#a0b0b8", plant: "#486878", hasSea: true },
  { name: "Heath", soil: "#787088", turf: "#9070b0", plant: "#605880", hasSea: false },
  { name: "Marsh", soil: "#687868", turf: "#48a090", plant: "#407068", hasSea: true },
  { name: "Ruins", soil: "#80808c", turf: "#809860", plant: "#587058", hasSea: false },
] as const;

export type Theme = (typeof THEMES)[number];

export const themeFor = (random: Random): Theme => THEMES[random.whole(0, THEMES.length - 1)] ?? THEMES[0];

const TURF = "=";

/** The rows of the sea, and the column of the start. */
export const [SEA, START] = [2, 2];

// prettier-ignore
const PLANTS: Readonly<Record<string, AuthoredPart[]>> = {
  ",": [{ at: [0.25, 0], size: [0.125, 0.25] }, { at: [0.5, 0], size: [0.125, 0.375] }],
  "*": [{ shape: [[0, 0], [1, 0], [0.875, 0.375], [0.5, 0.5], [0.125, 0.375]] }],
  T: [{ at: [0.375, 0], size: [0.25, 1.25] }, { shape: [[0, 1.25], [1, 1.25], [1.375, 1.75], [1.125, 2.5], [0.5, 2.875], [-0.125, 2.5], [-0.375, 1.75]] }],
};

/** The terrain, and the plants. */
export function layersOf(sketch: Sketch, height: number, theme: Theme, random: Random): unknown[] {
  const isOpen = (x: number, y: number): boolean =>
    [undefined, TILE.coin, TILE.spike].some((tile) => tile === sketch.at(x, y));
  const isTurf = (x: number, y: number): boolean => sketch.at(x, y) === TILE.block && isOpen(x, y + 1);
  const rows = sketch.rows(height, (x, y) => {
    const isSea = theme.hasSea && y < SEA && !sketch.at(x, 0);
    return isTurf(x, y) ? TURF : (sketch.at(x, y) ?? (isSea ? TILE.water : undefined));
  });

  const busy = new Set([START, ...sketch.objects.map(({ at: [x] }) => x)].flatMap((x) => [x - 1, x, x + 1]));
  const plants = sketch.rows(height, (x, y) => {
    if (!isTurf(x, y - 1) || sketch.at(x, y) || busy.has(x) || !random.chance(0.3)) return undefined;
    const hasRoom =
      y + 3 <= height &&
      [-1, 0, 1].every((side) => isTurf(x + side, y - 1) && [0, 1, 2].every((up) => !sketch.at(x + side, y + up)));
    if (!hasRoom || !random.chance(0.45)) return random.chance(0.3) ? "*" : ",";
    busy.add(x + 1).add(x - 1);
    return "T";
  });

  const ground = (fields: Prefab, color: string): Prefab => ({ ...fields, color });
  const usedIn = (lines: readonly string[], legend: Record<string, unknown>): unknown =>
    Object.fromEntries(Object.entries(legend).filter(([character]) => lines.some((line) => line.includes(character))));
  const legend = {
    [TILE.block]: ground(BRUSHES[TILE.block], theme.soil),
    [TURF]: ground(BRUSHES[TILE.block], theme.turf),
    [TILE.rise]: ground(BRUSHES[TILE.rise], theme.turf),
    [TILE.fall]: ground(BRUSHES[TILE.fall], theme.turf),
    [TILE.coin]: "coin",
  };
  const flora = Object.entries(PLANTS).map(
    ([character, parts]) => [character, { color: theme.plant, look: { type: "shapes", parts } }] as const,
  );
  return [
    { name: "terrain", legend: usedIn(rows, legend), rows },
    { name: "plants", legend: usedIn(plants, Object.fromEntries(flora)), rows: plants.map((row) => row.trimEnd()) },
  ];
}
