import { type Point, tidy } from "../../base/geometry";
import { LIMITS } from "../../base/limits";
import type { Operation } from "../../json/edit/perform";
import { isSameValue } from "../../json/values";
import type { Layer } from "../../level/level";
import { DEFAULTS } from "../../level/schema/defaults";
import type { Prefab } from "../../level/schema/schema";
import type { Draft } from "../edit";
import { rewriteValue } from "../fields";
import type { Cell } from "./cells";
import { Legend } from "./legend";
import { isFaulty, linesOf, writtenLayer } from "./tile-text";

export interface TileChange {
  /** Counted from the layer's `at`. It may lie outside the rows, on any side. */
  readonly cell: Cell;
  /** A brush, or a character of the legend. Without one, the cell is emptied. */
  readonly tile?: Prefab | string;
  /** The character that a brush would like, if it has none yet. */
  readonly wish?: string;
}

/**
 * Touches only the rows that change, adds the legend's missing entries, and grows the rows as far as it must.
 * Gives nothing if the layer is faulty, or would pass a limit.
 */
export function writeTiles(draft: Draft, index: number, changes: readonly TileChange[]): Operation[] | undefined {
  const layer = draft.level.layers[index];
  if (!layer || isFaulty(draft, index)) return undefined;
  const lines = linesOf(draft, index);
  // Rows are added only for what is painted. A layer without rows moves to its first tiles.
  let [left, bottom, top] = lines.length > 0 ? [0, 0, lines.length - 1] : [Infinity, Infinity, -Infinity];
  const widths = new Map<number, number>();
  for (const { cell, tile } of changes) {
    if (!tile) continue;
    const [column, row] = cell;
    [left, bottom, top] = [Math.min(left, column), Math.min(bottom, row), Math.max(top, row)];
    widths.set(row, Math.max(widths.get(row) ?? -Infinity, column + 1));
  }
  if (top < bottom) return [];
  const at: Point = [movedBy(layer, 0, left), movedBy(layer, 1, bottom)];
  const lineAt = (row: number): string => lines[lines.length - 1 - row] ?? "";
  let room = LIMITS.cells - cellsIn(draft) - (top - bottom) + lines.length * Math.min(left, 0);
  for (const [row, width] of widths) room -= Math.max(0, width - (lineAt(row) ? lineAt(row).length : left));
  if (room < 0 || at.some((coordinate) => Math.abs(coordinate) > LIMITS.coordinate)) return undefined;

  const legend = new Legend(draft, index, layer.cell);
  const indented = (row: number): string => lineAt(row) && " ".repeat(-left) + lineAt(row);
  const touched = new Map<number, (string | undefined)[]>();
  for (const { cell, tile, wish } of changes) {
    const [column, row] = [cell[0] - left, cell[1]];
    const characters = touched.get(row) ?? Array.from(indented(row));
    if (!tile && (characters[column] ?? " ") === " ") continue;
    characters[column] = typeof tile === "object" ? legend.characterOf(tile, wish) : (tile ?? " ");
    touched.set(row, characters);
  }
  const written = (row: number): string => {
    const characters = touched.get(row);
    if (!characters) return indented(row);
    const line = Array.from(characters, (character) => character ?? " ").join("");
    // Rows that their author padded to one length stay so.
    return lineAt(row).endsWith(" ") ? line : line.slice(0, line.split("").findLastIndex((each) => each !== " ") + 1);
  };
  const rows = Array.from({ length: top - bottom + 1 }, (_, fromTop) => written(top - fromTop));
  return [
    ...moveLayer(draft, layer, at),
    ...legend.operations(changes.length > 1),
    ...writeRows(index, lines, rows, top + 1 - lines.length),
  ];
}

function movedBy({ at, cell }: Layer, axis: 0 | 1, cells: number): number {
  return cells === 0 ? at[axis] : tidy(at[axis] + cells * cell[axis]);
}

function cellsIn(draft: Draft): number {
  return draft.level.layers.flatMap(({ index }) => linesOf(draft, index)).reduce((sum, line) => sum + line.length, 0);
}

function moveLayer(draft: Draft, { index, at }: Layer, to: Point): Operation[] {
  const path = ["layers", index, "at"];
  if (isSameValue(to, at)) return [];
  return rewriteValue(path, writtenLayer(draft, index).at, isSameValue(to, DEFAULTS.layer.at) ? undefined : to);
}

/** `above` of the rows are new at the top. */
function writeRows(index: number, before: readonly string[], rows: readonly string[], above: number): Operation[] {
  const path = ["layers", index, "rows"];
  if (before.length === 0) return [{ type: "set", path, value: rows }];
  return rows.flatMap((value, row): Operation[] => {
    const old = before[row - above];
    return value === old ? [] : [{ type: old === undefined ? "insert" : "set", path: [...path, row], value }];
  });
}
