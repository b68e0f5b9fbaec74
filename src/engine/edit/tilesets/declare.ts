// Adding a tileset, changing its grid, and removing it.
import type { Point } from "../../base/geometry";
import { defined, type Fields, isFields, valueAt } from "../../json/values";
import type { Grid, Tileset } from "../../level/art/tileset";
import { DEFAULTS } from "../../level/schema/defaults";
import type { Home } from "../character/tune";
import { changeTileset, declarationOf, homeOfTileset, type Project, type ProjectEdit } from "./project";

function fieldsOfGrid({ tile, margin, spacing }: Grid): Fields & { tile: Point } {
  const unless = (value: number, usual: number): number | undefined => (value === usual ? undefined : value);
  return { tile, margin: unless(margin, DEFAULTS.tileset.margin), spacing: unless(spacing, DEFAULTS.tileset.spacing) };
}

/** With those whose declaration is faulty. */
export function namesOfTilesets({ data, game, level }: Project): string[] {
  const tables = [data.tilesets, valueAt(game, ["tilesets"])].filter(isFields);
  return [...level.tilesets.keys(), ...tables.flatMap((table) => Object.keys(table))];
}

/** Short, as each tile's entry in a legend repeats it. */
export function nameForSheet(project: Project, fileName: string): string {
  const words =
    fileName
      .replace(/\.png$/i, "")
      .toLowerCase()
      .match(/\p{L}[\p{L}\d]*/gu) ?? [];
  const wish =
    words.find((word) => word.length > 2 && !/^(the|x\d+|tile(s|set|map|sheet)?|sheet)$/.test(word)) ?? "tiles";
  const taken = namesOfTilesets(project);
  let name = wish;
  for (let number = 2; taken.includes(name); number++) name = `${wish}-${number}`;
  return name;
}

/** `path` is from the file of `home`. */
export function addTileset(name: string, path: string, grid: Grid, home: Home): ProjectEdit {
  return {
    label: `Add tileset ${name}`,
    [home]: [{ type: "set", path: ["tilesets", name], value: defined({ path, ...fieldsOfGrid(grid) }) }],
  };
}

export function changeGrid(project: Project, tileset: Tileset, grid: Grid): ProjectEdit {
  const operations = changeTileset(project, tileset, fieldsOfGrid(grid));
  return { label: `Change the grid of ${tileset.name}`, [homeOfTileset(project, tileset)]: operations };
}

/** Only one of the level's own, as other levels may use the game's. Its picture stays. */
export function removeTileset(project: Project, tileset: Tileset): ProjectEdit | undefined {
  if (homeOfTileset(project, tileset) !== "level" || !declarationOf(project, tileset)) return undefined;
  const isLast = Object.keys(project.data.tilesets ?? {}).length === 1;
  const path = isLast ? ["tilesets"] : ["tilesets", tileset.name];
  return { label: `Remove tileset ${tileset.name}`, level: [{ type: "remove", path }] };
}
