// Inserting and deleting a span of columns, which moves all that follows.
import type { Layer, Level, Thing } from "../level/level";
import { DEFAULTS } from "../level/schema";
import type { Operation } from "../text/operations";
import { boxOf } from "./boxes";
import { placeChanges, settled, stripChange, writeChanges, type Change } from "./coordinates";
import type { Draft, Edit } from "./edit";
import { valueAt } from "./fields";
import { remove } from "./remove";
import { START, targetsOf, type Target } from "./selection";
import { tidy } from "./snap";

export interface Span {
  readonly from: number;
  readonly to: number;
}

export type ColumnChange = "insert" | "delete";

/** A thing belongs to the column that it begins in. This is the x that decides it. */
function footOf(thing: Thing): number {
  const { left, right } = boxOf(thing);
  return tidy(left + Math.min(right - left, 1) / 2);
}

export function beginsIn(thing: Thing, { from, to }: Span): boolean {
  const foot = footOf(thing);
  return foot >= from && foot < to;
}

export function countColumns({ from, to }: Span): string {
  return to - from === 1 ? "1 column" : `${tidy(to - from)} columns`;
}

/** A layer that the span cuts through, and whose cells don't add up to its width. */
export function misfitLayer({ layers }: Level, span: Span): Layer | undefined {
  return layers.find((layer) => {
    const first = columnAt(layer, span.from);
    const isCut = first > 0 && layer.rows.some((row) => row.length > first);
    return isCut && !Number.isInteger(tidy((span.to - span.from) / layer.cell[0]));
  });
}

export function changeColumns(draft: Draft, change: ColumnChange, span: Span): Edit | undefined {
  const { level } = draft;
  const { from, to } = span;
  if (to <= from || misfitLayer(level, span)) return undefined;
  const deletes = change === "delete";
  const shifted = (x: number, foot = x): number => {
    if (foot < from) return x;
    if (!deletes) return x + to - from;
    return foot < to ? from : x - (to - from);
  };
  const isGone = (thing: Thing): boolean => deletes && beginsIn(thing, span);
  const isStripGone = ({ x, kind }: Thing): boolean => deletes && x >= from && tidy(x + kind.size[0]) <= to;
  const carried = (target: Target, thing: Thing): Change[] => {
    const reach = footOf(thing) - thing.x;
    return placeChanges(draft, target, ([x, y]) => [shifted(x, tidy(x + reach)), y]);
  };
  const layers = level.layers.map((layer) => changeLayer(draft, layer, change, span));
  const places = writeChanges(draft, [
    ...carried(START, level.player),
    ...level.ground
      .filter((strip) => !isStripGone(strip))
      .flatMap(({ index }) => [
        stripChange(draft, index, "from", shifted),
        stripChange(draft, index, "to", (x) => (x === from ? x : shifted(x))),
      ]),
    ...level.objects.flatMap((object) =>
      isGone(object) ? [] : carried({ type: "objects", index: object.index }, object),
    ),
    ...layers.map(({ place }) => place),
  ]);
  if (!places) return undefined;
  const gone = [
    ...targetsOf("ground", level.ground.filter(isStripGone)),
    ...targetsOf("objects", level.objects.filter(isGone)),
  ];
  const operations = [...places, ...layers.flatMap(({ rows }) => rows), ...(remove(draft, gone)?.operations ?? [])];
  const label = `${deletes ? "Delete" : "Insert"} ${countColumns(span)}`;
  return operations.length > 0 ? { label, operations, selection: [] } : undefined;
}

/** The first of the layer's columns that belongs at `x` or after it. */
function columnAt({ at, cell }: Layer, x: number): number {
  return Math.max(0, Math.ceil(tidy((x - at[0] - Math.min(cell[0], 1) / 2) / cell[0])));
}

function changeLayer(
  { data }: Draft,
  layer: Layer,
  change: ColumnChange,
  span: Span,
): { place: Change; rows: Operation[] } {
  const { index, at, cell } = layer;
  const width = span.to - span.from;
  const first = columnAt(layer, span.from);
  const cut = change === "delete" ? columnAt(layer, span.to) - first : 0;
  const gap = change === "insert" && first > 0 ? Math.round(width / cell[0]) : 0;
  // A layer that begins after the span's start moves as a whole, which changes one number and not each row.
  const by = first > 0 ? 0 : change === "insert" ? width : cut * cell[0] - width;
  const rows = layer.rows.flatMap((tiles, row): Operation[] => {
    const path = ["layers", index, "rows", row];
    if (cut + gap === 0 || tiles.length <= first) return [];
    const characters = Array.from(String(valueAt(data, path)));
    const [head, tail] = [characters.slice(0, first).join(""), characters.slice(first + cut).join("")];
    return [{ type: "set", path, value: tail === "" ? head.replace(/ +$/, "") : head + " ".repeat(gap) + tail }];
  });
  const to = [settled(at[0], at[0] + by), at[1]];
  return { place: { path: ["layers", index, "at"], from: at, to, inherited: DEFAULTS.layer.at }, rows };
}
