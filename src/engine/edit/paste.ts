import { centreOf, grow, boundsOf, type Point } from "../geometry";
import type { Level, Thing } from "../level/level";
import { isFields } from "../level/parse";
import type { Prefab } from "../level/schema";
import { entriesIn } from "../level/things";
import { boxAround, gripOf, isOnStep } from "./boxes";
import { Adoption } from "./clip-prefabs";
import type { Draft, Edit } from "./edit";
import { isSameValue, valueAt } from "./fields";
import { append, copiesOf, entriesOnly, type Entries } from "./move";
import { everything, nameOf, type Selection } from "./selection";
import { snap, type Grid } from "./snap";

export function thingsIn({ ground, objects }: Level): Thing[] {
  return [...ground, ...objects];
}

export function contentsOf(clip: Level): Selection {
  return entriesOnly(clip, everything(clip));
}

/** The shift that puts a clip around `point`, and leaves on the grid what is on it. */
export function pasteShift(clip: Level, point: Point, grid: Grid): Point {
  const things = thingsIn(clip);
  const [x, y] = centreOf(boxAround(things));
  const grips = things.map((thing) => gripOf(thing, grid)[0]).sort((a, b) => a - b);
  const grip = grips.find((edge) => isOnStep(edge, grid.step)) ?? grips[0] ?? 0;
  return [grid.nearest(0, grip + point[0] - x) - grip, snap(point[1] - y, grid.rise)];
}

/** Nothing happens where all of it stands already: the twins would be hidden, and would fire twice. */
export function paste(draft: Draft, clip: Draft, by: Point, label?: string): Edit | undefined {
  const contents = contentsOf(clip.level);
  const copies = copiesOf(clip, contents, by);
  if (!copies) return undefined;
  const prefabs = Object.entries((clip.data.prefabs ?? {}) as Record<string, Prefab>);
  const adoption = new Adoption(draft, new Map(prefabs));
  const objects = copies.objects.map((object) =>
    isFields(object) && typeof object.prefab === "string"
      ? { ...object, prefab: adoption.nameFor(object.prefab) }
      : object,
  );
  const entries = { ground: copies.ground, objects };
  if (standsAlready(draft, clip.level, entries, by)) return undefined;
  const { operations, selection } = append(draft, entries);
  return {
    label: label ?? `Paste ${nameOf(clip.level, contents)}`,
    operations: [...adoption.operations, ...operations],
    selection,
  };
}

function standsAlready({ data, level }: Draft, clip: Level, entries: Entries, by: Point): boolean {
  return (["ground", "objects"] as const).every((list) =>
    clip[list].every(({ kind, x, y }, position) => {
      const [middleX, middleY] = centreOf(kind.bounds);
      const near = entriesIn(level[list], grow(boundsOf([[x + by[0] + middleX, y + by[1] + middleY]]), 0.001));
      return near.some(({ index }) => isSameValue(valueAt(data, [list, index]), entries[list][position]));
    }),
  );
}
