// The tiles among what is selected.
import { boundsAt, boundsOverlap, grow, shift, tidy, type Bounds, type Point } from "../../base/geometry";
import type { Layer, Level, Thing } from "../../level/level";
import { boundsOfThing, EVERYWHERE, forEachCell } from "../../level/things";
import { layerAt, thingsOf, type Selection, type TileTarget } from "../selection";
import { snap } from "../snap";
import { boundsOfCell, keyOfCell, type Cell } from "./cells";
import { cellNear, latticeOf } from "./tile-cells";

export function tileTarget(layer: Layer, cell: Cell): TileTarget {
  const { left, bottom } = boundsOfCell(latticeOf(layer), cell);
  return { type: "tiles", layer: layer.index, at: [tidy(left), tidy(bottom)] };
}

export function tilesOnly(selection: Selection): TileTarget[] {
  return selection.filter((target) => target.type === "tiles");
}

export function withoutTiles(selection: Selection): Selection {
  return selection.filter(({ type }) => type !== "tiles");
}

/** The layers that have selected tiles, each with its own. */
export function tilesByLayer(level: Level, selection: Selection): [Layer, TileTarget[]][] {
  const tiles = tilesOnly(selection);
  return level.layers
    .map((layer): [Layer, TileTarget[]] => [layer, tiles.filter((tile) => tile.layer === layer.index)])
    .filter(([, own]) => own.length > 0);
}

/** The tiles that show in `area` and pass `isWanted`, from back to front. Nothing, if there are more than `most`. */
export function tilesIn(
  { layers }: Pick<Level, "layers">,
  area: Bounds = EVERYWHERE,
  isWanted: (tile: Thing, layer: Layer) => boolean = () => true,
  most = Infinity,
): TileTarget[] | undefined {
  const found: [Layer, Cell][] = [];
  for (const layer of layers) {
    const take = (tile: Thing, row: number, column: number): void => {
      if (found.length <= most && boundsOverlap(area, boundsOfThing(tile)) && isWanted(tile, layer))
        found.push([layer, [column, layer.rows.length - 1 - row]]);
    };
    forEachCell(layer, take, area);
  }
  return found.length > most ? undefined : found.map(([layer, cell]) => tileTarget(layer, cell));
}

/** Whether `area` does more than graze a tile. */
export function reachesInto(area: Bounds, tile: Thing, { cell }: Layer): boolean {
  const third = (axis: 0 | 1): number => Math.min(tile.kind.size[axis], cell[axis]) / 3;
  return boundsOverlap(area, grow(boundsOfThing(tile), -third(0), -third(1)));
}

const MOST_CELLS_IN_STRIDE = 64;

/** The least shift, on each axis, that is whole cells on all layers with selected tiles. */
export function strideOf(level: Level, selection: Selection): Point | undefined {
  const layers = tilesByLayer(level, selection).map(([layer]) => layer);
  const along = (axis: 0 | 1): number => {
    const largest = Math.max(...layers.map(({ cell }) => cell[axis]));
    const multiples = Array.from({ length: MOST_CELLS_IN_STRIDE }, (_, index) => (index + 1) * largest);
    return multiples.find((each) => layers.every(({ cell }) => Number.isInteger(tidy(each / cell[axis])))) ?? largest;
  };
  return layers.length > 0 ? [along(0), along(1)] : undefined;
}

/** The shift nearest to `wish` that the selected tiles can follow. */
export function inWholeCells(level: Level, selection: Selection, wish: Point): Point {
  const stride = strideOf(level, selection);
  return stride ? [snap(wish[0], stride[0]), snap(wish[1], stride[1])] : wish;
}

export interface SelectionMarks {
  readonly tinted: readonly Bounds[];
  /** Lines, as bounds without width or without height. */
  readonly rims: readonly Bounds[];
  readonly outlines: readonly Bounds[];
}

const knownMarks = new WeakMap<Selection, SelectionMarks & { readonly level: Level }>();

/** A box around each thing, but one tint and one rim for tiles that touch. `by` is how far a drag holds them away. */
export function selectionMarks(level: Level, selection: Selection, by?: Point): SelectionMarks {
  const known = knownMarks.get(selection);
  const marks = known?.level === level ? known : { level, ...marksOf(level, selection) };
  knownMarks.set(selection, marks);
  const moved = (all: readonly Bounds[]): readonly Bounds[] => (by ? all.map((each) => shift(each, ...by)) : all);
  return { tinted: moved(marks.tinted), rims: moved(marks.rims), outlines: moved(marks.outlines) };
}

function marksOf(level: Level, selection: Selection): SelectionMarks {
  const rims = tilesByLayer(level, selection).flatMap(([layer, tiles]) => rimOf(layer, tiles));
  return {
    tinted: tilesOnly(selection).flatMap((tile) => cellOfTile(level, tile) ?? []),
    rims,
    outlines: thingsOf(level, withoutTiles(selection)).map(boundsOfThing),
  };
}

export function cellOfTile(level: Level, { layer, at }: TileTarget): Bounds | undefined {
  const size = layerAt(level, layer)?.cell;
  return size && boundsAt(...at, ...size);
}

/** The sides that the tiles don't share with each other. */
function rimOf(layer: Layer, tiles: readonly TileTarget[]): Bounds[] {
  const cells = tiles.map(({ at }) => cellNear(layer, at));
  const keys = new Set(cells.map(keyOfCell));
  return cells.flatMap(([column, row]) => {
    const box = boundsOfCell(latticeOf(layer), [column, row]);
    const sides = [
      [column - 1, row, { right: box.left }],
      [column + 1, row, { left: box.right }],
      [column, row - 1, { top: box.bottom }],
      [column, row + 1, { bottom: box.top }],
    ] as const;
    return sides.filter(([x, y]) => !keys.has(keyOfCell([x, y]))).map(([, , side]) => ({ ...box, ...side }));
  });
}
