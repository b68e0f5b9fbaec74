import { type Bounds, grow, overlaps } from "../base/geometry";
import type { Kind, Layer, Level, Thing } from "../level/level";
import { forEachIn } from "../level/things";
import type { Draft, Edit } from "./edit";
import { boundsOfCell, type Cell, cellAt, floodOfCells, type Lattice, poolOfCells } from "./tiles/cells";

/** Tells some things from all others. If it has an `area`, they all lie within that. */
export type Among = ((thing: Thing) => boolean) & { readonly area?: Bounds };

/** What a gesture over some cells would do. */
export interface Painting {
  readonly added: readonly Thing[];
  /** Tells the things that it takes away, if there are any. */
  readonly removes?: Among;
  /** Where neighbours change too: the layer as it would be. */
  readonly outcome?: () => Layer | undefined;
  readonly gesture: (draft: Draft) => Edit | undefined;
}

/** The objects or a tile layer, as cells to paint on with one brush, or to erase. */
export interface Surface extends Lattice {
  /** Equal for the cells that one fill may cover. */
  contentOf(cell: Cell): unknown;
  /** Only with a liquid for a brush: whether something solid is in a cell. */
  readonly holdsBack?: (cell: Cell) => boolean;
  /** A fill `replaces` what its cells hold. */
  paint(cells: readonly Cell[], replaces?: boolean): Painting;
}

/** A surface's `holdsBack`, for a brush of this kind. Solids count on every layer. */
export function banksOf(shown: Level, lattice: Lattice, brush: Kind | undefined): Surface["holdsBack"] {
  if (!brush?.liquid) return undefined;
  return (cell) => {
    const middle = grow(boundsOfCell(lattice, cell), -lattice.size[0] / 4, -lattice.size[1] / 4);
    const isBank = ({ kind, x, y }: Thing): boolean => kind.solid && overlaps(middle, kind.collider, x, y);
    let isHeld = false;
    forEachIn(shown, middle, (thing) => (isHeld ||= isBank(thing)));
    return isHeld;
  };
}

/** The cells that a fill from `start` covers. */
export function fillFrom(surface: Surface, start: Cell, level: Bounds, view: Bounds): Cell[] {
  const rangeOf = (area: Bounds): Bounds => {
    const inset = 1e-6;
    const [left, bottom] = cellAt(surface, [area.left + inset, area.bottom + inset]);
    const [right, top] = cellAt(surface, [area.right - inset, area.top - inset]);
    return { left, bottom, right, top };
  };
  const { holdsBack } = surface;
  if (!holdsBack) return floodOfCells(start, (cell) => surface.contentOf(cell), rangeOf(level), rangeOf(view));
  const content = surface.contentOf(start);
  const isAlike = (cell: Cell): boolean => surface.contentOf(cell) === content;
  // Poured into the open, it flows past a web or a plant, and leaves that as it is.
  const admits = content === false && !holdsBack(start) ? (cell: Cell): boolean => !holdsBack(cell) : isAlike;
  return poolOfCells(start, admits, rangeOf(level), rangeOf(view)).filter(isAlike);
}
