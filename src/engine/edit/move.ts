import type { Point } from "../geometry";
import type { Level } from "../level/level";
import { applyOperations, type Operation } from "../text/operations";
import type { Beats } from "../runner/pace";
import { boxAround, cellsAround } from "./boxes";
import { placeChanges, writeChanges } from "./coordinates";
import type { Draft, Edit } from "./edit";
import { valueAt } from "./fields";
import { clampSelection, nameOf, thingsOf, type ListName, type Selection, type Target } from "./selection";
import { gridOf, tidy } from "./snap";

export type Entries = Readonly<Record<ListName, readonly unknown[]>>;

const LISTS = ["ground", "objects"] as const;

export function move(draft: Draft, targets: Selection, by: Point): Edit | undefined {
  const selection = clampSelection(draft.level, targets);
  const operations = shifting(draft, selection, by);
  return operations?.length ? { label: `Move ${nameOf(draft.level, selection)}`, operations, selection } : undefined;
}

/** How far some steps of the arrow keys go. With `beats`, a step sideways ends on the next share of a beat. */
export function nudgeShift(
  level: Level,
  selection: Selection,
  [across, up]: Point,
  step: number,
  beats?: Beats,
): Point {
  if (!beats || across === 0) return [across * step, up * step];
  const { left } = boxAround(thingsOf(level, selection));
  const line = gridOf(step, beats).nearest(0, left);
  const steps = tidy(line - left) * across > 0 ? across - Math.sign(across) : across;
  return [gridOf(step, beats).nearest(0, beats.xAt(beats.beatAt(line) + steps * step)) - left, up * step];
}

/** The copies are selected. The start is not copied, as a level has one. */
export function duplicate(draft: Draft, targets: Selection, by: Point): Edit | undefined {
  const originals = entriesOnly(draft.level, targets);
  const copies = (by[0] !== 0 || by[1] !== 0) && originals.length > 0 && copiesOf(draft, originals, by);
  return copies ? { label: `Duplicate ${nameOf(draft.level, originals)}`, ...append(draft, copies) } : undefined;
}

/** The shift that puts a copy just after the selection, so that repeating it makes a row. */
export function besideShift(level: Level, selection: Selection, step: number): Point {
  const { left, right } = cellsAround(boxAround(thingsOf(level, entriesOnly(level, selection))), step);
  return [right - left, 0];
}

export function entriesOnly(level: Level, selection: Selection): Extract<Target, { index: number }>[] {
  return clampSelection(level, selection).filter((target) => target.type !== "start");
}

/** The entries as they would be written after a move, in the file's order. Nothing, if one would pass the limit. */
export function copiesOf(draft: Draft, selection: Selection, by: Point): Entries | undefined {
  const targets = entriesOnly(draft.level, selection).sort((a, b) => a.index - b.index);
  const operations = shifting(draft, targets, by);
  if (!operations) return undefined;
  const data = applyOperations(draft.data, operations);
  const copies = (list: ListName): unknown[] =>
    targets.filter(({ type }) => type === list).map(({ index }) => valueAt(data, [list, index]));
  return { ground: copies("ground"), objects: copies("objects") };
}

/** Adds entries at the ends of their lists, and selects them. */
export function append({ data }: Draft, entries: Entries): Omit<Edit, "label"> {
  const added = LISTS.flatMap((type) => {
    const list = data[type];
    const first = Array.isArray(list) ? list.length : 0;
    return entries[type].map((value, offset) => ({ type, index: first + offset, value }));
  });
  return {
    operations: added.map(({ type, index, value }) => ({ type: "insert", path: [type, index], value })),
    selection: added.map(({ type, index }) => ({ type, index })),
  };
}

function shifting(draft: Draft, selection: Selection, by: Point): Operation[] | undefined {
  const carry = ([x, y]: Point): Point => [x + by[0], y + by[1]];
  return writeChanges(
    draft,
    selection.flatMap((target) => placeChanges(draft, target, carry)),
  );
}
