// What the text's cursor is on.
import { boundsAt, type Bounds } from "../base/geometry";
import type { JsonDocument } from "../json/document";
import type { Level } from "../level/level";
import { boundsOfThing } from "../level/things";
import { ownerOf, thingsOf, type Selection } from "./selection";

export interface Subject {
  readonly selection: Selection;
  /** Of the selected thing, or of the cell whose character the cursor is before. */
  readonly place?: Bounds;
}

export function subjectAt(json: JsonDocument, offset: number, level: Level): Subject {
  const { path, node } = json.locationAt(offset);
  const [field, index, part, row] = path;
  const layer = field === "layers" && typeof index === "number" ? level.layers[index] : undefined;
  if (layer && part === "rows" && typeof row === "number" && node) {
    const { at, cell, rows } = layer;
    const column = Array.from(json.text.slice(node.offset + 1, offset).replace(/\\./g, " ")).length;
    return {
      selection: [],
      place: boundsAt(at[0] + column * cell[0], at[1] + (rows.length - 1 - row) * cell[1], ...cell),
    };
  }
  const selection = ownerOf(path);
  const [thing] = thingsOf(level, selection);
  return { selection: thing ? selection : [], place: thing && boundsOfThing(thing) };
}
