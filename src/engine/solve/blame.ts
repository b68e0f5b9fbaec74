// The thing that ended a run.
import { grow, overlaps, shift, type Bounds } from "../geometry";
import { does } from "../level/effects";
import type { Level, Thing } from "../level/level";
import type { Spot } from "../level/locate";
import { entriesIn, forEachCell } from "../level/things";
import { boxOf } from "../physics/body";
import { GRAZE } from "../physics/world";
import { TUNING, type Runner } from "../runner/runner";

export interface Located {
  readonly thing: Thing;
  readonly spot: Spot;
  /** Such as "spike" or "ground". */
  readonly noun: string;
}

export interface Culprit extends Located {
  /** The run left it and fell out of the level, and did not run into it. */
  readonly isLedge: boolean;
}

/** How far ahead of a dead player the wall may be: one that a slope leads up to stops it a stride early. */
const WALL_REACHES = [0.01, 0.3];

/** The last in the file of the things that overlap `area` and pass `test`. */
export function locateIn(level: Level, area: Bounds, test: (thing: Thing) => boolean): Located | undefined {
  let found: Located | undefined;
  const note = (thing: Thing, spot: Spot, noun: string): void => {
    if (!test(thing) || !overlaps(area, thing.kind.collider, thing.x, thing.y)) return;
    found = { thing, spot, noun: thing.kind.prefab ?? noun };
  };
  for (const strip of entriesIn(level.ground, area)) note(strip, { path: ["ground", strip.index] }, "ground");
  for (const layer of level.layers) {
    const rows = ["layers", layer.index, "rows"];
    forEachCell(layer, (tile, row, column) => note(tile, { path: [...rows, row], part: column }, "tile"), area);
  }
  for (const object of entriesIn(level.objects, area)) note(object, { path: ["objects", object.index] }, "object");
  return found;
}

/** `states` are the last of a run that died, in order. */
export function culpritOf(level: Level, states: readonly Runner[]): Culprit | undefined {
  const last = states.at(-1);
  if (!last) return undefined;
  const box = boxOf(last);
  let hit = locateIn(level, box, ({ kind }) => !kind.solid && does(kind, "kill"));
  for (const reach of WALL_REACHES) {
    hit ??= locateIn(level, { ...grow(box, -2 * GRAZE), right: box.right + reach }, isSolid);
  }
  if (hit) return { ...hit, isLedge: false };
  for (const state of states.toReversed()) {
    const underfoot = shift(boxOf(state), 0, state.gravity * TUNING.groundProbe);
    const ledge = state.grounded
      ? locateIn(level, grow(underfoot, state.width / 2, 0), isSolid)
      : locateIn(level, boxOf(state), ({ kind }) => does(kind, "launch") || does(kind, "gravity"));
    if (ledge) return { ...ledge, isLedge: true };
  }
  return undefined;
}

const isSolid = ({ kind }: Thing): boolean => kind.solid;
