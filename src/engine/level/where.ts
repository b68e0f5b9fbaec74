// Where in the file a thing of the level is written.
import { type Bounds, overlaps } from "../base/geometry";
import type { Spot } from "../json/ranges";
import type { Level, Thing } from "./level";
import { colliderBounds, entriesIn, fixedLayers, forEachCell } from "./things";

export interface Located {
  readonly thing: Thing;
  readonly spot: Spot;
  /** Such as "spike" or "ground". */
  readonly noun: string;
}

/** The last in the file of the things that overlap `area` and pass `test`. */
export function findIn(level: Level, area: Bounds, test: (thing: Thing) => boolean): Located | undefined {
  let found: Located | undefined;
  const note = (thing: Thing, spot: Spot, noun: string): void => {
    if (!test(thing) || !overlaps(area, thing.kind.collider, thing.x, thing.y)) return;
    found = { thing, spot, noun: thing.kind.prefab ?? noun };
  };
  for (const strip of entriesIn(level.ground, area)) note(strip, { path: ["ground", strip.index] }, "ground");
  for (const layer of fixedLayers(level)) {
    const rows = ["layers", layer.index, "rows"];
    forEachCell(layer, (tile, row, column) => note(tile, { path: [...rows, row], part: column }, "tile"), area);
  }
  for (const object of entriesIn(level.objects, area)) note(object, { path: ["objects", object.index] }, "object");
  return found;
}

export function whereIs(level: Level, thing: Thing): Located | undefined {
  return findIn(
    level,
    colliderBounds(thing),
    ({ kind, x, y }) => kind === thing.kind && x === thing.x && y === thing.y,
  );
}
