// Tile layers as they are seen: with their neighbours, their parallax and their opacity.
import { memoized } from "../base/cache";
import { type Bounds, shift } from "../base/geometry";
import { longestOf } from "../base/longest";
import { neighboursWhere } from "../level/art/neighbours";
import type { Kind, Layer, Level, Thing } from "../level/level";
import { forEachCell, liquidBehind } from "../level/things";
import type { DrawList } from "./draw-list";

/** Copies of a layer that repeats. More would be too small to be seen. */
const MOST_COPIES = 1000;

const widthOf = memoized(({ rows }: Layer) => longestOf(rows));

/** By a layer's kinds with an auto look: the tiles that count as their neighbours. */
const alikeIn = memoized(({ tiles }: Layer) => {
  const alike = new Map<Kind, ReadonlySet<Thing | undefined>>();
  for (const { kind } of tiles.values()) {
    const { look } = kind;
    if (look.type !== "auto") continue;
    const isAlike = ([character, { kind: other }]: [string, Thing]): boolean =>
      look.joins.includes(character) || (other.look.type === "auto" && other.look.tiles === look.tiles);
    alike.set(kind, new Set([...tiles].filter(isAlike).map(([, tile]) => tile)));
  }
  return alike;
});

const hasLiquid = memoized(({ tiles }: Layer) => [...tiles.values()].some(({ kind }) => kind.liquid));

/** The thing in a cell, with the neighbours that its auto look chooses a tile by. */
export function withNeighbours(layer: Layer, thing: Thing, row: number, column: number): Thing {
  const { kind, x, y } = thing;
  return kind.look.type === "auto" ? { kind, x, y, neighbours: neighboursAt(layer, kind, row, column) } : thing;
}

export function neighboursAt(layer: Layer, kind: Kind, row: number, column: number): number {
  const [{ rows, repeats }, width, alike] = [layer, widthOf(layer), alikeIn(layer).get(kind)];
  const bleed = kind.look.type === "auto" && kind.look.bleed;
  return neighboursWhere((across, up) => {
    let atRow = row - up;
    let atColumn = repeats ? (column + across + width) % width : column + across;
    if (bleed) {
      atRow = Math.min(Math.max(atRow, 0), rows.length - 1);
      atColumn = Math.min(Math.max(atColumn, 0), width - 1);
    }
    const tile = rows[atRow]?.[atColumn];
    if (alike?.has(tile)) return true;
    return kind.liquid && tile !== undefined && alike?.has(liquidBehind(layer, atRow, atColumn)) === true;
  });
}

export interface Viewpoint {
  readonly level: Level;
  readonly view: Bounds;
  /** In play. On the canvas and in a picture of the whole level, each layer lies where it is written. */
  readonly hasParallax?: boolean | undefined;
}

/** How far to the right a layer is seen: once, or for each copy that may show in the view. */
export function shiftsOf(layer: Layer, { level, view, hasParallax }: Viewpoint): number[] {
  const [across] = (hasParallax && layer.parallax) || [1];
  const dx = across === 1 ? 0 : view.left * (1 - across);
  const period = widthOf(layer) * layer.cell[0];
  const { left, right } = hasParallax ? view : level.bounds;
  const copyAt = (x: number): number => (layer.repeats && period > 0 ? Math.floor((x - dx - layer.at[0]) / period) : 0);
  // One more on each side, for pictures that are larger than their cells.
  const spare = layer.repeats ? 1 : 0;
  const first = Math.max(copyAt(view.left) - spare, hasParallax ? -Infinity : Math.min(0, copyAt(left)));
  const last = Math.min(copyAt(view.right) + spare, hasParallax ? Infinity : Math.max(0, copyAt(right)));
  return Array.from({ length: Math.min(last - first, MOST_COPIES) + 1 }, (_, copy) => dx + (first + copy) * period);
}

/** Visits what a layer shows in the view, at the place where it is seen. */
export function forEachShown(layer: Layer, viewpoint: Viewpoint, visit: (thing: Thing) => void): void {
  const { level, view, hasParallax } = viewpoint;
  const [, up] = (hasParallax && layer.parallax) || [1, 1];
  const dy = up === 1 ? 0 : view.bottom * (1 - up);
  const isWet = level.hasCreatures && hasLiquid(layer);
  for (const by of shiftsOf(layer, viewpoint)) {
    const show = (tile: Thing, row: number, column: number): void => {
      const thing = by === 0 && dy === 0 ? tile : { kind: tile.kind, x: tile.x + by, y: tile.y + dy };
      const [own, liquid] = isWet ? [layer.rows[row]?.[column], liquidBehind(layer, row, column)] : [];
      if (own && liquid) {
        const behind = { kind: liquid.kind, x: thing.x - own.x + liquid.x, y: thing.y - own.y + liquid.y };
        visit(withNeighbours(layer, behind, row, column));
      }
      visit(withNeighbours(layer, thing, row, column));
    };
    forEachCell(layer, show, shift(view, -by, -dy));
  }
}

export function asInLayer({ opacity, parallax }: Layer, list: DrawList): DrawList {
  if (!parallax && opacity === 1) return list;
  return list.map((item) => ({
    ...item,
    opacity: opacity * (item.opacity ?? 1),
    role: parallax ? "distant" : item.role,
  }));
}

/** From back to front. Ground strips come between the backdrop and the middle, and objects and the player before the front. */
export const planesOf = memoized(
  ({ layers }: Pick<Level, "layers">): Record<"backdrop" | "middle" | "front", Layer[]> => {
    const behind = layers.filter(({ isFront }) => !isFront);
    const count = [...behind, undefined].findIndex((layer) => !layer?.parallax);
    return {
      backdrop: behind.slice(0, count),
      middle: behind.slice(count),
      front: layers.filter(({ isFront }) => isFront),
    };
  },
);

/** Those of `layers`, if they are to be drawn in place of the level's. */
export const planesWith = (level: Level, layers: readonly Layer[] | undefined): ReturnType<typeof planesOf> =>
  planesOf(layers ? { layers } : level);
