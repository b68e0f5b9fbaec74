// Working an auto look out from what is marked on the sheet.
import { casesOf, type Layout, LAYOUTS, tilesByNeighbours } from "../../level/art/layouts";
import {
  neighboursWhere,
  parseNeighbours,
  SIDES,
  spellNeighbours,
  withoutLooseCorners,
} from "../../level/art/neighbours";
import type { Tileset } from "../../level/art/tileset";
import { DEFAULTS } from "../../level/schema/defaults";
import type { AutoLook } from "../../level/schema/tilesets";
import { brushOf, isSheetLook } from "../brush";
import type { Draft } from "../edit";
import { spareCharacters } from "../tiles/characters";
import type { NewLayer } from "../tiles/layer-choice";
import { entriesOf } from "../tiles/legend";
import { linesOf } from "../tiles/tile-text";
import { extentOf, isAscending } from "./marks";
import { roleOf } from "./roles";

const sizeOf = (layout: Layout): [number, number] => [LAYOUTS[layout][0]?.length ?? 0, LAYOUTS[layout].length];

/** The largest that the marked tiles hold, from their top-left one. */
export function layoutFor({ columns }: Tileset, tiles: readonly number[]): { layout: Layout; first: number } {
  const { first, width, height } = extentOf(columns, tiles);
  const fits = (layout: Layout): boolean => sizeOf(layout)[0] <= width && sizeOf(layout)[1] <= height;
  return { layout: (["blob", "edges"] as const).find(fits) ?? "box", first };
}

/** The nearest to `wish` from which the layout stays on the sheet. */
export function firstThatFits({ columns, count }: Tileset, layout: Layout, wish: number): number | undefined {
  const [width, height] = sizeOf(layout);
  const [column, row] = [
    Math.min(wish % columns, columns - width),
    Math.min(Math.floor(wish / columns), count / columns - height),
  ];
  return column >= 0 && row >= 0 ? row * columns + column : undefined;
}

const spelt = (...keys: string[]): number[] => keys.flatMap((key) => parseNeighbours(key) ?? []);

// prettier-ignore
const COMMON = [
  { title: "Box", columns: 3, cases: spelt("e se s", "e se s sw w", "s sw w", "n ne e se s", "n ne e se s sw w nw", "n s sw w nw", "n ne e", "n ne e w nw", "n w nw") },
  { title: "Inner corners", columns: 2, cases: spelt("n ne e s sw w nw", "n ne e se s w nw", "n e se s sw w nw", "n ne e se s sw w") },
  { title: "Strips", columns: 7, cases: spelt("e", "e w", "w", "s", "n s", "n", "alone") },
];

const RARE = LAYOUTS.blob
  .flat()
  .flatMap((neighbours) =>
    neighbours === undefined || COMMON.some(({ cases }) => cases.includes(neighbours)) ? [] : neighbours,
  );

/** The 47 sets of neighbours, with those that most sheets have first. */
export const CASE_GROUPS = [...COMMON, { title: "Rare", columns: 7, cases: RARE }];

export const ALL_CASES = CASE_GROUPS.flatMap(({ cases }) => cases);

const filledIn = (sides: number): number => withoutLooseCorners(sides | (0xff & ~SIDES));

/** Its tiles by neighbours. A layout that knows no corners is taken to have them filled. */
export function tableOf(look: AutoLook, { columns }: Tileset): ReadonlyMap<number, number> {
  const hasCorners = Object.keys(look.tiles ?? {}).length > 0 || (look.layout ?? DEFAULTS.auto.layout) === "blob";
  return new Map(
    casesOf(look, columns).map(([neighbours, tile]) => [hasCorners ? neighbours : filledIn(neighbours), tile]),
  );
}

/** For as many tiles as a layout has, that lie apart on the sheet or were marked one by one: they are taken in its order. */
export function tableFor({ columns }: Tileset, tiles: readonly number[]): ReadonlyMap<number, number> | undefined {
  const { width, height } = extentOf(columns, tiles);
  const casesIn = (layout: Layout): number[] => LAYOUTS[layout].flat().filter((neighbours) => neighbours !== undefined);
  const layout = (["box", "edges", "blob"] as const).find((each) => casesIn(each).length === tiles.length);
  if (!layout || (String(sizeOf(layout)) === String([width, height]) && isAscending(tiles))) return undefined;
  return new Map(
    casesIn(layout).map((neighbours, at) => [layout === "blob" ? neighbours : filledIn(neighbours), tiles[at] ?? 0]),
  );
}

export function writtenTable(table: ReadonlyMap<number, number>): Record<string, number> {
  const entries = [...table].sort(([a], [b]) => ALL_CASES.indexOf(a) - ALL_CASES.indexOf(b));
  return Object.fromEntries(entries.map(([neighbours, tile]) => [spellNeighbours(neighbours), tile]));
}

/** The tile that each character but a space would show. */
export function autoTilesIn(rows: readonly string[], look: AutoLook, { columns }: Tileset): (number | undefined)[][] {
  const tiles = tilesByNeighbours(casesOf(look, columns));
  const isFilled = (row: number, column: number): boolean => (rows[row]?.[column] ?? " ") !== " ";
  return rows.map((line, row) =>
    Array.from(line, (_, column) =>
      isFilled(row, column) ? tiles[neighboursWhere((across, up) => isFilled(row - up, column + across))] : undefined,
    ),
  );
}

const indexOf = ({ level }: Draft, layer: number | NewLayer): number =>
  typeof layer === "number" ? layer : level.layers.length;

/** `#`, unless that has a look from a sheet on this layer already. */
export function characterForAuto(draft: Draft, layer: number | NewLayer): string {
  const [entries, lines] = [entriesOf(draft, indexOf(draft, layer)), linesOf(draft, indexOf(draft, layer))];
  const { prefab, look = draft.level.prefabs.get(prefab ?? "")?.fields.look } = entries.get("#") ?? {};
  if (!isSheetLook(look)) return "#";
  for (const character of spareCharacters())
    if (!entries.has(character) && !lines.some((line) => line.includes(character))) return character;
  return "";
}

/** The role that a character has on a layer, if it has one. */
export function meaningOf(draft: Draft, layer: number | NewLayer, character: string): string | undefined {
  const entry = entriesOf(draft, indexOf(draft, layer)).get(character);
  return entry && (roleOf(draft.level, brushOf(entry)) || "it did");
}
