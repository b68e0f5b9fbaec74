// Which tile of a sheet an auto look takes for each set of neighbours.
import { DEFAULTS } from "../schema/defaults";
import type { AutoLook } from "../schema/tilesets";
import { hasNeighbour, parseNeighbours, SIDES, withoutLooseCorners } from "./neighbours";

export type Layout = NonNullable<AutoLook["layout"]>;

/** Godot's template, which TilePipe, Webtyler and many published sheets follow. */
// prettier-ignore
const BLOB = [
  [16, 20, 84, 80, 213,  92, 116,  87, 28, 125,       124, 112],
  [17, 21, 85, 81,  29, 127, 253, 113, 31, 119, undefined, 245],
  [ 1,  5, 69, 65,  23, 223, 247, 209, 95, 255,       221, 241],
  [ 0,  4, 68, 64, 117,  71, 197,  93,  7, 199,       215, 193],
];

const EDGES = BLOB.map((row) => row.slice(0, 4));

/** The neighbours of each tile, from the top row down. Only a blob tells corners apart. */
export const LAYOUTS: Readonly<Record<Layout, readonly (readonly (number | undefined)[])[]>> = {
  box: EDGES.slice(0, 3).map((row) => row.slice(1)),
  edges: EDGES,
  blob: BLOB,
};

/** The tiles that a look names, each with its neighbours, in a sheet of so many columns. */
export function casesOf(look: AutoLook, columns: number): [neighbours: number, tile: number][] {
  const { layout, first } = { ...DEFAULTS.auto, ...look };
  const table = Object.entries(look.tiles ?? {});
  if (table.length > 0) return table.map(([key, tile]) => [parseNeighbours(key) ?? 0, tile]);
  return LAYOUTS[layout].flatMap((row, down) =>
    row.flatMap((neighbours, across): [number, number][] =>
      neighbours === undefined ? [] : [[neighbours, first + down * columns + across]],
    ),
  );
}

const countOf = (bits: number): number => (bits === 0 ? 0 : (bits & 1) + countOf(bits >> 1));

/** A side counts for more than all corners. A lone row takes the top's tiles, and a lone column the middle's. */
function distance(wanted: number, given: number): number {
  const differing = wanted ^ given;
  const isLopsided = hasNeighbour(given, -1, 0) !== hasNeighbour(given, 1, 0);
  const sideways = Number(hasNeighbour(differing, -1, 0)) + Number(hasNeighbour(differing, 1, 0));
  const isLoneColumn = !hasNeighbour(wanted, -1, 0) && !hasNeighbour(wanted, 1, 0);
  const across = isLoneColumn && isLopsided ? 3 : sideways;
  const upright = 4 * Number(hasNeighbour(differing, 0, 1)) + 2 * Number(hasNeighbour(differing, 0, -1));
  return 5 * (across + upright) + countOf(differing & ~SIDES);
}

/** By every set of neighbours. */
export function tilesByNeighbours(cases: ReturnType<typeof casesOf>): number[] {
  const tiles: number[] = [];
  for (let all = 0; all < 256; all++) {
    const wanted = withoutLooseCorners(all);
    const nearest = (): number =>
      cases.reduce((best, next) => (distance(wanted, next[0]) < distance(wanted, best[0]) ? next : best))[1];
    tiles.push(tiles[wanted] ?? nearest());
  }
  return tiles;
}
