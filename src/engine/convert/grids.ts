// A map's tile layer as a level's.
import { tidy, type Point } from "../base/geometry";
import { GAMES } from "../games/games";
import type { AuthoredLayer, Mode, Prefab } from "../level/schema/schema";
import type { Flips, GridLayer, Tile } from "./plan";
import type { Role } from "./roles";
import { PREFAB_OF } from "./things";

/** The characters that each role's variants take first. */
const CHARACTERS: Readonly<Record<Role, string>> = {
  ground: "#%&@XH",
  spike: "^v<>AV{}",
  coin: "o$",
  ladder: "|!",
  water: "~-",
  start: ".",
  scenery: ".:,;'",
};

/** Past these, variants take accented letters. */
const FIRST_SPARE = 0x100;

export function flipOf({ flipX, flipY }: Flips): Prefab["flip"] {
  return flipX ? (flipY ? "xy" : "x") : flipY ? "y" : undefined;
}

function entryOf(role: Role, tile: Tile, mode: Mode): string | Prefab {
  const prefab = PREFAB_OF[mode][role];
  if (role === "spike" && tile.flipDiagonally) {
    // prettier-ignore
    return { prefab, shape: [[1, 0], [1, 1], [0, 0.5]], flip: tile.flipX ? "x" : undefined };
  }
  if (role === "spike" && tile.flipY) return { prefab, flip: "y" };
  return tile.color && (role === "ground" || role === "scenery") ? { prefab, color: tile.color } : prefab;
}

export function layerOf(
  grid: GridLayer,
  mode: Mode,
  roleOf: (tile: Tile) => Role,
  place: (pixel: Point) => Point,
): AuthoredLayer {
  const { name, cells, width, corner, cell } = grid;
  const given: Readonly<Record<string, string>> = GAMES[mode].defaults.legend;
  const legend = new Map<string, string | Prefab>();
  const bySpelling = new Map<string, string>();
  const characters = new Map<number, string>();
  for (const [value, tile] of grid.tiles) {
    const role = roleOf(tile);
    const entry = entryOf(role, tile, mode);
    const isFree = (character: string): boolean => !legend.has(character);
    const character =
      bySpelling.get(JSON.stringify(entry)) ??
      Array.from(CHARACTERS[role]).find(isFree) ??
      String.fromCodePoint(FIRST_SPARE + legend.size);
    legend.set(character, entry);
    bySpelling.set(JSON.stringify(entry), character);
    characters.set(value, character);
  }
  const lines = Array.from({ length: width && cells.length / width }, (_, row) =>
    Array.from(cells.subarray(row * width, (row + 1) * width), (value) => characters.get(value) ?? " ")
      .join("")
      .trimEnd(),
  );
  const [first, last] = [lines.findIndex(Boolean), lines.findLastIndex(Boolean)];
  if (first < 0) return { name, rows: [] };
  const indent = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
  const at = place([corner[0] + indent * cell[0], corner[1] + (last + 1) * cell[1]]);
  const [[left, top], [right, bottom]] = [place([0, 0]), place(cell)];
  const size: [number, number] = [tidy(right - left), tidy(top - bottom)];
  const own = [...legend].filter(([character, entry]) => given[character] !== entry);
  return {
    name,
    at: at.some(Boolean) ? [tidy(at[0]), tidy(at[1])] : undefined,
    cell: String(size) === String(GAMES[mode].defaults.cell) ? undefined : size,
    legend: own.length > 0 ? Object.fromEntries(own) : undefined,
    rows: lines.slice(first, last + 1).map((line) => line.slice(indent)),
  };
}
