// Inserting and deleting a span of columns, which moves all that follows.
import { tidy } from "../base/geometry";
import { counted } from "../base/quote";
import type { Operation } from "../json/edit/perform";
import { valueAt } from "../json/values";
import type { Entry, Kind, Layer, Level, Thing } from "../level/level";
import { DEFAULTS } from "../level/schema/defaults";
import { fixedLayers } from "../level/things";
import { boxOf } from "./boxes";
import { type Change, placeChanges, settled, stripChange, writeChanges } from "./coordinates";
import type { Draft, Edit } from "./edit";
import { setFields } from "./fields";
import { remove } from "./remove";
import { START, type Target, targetsOf } from "./selection";
import { kindsOn } from "./tiles/layer-choice";
import { entryOf } from "./tiles/legend";
import { rewriteEntry, withWaypoints } from "./tiles/tile-moves";
import { isFaulty, legendOf } from "./tiles/tile-text";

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
  return counted(tidy(to - from), "column");
}

/** A layer that the span cuts through, and whose cells don't add up to its width. */
export function misfitLayer(level: Level, span: Span): Layer | undefined {
  return fixedLayers(level).find((layer) => {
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
  const layers = fixedLayers(level).map((layer) => changeLayer(draft, layer, change, span));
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
  const stretched = level.objects.flatMap((object) => (isGone(object) ? [] : stretch(draft, object, span, shifted)));
  const operations = [
    ...places,
    ...stretched,
    ...layers.flatMap(({ rows }) => rows),
    ...fixedLayers(level).flatMap((layer) => shiftWaypoints(draft, layer, shifted)),
    ...(remove(draft, gone)?.operations ?? []),
  ];
  const label = `${deletes ? "Delete" : "Insert"} ${countColumns(span)}`;
  return operations.length > 0 ? { label, operations, selection: [] } : undefined;
}

/** What a floor, a roof or a pool is made of. */
function isStretchy({ solid, liquid, angle, outline }: Kind): boolean {
  return (solid || liquid) && angle === 0 && outline.type === "box";
}

/** A plain block or pool that the span's start cuts grows and shrinks as ground does. */
function stretch(draft: Draft, object: Entry, { from }: Span, shifted: (x: number) => number): Operation[] {
  const { index, kind, x } = object;
  const right = tidy(x + kind.size[0]);
  if (!isStretchy(kind) || !["shape", "auto"].includes(kind.look.type) || footOf(object) >= from || right <= from)
    return [];
  return setFields(draft, index, { size: [tidy(shifted(right) - x), kind.size[1]] });
}

function shiftWaypoints(draft: Draft, layer: Layer, shifted: (x: number) => number): Operation[] {
  return [...layer.tiles].flatMap(([character, { kind }]) => {
    if (kind.path.every(([x]) => shifted(x) === x) || !kindsOn(layer).includes(kind) || isFaulty(draft, layer.index))
      return [];
    const entry = withWaypoints(entryOf(legendOf(draft, layer.index)[character]), kind, ([x, y]) => [shifted(x), y]);
    return entry ? rewriteEntry(draft, layer, character, entry) : [];
  });
}

/** Where columns open before `first`, the one whose tile is repeated across them, so that what was joined stays so. */
function bridgingColumn({ rows, cell }: Layer, row: number, first: number): number | undefined {
  const kindAt = (line: number, column: number): Kind | undefined => {
    const kind = rows[line]?.[column]?.kind;
    return kind && isStretchy(kind) && kind.size[0] === cell[0] ? kind : undefined;
  };
  const [left, right] = [kindAt(row, first - 1), kindAt(row, first)];
  if (left?.liquid && rows[row]?.[first]) return first - 1;
  if (right?.liquid && rows[row]?.[first - 1]) return first;
  if (left && right) return first - 1;
  // A thin roof that steps up or down is joined only at a corner.
  const isStep = (line: number): boolean => kindAt(line, first)?.solid === true && !kindAt(line, first - 1);
  return left?.solid && !rows[row]?.[first] && (isStep(row - 1) || isStep(row + 1)) ? first - 1 : undefined;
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
    if (cut + gap === 0 || (tiles.length <= first && (gap === 0 || bridgingColumn(layer, row, first) === undefined)))
      return [];
    const characters = Array.from(String(valueAt(data, path)));
    const filler = characters[bridgingColumn(layer, row, first) ?? -1] ?? " ";
    const [head, tail] = [characters.slice(0, first).join(""), characters.slice(first + cut).join("")];
    return [
      {
        type: "set",
        path,
        value: tail === "" && gap === 0 ? head.replace(/ +$/, "") : head + filler.repeat(gap) + tail,
      },
    ];
  });
  const to = [settled(at[0], at[0] + by), at[1]];
  return { place: { path: ["layers", index, "at"], from: at, to, inherited: DEFAULTS.layer.at }, rows };
}
