import { cutGround, drawStrip } from "../../edit/ground";
import { remove } from "../../edit/remove";
import { targetsOf } from "../../edit/selection";
import { writeTiles } from "../../edit/write-tiles";
import { clamp, type Bounds } from "../../geometry";
import type { Level } from "../../level/level";
import { boundsOfThing } from "../../level/things";
import type { Rapier } from "../../physics/rapier";
import { World } from "../../physics/world";
import { widthOf } from "../../solve/stretch";
import { Barren, type Dice, type Progress } from "../dice";
import type { Version } from "../region";
import { DIFFICULTIES, WINDOWS } from "./difficulty";
import { Course, prove, tightestOf } from "./course";
import { MOST_LAYOUTS } from "./generate";

const [NARROWEST, RUN_UP] = [16, 6];

/** All that stands between the area's sides, at any height. The new figures are as hard as the level's usual press. */
export function regenerateRunner(
  before: Version,
  area: Bounds,
  dice: Dice,
  rapier: Rapier,
  progress: Progress,
): Version | undefined {
  const { level } = before.draft;
  const [left, right] = [Math.max(area.left, level.player.x), area.right];
  if (right - left < NARROWEST) throw new Barren(`the region must be at least ${NARROWEST} units wide`);
  progress("Measuring obstacles");
  const old = prove(new World(level, rapier));
  const widths = old.windows.map(widthOf).sort((a, b) => a - b);
  const window = clamp(widths[widths.length >> 2] ?? DIFFICULTIES.normal, WINDOWS.least, DIFFICULTIES.easy);
  const factor = old.trace.states.findLast(({ centre }) => centre <= left)?.factor ?? 1;
  const course = new Course(
    window,
    { player: { speed: level.player.speed * factor, size: [...level.player.kind.size] }, physics: level.physics },
    rapier,
  );
  const strip = level.ground
    .map(boundsOfThing)
    .sort((a, b) => Math.abs(clamp(left, a.left, a.right) - left) - Math.abs(clamp(left, b.left, b.right) - left))[0];
  const [floor, underside] = [strip?.top ?? level.player.y, strip?.bottom ?? level.player.y - 1];
  const cleared = clear(before, { ...level.bounds, left, right });
  for (let layout = 0; layout < MOST_LAYOUTS; layout++) {
    progress("Proving");
    const { ground, objects } = course.lay(left, left + RUN_UP + (layout >> 1), right, floor, layout >> 2, dice);
    const paved = ground.reduce(
      (version, { from, to }) =>
        version.after(drawStrip(version.draft, { left: from, right: to, top: floor, bottom: underside })?.operations),
      cleared,
    );
    const index = indexAt(paved.draft.level, left);
    const after = paved.after(
      objects.map((value, count) => ({ type: "insert", path: ["objects", index + count], value })),
    );
    if (tightestOf(prove(new World(after.draft.level, rapier))) >= Math.min(window, widths[0] ?? window)) return after;
  }
  return undefined;
}

/** So that a list that runs from left to right still does. */
function indexAt({ objects }: Level, x: number): number {
  return objects.findLastIndex((object) => object.x < x) + 1;
}

function clear(before: Version, area: Bounds): Version {
  const { draft } = before;
  const isIn = (x: number): boolean => x >= area.left && x < area.right;
  const tiles = draft.level.layers.flatMap(({ index, rows, at, cell }) => {
    const cells = rows.flatMap((line, row) =>
      line.flatMap((tile, column) =>
        tile && isIn(at[0] + column * cell[0]) ? { cell: [column, rows.length - 1 - row] as const } : [],
      ),
    );
    return writeTiles(draft, index, cells) ?? [];
  });
  const objects =
    remove(
      draft,
      targetsOf(
        "objects",
        draft.level.objects.filter(({ x }) => isIn(x)),
      ),
    )?.operations ?? [];
  const bare = before.after([...tiles, ...objects]);
  return bare.after(cutGround(bare.draft, area)?.operations);
}
