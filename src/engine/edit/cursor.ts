// What the text's cursor is on.
import { getLocation } from "jsonc-parser";
import { boundsAt, type Bounds } from "../base/geometry";
import type { ScannedList } from "../json/scanner";
import type { Level } from "../level/level";
import { boundsOfThing } from "../level/things";
import { ownerOf, thingsOf, type Selection } from "./selection";

export interface Subject {
  readonly selection: Selection;
  /** Of the selected thing, or of the cell whose character the cursor is before. */
  readonly place?: Bounds;
}

/** With `objects`, a cursor among them is found without a walk through all that come before it. */
export function subjectAt(text: string, offset: number, level: Level, objects?: ScannedList): Subject {
  const entry = objects && entryHolding(objects, offset);
  const { path, previousNode } = entry === undefined ? getLocation(text, offset) : { path: ["objects", entry] };
  const [field, index, part, row] = path;
  const layer = field === "layers" && typeof index === "number" ? level.layers[index] : undefined;
  if (layer && part === "rows" && typeof row === "number" && previousNode) {
    const { at, cell, rows } = layer;
    const column = Array.from(text.slice(previousNode.offset + 1, offset).replace(/\\./g, " ")).length;
    return {
      selection: [],
      place: boundsAt(at[0] + column * cell[0], at[1] + (rows.length - 1 - row) * cell[1], ...cell),
    };
  }
  const selection = ownerOf(path);
  const [thing] = thingsOf(level, selection);
  return { selection: thing ? selection : [], place: thing && boundsOfThing(thing) };
}

function entryHolding({ bounds }: ScannedList, offset: number): number | undefined {
  const next = bounds.findIndex((bound) => bound > offset);
  return next % 2 === 1 ? (next - 1) / 2 : undefined;
}
