// A rectangle of swatches in the hand, and how it is laid over cells.
import { cached } from "../../base/cache";
import type { Point } from "../../base/geometry";
import { applyOperations } from "../../json/edit/operations";
import type { Layer, Level, Thing } from "../../level/level";
import type { Prefab } from "../../level/schema/schema";
import { flipBrush, kindOfBrush, type SheetLook, turnBrush } from "../brush";
import { combined, type Draft, type Edit } from "../edit";
import { objectSurface } from "../objects/object-surface";
import type { Grid } from "../snap";
import { banksOf, type Painting, type Surface } from "../surface";
import { boundsOfCell, type Cell, cellAt, type Lattice, MOST_CELLS } from "../tiles/cells";
import { nameOfLayer } from "../tiles/layer-edits";
import { latticeOf } from "../tiles/tile-cells";
import { contentOf, paintingOf } from "../tiles/tile-surface";
import { writeTiles } from "../tiles/write-tiles";
import type { Swatch, Swatches } from "./swatches";

/** From top to bottom. A gap leaves its cell as it is. */
type Rows<Item> = readonly (readonly (Item | undefined)[])[];

/** Looks, as they have been flipped and turned. */
export interface Piece {
  readonly looks: Rows<SheetLook>;
  readonly pose: Pick<Prefab, "flip" | "angle">;
}

export interface Pattern {
  readonly brushes: Rows<Prefab>;
  /** The character that its brush would like. */
  readonly wish?: string;
}

export const firstOf = <Item>(rows: Rows<Item>): Item | undefined => rows.flat().find((item) => item !== undefined);

/** Each look with what it plays as now. */
export function patternOf({ looks, pose }: Piece, swatches: Swatches): Pattern {
  const brushOf = ({ fields, look }: Swatch): Prefab => ({ ...fields, ...pose, look });
  const first = firstOf(looks);
  return {
    brushes: looks.map((row) => row.map((look) => look && brushOf(swatches.of(look)))),
    wish: first && swatches.of(first).character,
  };
}

/** An auto-tile has a tile for each way round already. */
const isFixedUpright = ({ looks }: Piece): boolean => firstOf(looks)?.type === "auto";

export function flipPiece(level: Level, piece: Piece, axis: "x" | "y"): Piece {
  if (isFixedUpright(piece)) return piece;
  const looks = axis === "x" ? piece.looks.map((row) => row.toReversed()) : piece.looks.toReversed();
  return { looks, pose: flipBrush(level, piece.pose, axis) };
}

/** Counter-clockwise. Several tiles turn only by quarters. */
export function turnPiece(level: Level, piece: Piece, degrees: number): Piece {
  if (isFixedUpright(piece) || (degrees % 90 !== 0 && piece.looks.flat().length > 1)) return piece;
  let { looks } = piece;
  for (let quarters = degrees % 90 === 0 ? (degrees / 90) & 3 : 0; quarters > 0; quarters--) {
    const rows = looks;
    looks = (rows[0] ?? []).map((_, column) => rows.map((row) => row[column])).reverse();
  }
  return { looks, pose: turnBrush(level, piece.pose, degrees) };
}

/** "whole" lays the pattern side by side along a stroke, and "repeating" cuts it to the cells of an area. */
export type Laying = "whole" | "repeating";

interface Laid {
  readonly cell: Cell;
  readonly brush: Prefab;
}

type Ground = Omit<Surface, "paint"> & { paint(laid: readonly Laid[]): Painting };

function surfaceOf(ground: Ground, { brushes }: Pattern, laying: Laying, start: Point): Surface {
  const [width, height] = [brushes[0]?.length ?? 1, brushes.length];
  const from = (left: number, top: number, cell: Cell): Laid[] => {
    const brush = brushes[(top - cell[1]) % height]?.[(cell[0] - left) % width];
    return brush ? [{ cell, brush }] : [];
  };
  if (laying === "repeating") {
    const paint = (cells: readonly Cell[]): Painting => {
      const left = cells.reduce((least, [column]) => Math.min(least, column), Infinity);
      const top = cells.reduce((most, [, row]) => Math.max(most, row), -Infinity);
      return ground.paint(cells.flatMap((cell) => from(left, top, cell)));
    };
    return { ...ground, paint };
  }
  const { size } = ground;
  const first = cellAt(ground, [start[0] - ((width - 1) * size[0]) / 2, start[1] - ((height - 1) * size[1]) / 2]);
  const { left, bottom } = boundsOfCell(ground, first);
  const slots: Lattice = { origin: [left, bottom], size: [width * size[0], height * size[1]] };
  const laidIn = ([across, up]: Cell): Laid[] => {
    const [column, top] = [first[0] + across * width, first[1] + (up + 1) * height - 1];
    return brushes.flatMap((row, down) => row.flatMap((_, right) => from(column, top, [column + right, top - down])));
  };
  return {
    ...slots,
    contentOf: ([across, up]) => ground.contentOf([first[0] + across * width, first[1] + up * height]),
    paint: (cells) => ground.paint(cells.length * width * height > MOST_CELLS ? [] : cells.flatMap(laidIn)),
  };
}

/** Each brush fills one cell of the layer. */
export function patternOnLayer(shown: Level, layer: Layer, pattern: Pattern, laying: Laying, start: Point): Surface {
  const [lattice, tiles] = [latticeOf(layer), new Map<Prefab, { entry: Prefab; tile: Thing }>()];
  const fitted = (brush: Prefab): { entry: Prefab; tile: Thing } =>
    cached(tiles, brush, () => {
      const entry: Prefab = { ...brush, size: [...layer.cell] };
      return { entry, tile: { kind: kindOfBrush(shown, entry), x: 0, y: 0 } };
    });
  const first = firstOf(pattern.brushes);
  const paint = (laid: readonly Laid[]): Painting => {
    const gesture = (draft: Draft): Edit | undefined => {
      const changes = laid.map(({ cell, brush }) => ({ cell, tile: fitted(brush).entry, wish: pattern.wish }));
      const operations = writeTiles(draft, layer.index, changes);
      const label = `Paint ${laid.length === 1 ? "a tile" : "tiles"} on ${nameOfLayer(draft.level, layer.index)}`;
      return operations?.length ? { label, operations, selection: [] } : undefined;
    };
    return paintingOf(
      layer,
      laid.map(({ cell, brush }) => ({ cell, tile: fitted(brush).tile })),
      gesture,
    );
  };
  const holdsBack = banksOf(shown, lattice, first && fitted(first).tile.kind);
  const ground = { ...lattice, contentOf: (cell: Cell) => contentOf(shown, layer, cell), holdsBack, paint };
  return surfaceOf(ground, pattern, laying, start);
}

/** Each brush is one object of this `size`. */
export function patternOfObjects(
  shown: Level,
  grid: Grid,
  size: Point,
  pattern: Pattern,
  laying: Laying,
  start: Point,
): Surface {
  const surfaceFor = (brush: Prefab): Surface => objectSurface(shown, grid, start, { ...brush, size: [...size] });
  const lead = surfaceFor(firstOf(pattern.brushes) ?? {});
  if (pattern.brushes.flat().length === 1) return lead;
  const paint = (laid: readonly Laid[]): Painting => {
    const cellsByBrush = new Map<Prefab, Cell[]>();
    for (const { cell, brush } of laid) cached(cellsByBrush, brush, () => []).push(cell);
    const paintings = [...cellsByBrush].map(([brush, cells]) => surfaceFor(brush).paint(cells));
    const gesture = (draft: Draft): Edit | undefined => {
      let { data } = draft;
      const parts = paintings.flatMap((painting) => {
        const part = painting.gesture({ ...draft, data });
        data = applyOperations(data, part?.operations ?? []);
        return part ?? [];
      });
      const all = parts.length > 0 ? combined(parts) : undefined;
      return all && { ...all, label: `Place ${all.selection.length} tiles` };
    };
    return { added: paintings.flatMap(({ added }) => added), gesture };
  };
  return surfaceOf({ ...lead, paint }, pattern, laying, start);
}
