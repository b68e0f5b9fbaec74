import { boundsOverlap, grow, tidy, type Point, shift, union } from "../../base/geometry";
import type { Kind, Layer, Level, Thing } from "../../level/level";
import type { Prefab } from "../../level/schema/schema";
import { boundsOfThing, entriesIn } from "../../level/things";
import { boxOf } from "../boxes";
import { kindOfBrush, nameOfBrush } from "../brush";
import type { Draft, Edit } from "../edit";
import { type Among, banksOf, type Painting, type Surface } from "../surface";
import { boundsOfCell, cellAt, rectangleOfCells, type Cell, type Lattice } from "./cells";
import { kindsOn, type NewLayer } from "./layer-choice";
import { nameOfLayer, withNewLayer } from "./layer-edits";
import { ghostsOf, layerWith, type Placed } from "./outcome";
import { cellNear, latticeOf, placedIn, tileAt } from "./tile-cells";
import { tilesIn } from "./tile-selection";
import { writeTiles } from "./write-tiles";

/** Without a brush, it erases. */
export function paintTiles(draft: Draft, index: number, cells: readonly Cell[], brush?: Prefab): Edit | undefined {
  const changes = cells.map((cell) => ({ cell, tile: brush }));
  const operations = writeTiles(draft, index, changes);
  if (!operations?.length) return undefined;
  const verb = brush ? `Paint ${nameOfBrush(brush)}` : "Erase";
  return { label: `${verb} on ${nameOfLayer(draft.level, index)}`, operations, selection: [] };
}

/**
 * A brush that is larger than a cell is laid side by side, from the one around `start`. The ground that is `shown`
 * stops a fill of empty cells.
 */
export function tileSurface(shown: Level, layer: Layer, brush: Prefab, start: Point, sample?: Kind): Surface {
  const { cell: size } = layer;
  const kind = kindOfBrush(shown, brush, size, sample);
  const fresh = { kind, x: kind.flipX ? size[0] - kind.size[0] : 0, y: kind.flipY ? size[1] - kind.size[1] : 0 };
  const { span, anchor } = footprintOf(fresh, size);
  const isLarge = span[0] * span[1] > 1;
  const around = (axis: 0 | 1): number => start[axis] - ((span[axis] - 1) * size[axis]) / 2;
  const first: Cell = isLarge ? cellAt(latticeOf(layer), [around(0), around(1)]) : [0, 0];
  const { left, bottom } = boundsOfCell(latticeOf(layer), first);
  const slots: Lattice = { origin: [left, bottom], size: [span[0] * size[0], span[1] * size[1]] };
  const within = ([column, row]: Cell, [across, up]: Cell): Cell => [
    first[0] + column * span[0] + across,
    first[1] + row * span[1] + up,
  ];
  const overlapsTwin = (cell: Cell): boolean => {
    const placed = placedIn(layer, cell, fresh);
    const box = boxOf(placed);
    const isTwin = (tile: Thing): boolean =>
      tile.kind.prefab === kind.prefab &&
      (tile.x !== placed.x || tile.y !== placed.y) &&
      boundsOverlap(box, boxOf(tile));
    return !tilesIn({ layers: [layer] }, box, isTwin, 0);
  };
  return {
    ...slots,
    contentOf(slot) {
      const cells = rectangleOfCells(within(slot, [0, 0]), within(slot, [span[0] - 1, span[1] - 1]));
      return cells.map((cell) => contentOf(shown, layer, cell)).find(Boolean) ?? false;
    },
    holdsBack: banksOf(shown, slots, kind),
    paint(painted) {
      const cells = painted.map((slot) => within(slot, anchor)).filter((cell) => !isLarge || !overlapsTwin(cell));
      const tiles = cells.map((cell) => ({ cell, tile: fresh }));
      return paintingOf(layer, tiles, (draft) => paintTiles(draft, layer.index, cells, brush));
    },
  };
}

/** The layer is made by the first edit that paints on it. */
export function newTileSurface(draft: Draft, wish: NewLayer, surfaceOf: (layer: Layer) => Surface): Surface {
  const surface = surfaceOf(withNewLayer(draft, wish).layer);
  return {
    ...surface,
    paint(cells) {
      const painting = surface.paint(cells);
      const gesture = (now: Draft): Edit | undefined => {
        const made = withNewLayer(now, wish);
        const edit = painting.gesture(made.draft);
        return edit && { ...edit, operations: [made.insertion(edit.operations)] };
      };
      return { ...painting, gesture };
    },
  };
}

/** A tile that is larger than its cell is erased from any empty cell that it shows in. */
export function tileEraser(shown: Level, layer: Layer): Surface {
  const lattice = latticeOf(layer);
  const hasLarge = kindsOn(layer).some(({ size }) => size[0] > layer.cell[0] || size[1] > layer.cell[1]);
  const showingIn = (cell: Cell): Cell[] => {
    if (!hasLarge || tileAt(layer, cell)) return [cell];
    const middle = grow(boundsOfCell(lattice, cell), -layer.cell[0] / 3, -layer.cell[1] / 3);
    return (tilesIn({ layers: [layer] }, middle) ?? []).map(({ at }) => cellNear(layer, at));
  };
  return {
    ...lattice,
    contentOf: (cell) => contentOf(shown, layer, cell),
    paint(painted) {
      const cells = painted.flatMap(showingIn);
      const tiles = cells.map((cell) => ({ cell }));
      return paintingOf(layer, tiles, (draft) => paintTiles(draft, layer.index, cells));
    },
  };
}

/** Tells some tiles from all other things. A tile is made anew each time that it is found. */
export function amongTiles(tiles: readonly Thing[]): Among | undefined {
  const placeOf = ({ x, y }: Thing): string => `${x} ${y}`;
  const kinds = new Map<string, Kind[]>();
  for (const tile of tiles) kinds.set(placeOf(tile), [...(kinds.get(placeOf(tile)) ?? []), tile.kind]);
  if (kinds.size === 0) return undefined;
  const area = tiles.map(({ kind, x, y }) => shift(kind.reach, x, y)).reduce(union);
  const has = (thing: Thing): boolean =>
    !("index" in thing) && (kinds.get(placeOf(thing))?.includes(thing.kind) ?? false);
  return Object.assign(has, { area });
}

export function paintingOf(layer: Layer, tiles: readonly Placed[], gesture: Painting["gesture"]): Painting {
  const hasAuto = [...layer.tiles.values(), tiles[0]?.tile].some((tile) => tile?.kind.look.type === "auto");
  return {
    added: ghostsOf(layer, tiles),
    removes: amongTiles(tiles.flatMap(({ cell }) => tileAt(layer, cell) ?? [])),
    outcome: hasAuto ? () => layerWith(layer, tiles) : undefined,
    gesture,
  };
}

/** The tile's kind, or else whether ground is there. */
export function contentOf({ ground }: Level, layer: Layer, cell: Cell): Kind | boolean {
  const area = boundsOfCell(latticeOf(layer), cell);
  return (
    tileAt(layer, cell)?.kind ?? entriesIn(ground, area).some((strip) => boundsOverlap(area, boundsOfThing(strip)))
  );
}

/** How many cells a tile takes, and which of them holds its character. One that fits a cell upright takes just that. */
function footprintOf(tile: Thing, cell: Point): { span: Cell; anchor: Cell } {
  const { size, angle } = tile.kind;
  if (size[0] <= cell[0] && size[1] <= cell[1]) return { span: [1, 1], anchor: [0, 0] };
  const { left, bottom, right, top } = boxOf(angle % 90 === 0 ? tile : { ...tile, kind: { ...tile.kind, angle: 0 } });
  const along = (axis: 0 | 1, low: number, high: number): [span: number, anchor: number] => {
    const span = Math.max(1, Math.ceil(tidy((high - low) / cell[axis])));
    return [span, span === 1 ? 0 : -Math.floor(tidy(low / cell[axis]))];
  };
  const [across, up] = [along(0, left, right), along(1, bottom, top)];
  return { span: [across[0], up[0]], anchor: [across[1], up[1]] };
}
