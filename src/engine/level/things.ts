// Finding a level's things, all of them or by place.
import Flatbush from "flatbush";
import { memoized } from "../base/cache";
import { boundsAt, NOWHERE, shift, union, type Bounds } from "../base/geometry";
import { longestOf } from "../base/longest";
import type { Entry, Kind, Layer, Level, Thing } from "./level";
import type { Flags } from "./mechanics/player";

export function boundsOfThing({ kind, x, y }: Thing): Bounds {
  return shift(kind.bounds, x, y);
}

export function colliderBounds({ kind, x, y }: Thing): Bounds {
  return shift(kind.collider.bounds, x, y);
}

/** Those without parallax. The others have no fixed place in the level, so nothing that is done to a place is done to them. */
export const fixedLayers = memoized(({ layers }: Pick<Level, "layers">) => layers.filter(({ parallax }) => !parallax));

/** Of the fixed layers' grids, with the empty cells. */
export function boundsOfLayers(level: Level): Bounds {
  return fixedLayers(level).reduce((all, { at, cell, rows }) => {
    const columns = longestOf(rows);
    return columns > 0 ? union(all, boundsAt(...at, columns * cell[0], rows.length * cell[1])) : all;
  }, NOWHERE);
}

export const isThere = ({ when, unless }: Kind, flags: Flags): boolean =>
  (when === undefined || flags.includes(when)) && (unless === undefined || !flags.includes(unless));

/** A solid that the player can't be in. */
export const isWall = ({ solid, oneWay }: Kind): boolean => solid && !oneWay;

/** Whether it is in its place on every tick, whatever the flags. */
export const isFixed = ({ motion, when, unless }: Kind): boolean => (motion ?? when ?? unless) === undefined;

/** The player can't meet it in any way. */
export const isScenery = ({ solid, trigger, hookable, climbable, liquid, motion }: Kind): boolean =>
  !solid && !trigger && !hookable && !climbable && !liquid && !motion;

/** Gives the items whose bounds meet an area, in their own order. */
export type Search<Item> = (area: Bounds) => Item[];

export function searchable<Item>(items: readonly Item[], boundsOf: (item: Item) => Bounds): Search<Item> {
  if (items.length === 0) return () => [];
  const index = new Flatbush(items.length);
  for (const item of items) {
    const { left, bottom, right, top } = boundsOf(item);
    index.add(left, bottom, right, top);
  }
  index.finish();
  return ({ left, bottom, right, top }) =>
    index
      .search(left, bottom, right, top)
      .sort((a, b) => a - b)
      .map((found) => items[found] as Item);
}

/** An index takes as long to build as this many passes, and an edit's level is seldom searched so often. */
const PASSES_BEFORE_INDEX = 24;

function searchOf(entries: readonly Entry[]): Search<Entry> {
  let passes = 0;
  let indexed: Search<Entry> | undefined;
  return (area) => {
    if (++passes > PASSES_BEFORE_INDEX) indexed ??= searchable(entries, ({ kind, x, y }) => shift(kind.reach, x, y));
    return indexed ? indexed(area) : entries.filter((entry) => reaches(entry, area));
  };
}

function reaches({ kind: { reach }, x, y }: Entry, { left, bottom, right, top }: Bounds): boolean {
  return reach.left + x <= right && reach.right + x >= left && reach.bottom + y <= top && reach.top + y >= bottom;
}

const searches = new WeakMap<readonly Entry[], Search<Entry>>();

/** The objects or ground strips that may show in `area`, in drawing order. */
export function entriesIn(entries: readonly Entry[], area: Bounds): Entry[] {
  const search = searches.get(entries) ?? searchOf(entries);
  searches.set(entries, search);
  return search(area);
}

export type CellVisitor = (thing: Thing, row: number, column: number) => void;

export const EVERYWHERE: Bounds = { left: -Infinity, bottom: -Infinity, right: Infinity, top: Infinity };

const reachOf = memoized(({ tiles }: Layer) =>
  [...tiles.values()].reduce((all, { kind, x, y }) => union(all, shift(kind.reach, x, y)), NOWHERE),
);

/** Says which things a visit is for, so that a million tiles of other kinds cost nothing. */
export type Wanted = (kind: Kind) => boolean;

const tilesUsedOn = memoized(({ rows }: Layer): Thing[] => {
  const used = new Set<Thing>();
  let last: Thing | undefined;
  for (const row of rows) for (const tile of row) if (tile && tile !== last) used.add((last = tile));
  return [...used];
});

/** Its legend may have more, as each game gives it some. */
export const hasTiles = (layer: Layer, isWanted: Wanted): boolean =>
  tilesUsedOn(layer).some(({ kind }) => isWanted(kind));

/** Visits the filled cells that may show in `area`, as the rows are read. */
export function forEachCell(layer: Layer, visit: CellVisitor, area: Bounds = EVERYWHERE, isWanted?: Wanted): void {
  const { at, cell, rows } = layer;
  const wanted = isWanted && new Set(tilesUsedOn(layer).filter(({ kind }) => isWanted(kind)));
  if (wanted?.size === 0) return;
  const reach = reachOf(layer);
  const lastRow = rows.length - 1;
  const fromRow = Math.max(0, lastRow - Math.floor((area.top - at[1] - reach.bottom) / cell[1]));
  const toRow = Math.min(lastRow, lastRow - Math.ceil((area.bottom - at[1] - reach.top) / cell[1]));
  const fromColumn = Math.max(0, Math.ceil((area.left - at[0] - reach.right) / cell[0]));
  const toColumn = Math.floor((area.right - at[0] - reach.left) / cell[0]);
  for (let row = fromRow; row <= toRow; row++) {
    const tiles = rows[row] ?? [];
    const y = at[1] + (lastRow - row) * cell[1];
    for (let column = fromColumn; column <= toColumn && column < tiles.length; column++) {
      const tile = tiles[column];
      if (tile && (!wanted || wanted.has(tile)))
        visit({ kind: tile.kind, x: at[0] + column * cell[0] + tile.x, y: y + tile.y }, row, column);
    }
  }
}

/** The liquid that a tile stands in, as a diamond may. It would otherwise leave a hole. */
export function liquidBehind({ rows }: Layer, row: number, column: number): Thing | undefined {
  const own = rows[row];
  const kind = own?.[column]?.kind;
  if (!kind || kind.solid || (kind.liquid && !kind.motion)) return undefined;
  return [own[column - 1], own[column + 1], rows[row - 1]?.[column]].find((tile) => tile?.kind.liquid);
}

/** Visits ground, then tiles, then objects: the order in which their triggers fire. Only of the fixed layers. */
export function forEachThing(
  level: Pick<Level, "ground" | "layers" | "objects">,
  visit: (thing: Thing) => void,
  isWanted?: Wanted,
): void {
  for (const strip of level.ground) if (isWanted?.(strip.kind) ?? true) visit(strip);
  for (const layer of fixedLayers(level)) forEachCell(layer, visit, EVERYWHERE, isWanted);
  for (const object of level.objects) if (isWanted?.(object.kind) ?? true) visit(object);
}

/** The same, for those that may show in `area`. `id` is the same each time that an object or a tile is found. */
export function forEachIn(
  level: Level,
  area: Bounds,
  visit: (thing: Thing, id: number) => void,
  isWanted?: Wanted,
): void {
  const { ground, layers, objects } = level;
  for (const strip of entriesIn(ground, area)) if (isWanted?.(strip.kind) ?? true) visit(strip, strip.index);
  for (const layer of fixedLayers(level)) {
    const idOf = (row: number, column: number): number =>
      -1 - ((column * layer.rows.length + row) * layers.length + layer.index);
    forEachCell(layer, (tile, row, column) => visit(tile, idOf(row, column)), area, isWanted);
  }
  for (const object of entriesIn(objects, area)) if (isWanted?.(object.kind) ?? true) visit(object, object.index);
}

/** The entry with this index in the file, which is its index in `entries` too unless some before it are faulty. */
export function entryAt(entries: readonly Entry[], index: number): Entry | undefined {
  return entries[index]?.index === index ? entries[index] : entries.find((entry) => entry.index === index);
}
