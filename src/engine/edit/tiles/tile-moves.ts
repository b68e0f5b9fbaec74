// Taking selected tiles up, and putting them down elsewhere.
import type { Point } from "../../base/geometry";
import { LIMITS } from "../../base/limits";
import { applyOperations } from "../../json/edit/operations";
import type { Operation } from "../../json/edit/perform";
import { valueAt } from "../../json/values";
import type { Kind, Layer } from "../../level/level";
import type { Prefab } from "../../level/schema/schema";
import { settled } from "../coordinates";
import { combined, type Draft, type EditPart } from "../edit";
import { rewriteValue } from "../fields";
import type { Selection, TileTarget } from "../selection";
import { type Cell, keyOfCell } from "./cells";
import { entryOf, spellingOf } from "./legend";
import { cellNear } from "./tile-cells";
import { tilesByLayer, tileTarget } from "./tile-selection";
import { charactersOf, legendOf, linesOf } from "./tile-text";
import { type TileChange, writeTiles } from "./write-tiles";

export interface Carrying {
  /** The new bottom-left corner of a box of this size. */
  readonly carry: (corner: Point, size: Point) => Point;
  /** What a legend's entry becomes, if its look changes. */
  readonly pose?: (entry: Prefab, kind: Kind, layer: Layer) => Prefab | undefined;
  readonly copies?: boolean;
}

/** Waypoints go along. Gives nothing if a layer can't take the change. */
export function carryTiles(draft: Draft, selection: Selection, carrying: Carrying): EditPart | undefined {
  return combined(tilesByLayer(draft.level, selection).map(([layer, tiles]) => carryOn(draft, layer, tiles, carrying)));
}

export function removeTiles(draft: Draft, selection: Selection): EditPart | undefined {
  return combined(tilesByLayer(draft.level, selection).map(([layer, tiles]) => replaceTiles(draft, layer, tiles, [])));
}

/** Selects the `placed` tiles. Each remembers what it covers, so that a piece that is nudged through a wall spares it. */
export function replaceTiles(
  draft: Draft,
  layer: Layer,
  taken: readonly TileTarget[],
  placed: readonly TileChange[],
): EditPart | undefined {
  const lifted = taken.map(({ at, covers = " " }) => ({
    cell: cellNear(layer, at),
    tile: layer.tiles.has(covers) ? covers : undefined,
  }));
  const operations = writeTiles(draft, layer.index, [...lifted, ...placed]);
  const [characterAt, bared] = [
    charactersOf(draft, layer.index),
    new Map(lifted.map(({ cell, tile = " " }) => [keyOfCell(cell), tile])),
  ];
  const targetAt = (cell: Cell): TileTarget => {
    const covers = bared.get(keyOfCell(cell)) ?? characterAt(cell);
    return { ...tileTarget(layer, cell), ...(layer.tiles.has(covers) && { covers }) };
  };
  return operations && { operations, selection: placed.map(({ cell }) => targetAt(cell)) };
}

/** The entry with its waypoints carried, unless one would pass the limit. */
export function withWaypoints(entry: Prefab, { path, size }: Kind, carry: Carrying["carry"]): Prefab | undefined {
  if (path.length === 0) return entry;
  const carried = path.map((point): [number, number] => {
    const [x, y] = carry(point, size);
    return [settled(point[0], x), settled(point[1], y)];
  });
  return carried.flat().every((value) => Math.abs(value) <= LIMITS.coordinate)
    ? { ...entry, path: carried }
    : undefined;
}

/** Gives a character of the legend another meaning. */
export function rewriteEntry(draft: Draft, layer: Layer, character: string, entry: Prefab): Operation[] {
  const path = ["layers", layer.index, "legend", character];
  return rewriteValue(path, valueAt(draft.data, path), spellingOf(draft.level, entry, layer.cell));
}

function carryOn(draft: Draft, layer: Layer, tiles: readonly TileTarget[], carrying: Carrying): EditPart | undefined {
  const { carry, pose, copies } = carrying;
  const [characterAt, legend] = [charactersOf(draft, layer.index), legendOf(draft, layer.index)];
  const characters = tiles.map(({ at }) => characterAt(cellNear(layer, at)));
  const isLeftBehind = (character: string): boolean =>
    tiles.some(({ covers }) => covers === character) ||
    linesOf(draft, layer.index).join("").split(character).length - 1 >
      characters.filter((other) => other === character).length;
  const changed = new Map<string, Prefab>();
  const rewrites: Operation[] = [];
  for (const character of new Set(characters)) {
    const kind = layer.tiles.get(character)?.kind;
    if (!kind) continue;
    const written = entryOf(legend[character]);
    const entry = withWaypoints(pose?.(written, kind, layer) ?? written, kind, carry);
    if (!entry) return undefined;
    // Or each nudge of a tile with waypoints would add to the legend.
    if (kind.path.length > 0 && !copies && !isLeftBehind(character))
      rewrites.push(...rewriteEntry(draft, layer, character, entry));
    else if (entry !== written) changed.set(character, entry);
  }
  const placed = tiles.map(({ at }, index): TileChange => {
    const character = characters[index] ?? " ";
    return { cell: cellNear(layer, carry(at, layer.cell)), tile: changed.get(character) ?? character };
  });
  const rewritten = { ...draft, data: applyOperations(draft.data, rewrites) };
  return combined([
    { operations: rewrites, selection: [] },
    replaceTiles(rewritten, layer, copies ? [] : tiles, placed),
  ]);
}
