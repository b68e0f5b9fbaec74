import { type Bounds, boundsAt, boundsOverlap, type Point, shift, tidy } from "../../base/geometry";
import type { Entry, Kind, Level, Thing } from "../../level/level";
import type { Prefab } from "../../level/schema/schema";
import { entriesIn, forEachIn } from "../../level/things";
import { turned } from "../boxes";
import { kindOfBrush } from "../brush";
import { remove } from "../remove";
import { targetsOf } from "../selection";
import { type Grid, snapPlace } from "../snap";
import { banksOf, type Surface } from "../surface";
import { boundsOfCell, type Cell, type Lattice } from "../tiles/cells";
import { distinctPlaces, placeMany } from "./place";

const SMALLEST_ERASER = 0.25;

/** Objects as cells as large as the brush, side by side from the one at `start`, so that a stroke's don't overlap. */
export function objectSurface(shown: Level, grid: Grid, start: Point, brush: Prefab, sample?: Kind): Surface {
  const kind = kindOfBrush(shown, brush, undefined, sample);
  const { size, inset } = slotOf(kind, grid);
  const snapped = snapPlace({ ...kind, size }, start, grid);
  const originOn = (axis: 0 | 1): number => {
    const wish = start[axis] - size[axis] / 2;
    // The nearest beat may be further away than the brush is wide.
    return Math.abs(snapped[axis] - wish) <= size[axis] / 2 ? snapped[axis] : wish;
  };
  const lattice: Lattice = { origin: [originOn(0), originOn(1)], size };
  const placeOf = (cell: Cell): Point => {
    const { left, bottom } = boundsOfCell(lattice, cell);
    return [tidy(grid.nearest(0, left) + inset[0]), tidy(grid.nearest(1, bottom) + inset[1])];
  };
  return {
    ...lattice,
    contentOf: (cell) => contentOf(shown, boundsOfCell(lattice, cell)),
    holdsBack: banksOf(shown, lattice, kind),
    paint(cells, replaces) {
      const places = cells.map(placeOf);
      const replaced = replaces ? objectsOn(shown, lattice, cells, true) : new Set<Entry>();
      const indexes = [...replaced].map(({ index }) => index);
      return {
        added: distinctPlaces(places).map(([x, y]) => ({ kind, x, y })),
        removes: memberOf(replaced),
        gesture: (draft) => placeMany(draft, brush, places, indexes),
      };
    },
  };
}

/** Objects as cells of the grid, each of which erases all that reaches into it. */
export function objectEraser(shown: Level, grid: Grid): Surface {
  const side = Math.max(grid.step, SMALLEST_ERASER);
  const lattice: Lattice = { origin: [0, 0], size: [side, side] };
  return {
    ...lattice,
    contentOf: (cell) => contentOf(shown, boundsOfCell(lattice, cell)),
    paint(cells, replaces) {
      const erased = objectsOn(shown, lattice, cells, replaces);
      const targets = targetsOf("objects", [...erased]);
      return { added: [], removes: memberOf(erased), gesture: (draft) => remove(draft, targets) };
    },
  };
}

/**
 * The whole steps of the grid that a thing takes, and its `at` within them. It flips and turns with that slot,
 * so a flat pad that is flipped hangs from the ceiling.
 */
function slotOf({ size: [width, height], flipX, flipY, angle }: Kind, grid: Grid): { size: Point; inset: Point } {
  const whole = (length: number, step: number): number => tidy(Math.max(1, Math.ceil(tidy(length / step))) * step);
  const quarters = angle % 90 === 0 ? angle : 0;
  const isUpright = quarters % 180 === 0;
  const [across, up] = [
    whole(width, isUpright ? grid.step : grid.rise),
    whole(height, isUpright ? grid.rise : grid.step),
  ];
  const size: Point = isUpright ? [across, up] : [up, across];
  const offCentre: Point = [((across - width) / 2) * (flipX ? 1 : -1), ((up - height) / 2) * (flipY ? 1 : -1)];
  const [x, y] = turned(offCentre, quarters);
  return { size, inset: [(size[0] - width) / 2 + x, (size[1] - height) / 2 + y] };
}

/** By its picture, as a hitbox may be larger than what is seen. */
function reaches({ kind, x, y }: Thing, area: Bounds): boolean {
  const isPlain = kind.look.type === "shape" || kind.angle % 180 !== 0;
  return boundsOverlap(area, isPlain ? shift(kind.outline.bounds, x, y) : boundsAt(x, y, ...kind.size));
}

function entriesOn(entries: readonly Entry[], area: Bounds): Entry[] {
  return entriesIn(entries, area).filter((entry) => reaches(entry, area));
}

function objectsOn(level: Level, lattice: Lattice, cells: readonly Cell[], onlyTopmost = false): Set<Entry> {
  return new Set(
    cells.flatMap((cell) => entriesOn(level.objects, boundsOfCell(lattice, cell)).slice(onlyTopmost ? -1 : 0)),
  );
}

function memberOf(things: ReadonlySet<Thing>): ((thing: Thing) => boolean) | undefined {
  return things.size > 0 ? (thing) => things.has(thing) : undefined;
}

/** The topmost object's kind, or else whether ground or a tile is there. */
function contentOf(level: Level, area: Bounds): Kind | boolean {
  const object = entriesOn(level.objects, area).at(-1);
  if (object) return object.kind;
  let isTaken = false;
  forEachIn(level, area, (thing) => (isTaken ||= reaches(thing, area)));
  return isTaken;
}
