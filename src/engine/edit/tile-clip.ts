// Copied tiles as text: a level with one layer, and the prefabs that its legend needs.
import { boundsOf, type Point } from "../geometry";
import { isFields, parse, type Fields } from "../level/parse";
import { quote } from "../level/problems";
import { layerSchema, MODE_DEFAULTS, type Prefab } from "../level/schema";
import { formatLevel } from "../text/format";
import { brushOf } from "./brush";
import { MOST_CELLS, type Cell } from "./cells";
import { clipText, draftOfClip, readClip } from "./clip";
import { Adoption } from "./clip-prefabs";
import type { Draft } from "./edit";
import { cellAt } from "./surface";
import { charactersOf, latticeOf, replaceTiles, type TileEdit, type Tiles } from "./tile-selection";
import { legendOf } from "./tile-text";

export interface TileClip {
  /** Has one object for each character that is used. */
  readonly legend: Draft;
  /** `entry` is the index of that object. */
  readonly tiles: readonly { readonly cell: Cell; readonly entry: number }[];
}

/** `folder` is the level's, from the workspace folder. */
export function copyTiles(draft: Draft, { layer, cells }: Tiles, folder: string): string {
  const [characterAt, written] = [charactersOf(draft, layer), legendOf(draft, layer)];
  const { left, bottom, top } = boundsOf(cells);
  const lines = Array.from({ length: top - bottom + 1 }, (): (string | undefined)[] => []);
  const legend: Fields = {};
  for (const cell of cells) {
    const character = characterAt(cell);
    (lines[top - cell[1]] ?? [])[cell[0] - left] = character;
    legend[character] = written[character];
  }
  const rows = lines.map((line) => Array.from(line, (character) => character ?? " ").join(""));
  return clipText(draft, Object.values(legend).map(brushOf), folder, { layers: [{ legend, rows }] });
}

/** Gives nothing for a text that is not meant as tiles, and for a faulty one what is wrong with it. */
export function readTileClip(text: string, folder: string, draft: Draft): TileClip | string | undefined {
  const parsed = parse(text);
  const value = "value" in parsed && parsed.value;
  if (!isFields(value) || !("layers" in value) || "objects" in value || "ground" in value) return undefined;
  const layer = Array.isArray(value.layers) && value.layers.length === 1 && layerSchema.safeParse(value.layers[0]).data;
  if (!layer) return '"layers" must hold one layer, with its "legend" and "rows"';
  const legend: Fields = { ...MODE_DEFAULTS[draft.level.mode].legend, ...layer.legend };
  const entries = new Map<string, number>();
  const tiles: { cell: Cell; entry: number }[] = [];
  for (const [row, line] of (layer.rows ?? []).toReversed().entries()) {
    for (const [column, character] of Array.from(line).entries()) {
      if (character === " ") continue;
      if (!Object.hasOwn(legend, character)) return `${quote(character)} is not in its legend`;
      if (tiles.length === MOST_CELLS) return `it has more than ${MOST_CELLS} tiles`;
      const entry = entries.get(character) ?? entries.size;
      entries.set(character, entry);
      tiles.push({ cell: [column, row], entry });
    }
  }
  if (tiles.length === 0) return "it holds no tiles";
  const objects = [...entries.keys()].map((character) => ({ ...brushOf(legend[character]), at: [0, 0] }));
  const clip = readClip(formatLevel({ folder: value.folder, prefabs: value.prefabs, objects }), folder, draft);
  if (typeof clip === "string") return clip;
  const brought = draftOfClip(clip);
  return brought ? { legend: brought, tiles } : "it is more than a level can hold";
}

/** Puts the clip's middle at `point`. */
export function pasteTiles(draft: Draft, index: number, clip: TileClip, point: Point): TileEdit | undefined {
  const layer = draft.level.layers[index];
  if (!layer) return undefined;
  const { data, level } = clip.legend;
  const adoption = new Adoption(draft, new Map(Object.entries((data.prefabs ?? {}) as Record<string, Prefab>)));
  // The layer's legend compares brushes by what they mean, so it must know the prefabs that come with them.
  const prefabs = new Map(draft.level.prefabs);
  const brushes = (data.objects as unknown[]).map(brushOf).map((brush): Prefab => {
    const brought = typeof brush.prefab === "string" && level.prefabs.get(brush.prefab);
    if (!brought || typeof brush.prefab !== "string") return brush;
    const prefab = adoption.nameFor(brush.prefab);
    if (!prefabs.has(prefab)) prefabs.set(prefab, brought);
    return { ...brush, prefab };
  });
  const { left, bottom, right, top } = boundsOf(clip.tiles.map(({ cell }) => cell));
  const [column, row] = cellAt(latticeOf(layer), point);
  const by = [column - Math.floor((left + right) / 2), row - Math.floor((bottom + top) / 2)] as const;
  const placed = clip.tiles.map(({ cell, entry }) => ({
    cell: [cell[0] + by[0], cell[1] + by[1]] as const,
    tile: brushes[entry],
  }));
  const edit = replaceTiles(
    { ...draft, level: { ...draft.level, prefabs } },
    "Paste",
    { layer: index, cells: [] },
    placed,
  );
  return edit && { ...edit, operations: [...adoption.operations, ...edit.operations] };
}
