// The tiles of a clip. Its layers spell out their cell and their whole legend, so they mean the same in any level.
import { boundsOf, type Point, tidy } from "../../base/geometry";
import { quote } from "../../base/quote";
import { GAMES } from "../../games/games";
import { type Fields, isSameValue } from "../../json/values";
import type { Layer, Level } from "../../level/level";
import { layerSchema, type Mode, type Prefab } from "../../level/schema/schema";
import { combined, type Draft, type EditPart } from "../edit";
import type { Selection } from "../selection";
import { MOST_CELLS } from "../tiles/cells";
import { isVeil, kindsOn, suitedLayer } from "../tiles/layer-choice";
import { type LayerLook, lookOfLayer, nameOfLayer, withNewLayer } from "../tiles/layer-edits";
import { entryOf } from "../tiles/legend";
import { cellNear } from "../tiles/tile-cells";
import { replaceTiles, withWaypoints } from "../tiles/tile-moves";
import { tilesByLayer, tilesIn, tileTarget } from "../tiles/tile-selection";
import { charactersOf, legendOf } from "../tiles/tile-text";
import type { TileChange } from "../tiles/write-tiles";

export interface ClipLayer extends LayerLook {
  readonly name?: string;
  readonly at?: Point;
  readonly cell: Point;
  readonly legend: Fields;
  readonly rows: readonly string[];
}

export function copyLayers(draft: Draft, selection: Selection): ClipLayer[] {
  return tilesByLayer(draft.level, selection).map(([layer, tiles]) => {
    const [characterAt, written] = [charactersOf(draft, layer.index), legendOf(draft, layer.index)];
    const cells = tiles.map(({ at }) => cellNear(layer, at));
    const { left, bottom, top } = boundsOf(cells);
    const lines = Array.from({ length: top - bottom + 1 }, (): (string | undefined)[] => []);
    const legend: Fields = {};
    for (const cell of cells) {
      const character = characterAt(cell);
      (lines[top - cell[1]] ?? [])[cell[0] - left] = character;
      legend[character] = written[character];
    }
    const rows = lines.map((line) => Array.from(line, (character) => character ?? " ").join(""));
    const { at } = tileTarget(layer, [left, bottom]);
    return { name: nameOfLayer(draft.level, layer.index), at, cell: layer.cell, ...lookOfLayer(layer), legend, rows };
  });
}

/** Those that hold tiles, or what is wrong with them. What they leave out is as in a level of `mode`. */
export function readLayers(values: unknown, mode: Mode): ClipLayer[] | string {
  const authored = layerSchema.array().safeParse(values).data;
  if (!authored) return '"layers" must be a list of layers, each with its "legend" and "rows"';
  const layers: ClipLayer[] = [];
  let count = 0;
  for (const [index, layer] of authored.entries()) {
    const { name, at, cell = GAMES[mode].defaults.cell, parallax, repeat, opacity, front, rows = [] } = layer;
    const known: Fields = { ...GAMES[mode].defaults.legend, ...(values as ClipLayer[])[index]?.legend };
    const legend: Fields = {};
    for (const character of rows.join("").replaceAll(" ", "")) {
      if (!Object.hasOwn(known, character)) return `${quote(character)} is not in its legend`;
      if (++count > MOST_CELLS) return `it has more than ${MOST_CELLS} tiles`;
      legend[character] = known[character];
    }
    if (Object.keys(legend).length > 0) layers.push({ name, at, cell, parallax, repeat, opacity, front, legend, rows });
  }
  return layers;
}

export function legendEntries(layers: readonly ClipLayer[]): Prefab[] {
  return layers.flatMap(({ legend }) => Object.values(legend).map(entryOf));
}

/** For each layer of a clip, the level's that takes its tiles, if one suits. A clip of one layer goes to the `chosen`. */
export function landingLayers(level: Level, { layers }: Level, chosen?: number): (Layer | undefined)[] {
  if (layers.length === 1 && chosen !== undefined) return [level.layers[chosen]];
  const landings: (Layer | undefined)[] = layers.map(() => undefined);
  const bySort = (free: readonly Layer[], layer: Layer): Layer | undefined =>
    kindsOn(layer)
      .map((kind) => suitedLayer(free, kind))
      .find((found) => found !== undefined);
  const byName = (free: readonly Layer[], layer: Layer): Layer | undefined => {
    const namesakes = free.filter(({ index }) => nameOfLayer(level, index) === layer.name);
    return bySort(namesakes, layer) ?? namesakes[0];
  };
  const byChance = (free: readonly Layer[]): Layer | undefined => (layers.length === 1 ? free.at(-1) : undefined);
  for (const find of [byName, bySort, byChance]) {
    for (const layer of layers) {
      // Nothing plays on a layer with parallax, so tiles never cross that line unasked.
      const fits = (other: Layer): boolean =>
        isSameValue([other.cell, other.parallax], [layer.cell, layer.parallax]) &&
        (find === byName || !isVeil(layer) || isSameValue(lookOfLayer(other), lookOfLayer(layer)));
      const free = level.layers.filter((other) => fits(other) && !landings.includes(other));
      landings[layer.index] ??= find(free, layer);
    }
  }
  return landings;
}

/** The shift nearest to `wish` that puts a clip's tiles into cells of the level. */
export function landingShift(level: Level, clip: Level, wish: Point, chosen?: number): Point {
  const landings = landingLayers(level, clip, chosen);
  const index = landings.findIndex((landing) => landing !== undefined);
  const [from, landing] = [clip.layers[index]?.at, landings[index]];
  if (!from || !landing) return wish;
  const { at } = tileTarget(landing, cellNear(landing, [from[0] + wish[0], from[1] + wish[1]]));
  return [tidy(at[0] - from[0]), tidy(at[1] - from[1])];
}

/** Makes the layers that are missing. `adopted` gives an entry the name that its prefab has in the level. */
export function pasteLayers(
  draft: Draft,
  clip: Draft,
  by: Point,
  adopted: (entry: Prefab) => Prefab,
  chosen?: number,
): EditPart | undefined {
  const landings = landingLayers(draft.level, clip.level, chosen);
  const carry = ([x, y]: Point): Point => [tidy(x + by[0]), tidy(y + by[1])];
  let grown = draft;
  const parts = clip.level.layers.map((source): EditPart | undefined => {
    let landing = landings[source.index];
    const made = landing ? undefined : withNewLayer(grown, { ...source, at: carry(source.at) });
    [grown, landing] = made ? [made.draft, made.layer] : [grown, landing];
    const [characterAt, legend] = [charactersOf(clip, source.index), legendOf(clip, source.index)];
    const entries = new Map<string, Prefab | undefined>();
    for (const [character, { kind }] of source.tiles) {
      if (kindsOn(source).includes(kind))
        entries.set(character, withWaypoints(adopted(entryOf(legend[character])), kind, carry));
    }
    if (!landing || [...entries.values()].includes(undefined)) return undefined;
    const [left, bottom] = cellNear(landing, carry(source.at));
    const placed = (tilesIn({ layers: [source] }) ?? []).map(({ at }): TileChange => {
      const cell = cellNear(source, at);
      return { cell: [left + cell[0], bottom + cell[1]], tile: entries.get(characterAt(cell)) };
    });
    const part = replaceTiles(grown, landing, [], placed);
    return part && made ? { ...part, operations: [made.insertion(part.operations)] } : part;
  });
  return combined(parts);
}
