// Flipping and turning a selection as one piece.
import { cached } from "../base/cache";
import {
  type Bounds,
  boundsAt,
  centreOf,
  cornersOf,
  type Outline,
  type Point,
  tidy,
  turn,
  union,
} from "../base/geometry";
import { type Fields, isSameValue } from "../json/values";
import { mirror } from "../level/glyphs";
import type { Kind, Level, Thing } from "../level/level";
import { boxAround, boxOf, cellsAround, FINE_PRECISION, isOnStep, middleOf, turned } from "./boxes";
import { flipBrush } from "./brush";
import { placeChanges, writeChanges } from "./coordinates";
import { combined, type Draft, type Edit, type EditPart } from "./edit";
import { setFields } from "./fields";
import { clampSelection, nameOf, type Selection, thingOf, thingsOf } from "./selection";
import { snap } from "./snap";
import { carryTiles } from "./tiles/tile-moves";
import { cellOfTile, tilesByLayer, tilesOnly, withoutTiles } from "./tiles/tile-selection";

interface Motion {
  /** What it does to a point, when its middle is the origin. */
  readonly about: (offset: Point) => Point;
  /** Where its middle is before, and after. */
  readonly middles: readonly [Point, Point];
  readonly pose: (kind: Kind) => Pick<Kind, "flipX" | "flipY" | "angle">;
  /** What new places are rounded to. */
  readonly precision?: number;
}

export function flip(draft: Draft, targets: Selection, axis: "x" | "y", step: number): Edit | undefined {
  const { level } = draft;
  const selection = clampSelection(level, targets);
  const others = withoutTiles(selection);
  const things = thingsOf(level, others);
  const middle = centreOf(tileCells(level, selection) ?? gridCells(things, step, [axis]) ?? boxAround(things));
  const motion: Motion = {
    about: mirroring(axis),
    middles: [middle, middle],
    // A thing is mirrored before it is turned, so its mirror image is turned the other way.
    pose: ({ flipX, flipY, angle }) => ({
      flipX: flipX !== (axis === "x"),
      flipY: flipY !== (axis === "y"),
      angle: -angle,
    }),
  };
  const along = axis === "x" ? 0 : 1;
  const flipped = combined([
    transform(draft, others, others, motion),
    carryTiles(draft, selection, {
      carry: (corner, size) => carry(corner, size, motion),
      // One that is smaller than its cell goes to the other side of it.
      pose: (entry, kind, { cell }) =>
        kind.size[along] === cell[along] && isSameFlipped(kind, axis) ? undefined : flipBrush(level, entry, axis),
    }),
  ]);
  return flipped?.operations.length ? { label: `Flip ${nameOf(level, selection)}`, ...flipped } : undefined;
}

/** The cells of the coarsest layer with selected tiles that hold the whole selection. */
function tileCells(level: Level, selection: Selection): Bounds | undefined {
  const [layer] = tilesByLayer(level, selection)
    .map(([each]) => each)
    .sort((a, b) => b.cell[0] * b.cell[1] - a.cell[0] * a.cell[1]);
  if (!layer) return undefined;
  const { left, bottom, right, top } = tilesOnly(selection)
    .flatMap((tile) => cellOfTile(level, tile) ?? [])
    .reduce(union, boxAround(thingsOf(level, withoutTiles(selection))));
  const line = (axis: 0 | 1, value: number, round: (cells: number) => number): number =>
    layer.at[axis] + round(tidy((value - layer.at[axis]) / layer.cell[axis])) * layer.cell[axis];
  return {
    left: line(0, left, Math.floor),
    bottom: line(1, bottom, Math.floor),
    right: line(0, right, Math.ceil),
    top: line(1, top, Math.ceil),
  };
}

function mirroring(axis: "x" | "y"): Motion["about"] {
  return ([x, y]) => (axis === "x" ? [-x, y] : [x, -y]);
}

export function isSameFlipped(kind: Kind, axis: "x" | "y"): boolean {
  const { look, motion } = kind;
  const about = mirroring(axis);
  // Auto-tiles choose their edges anew, with their tops still up.
  if (look.type === "auto" && !motion) return isSymmetric({ ...kind, look: { type: "shape" } }, { about });
  if (look.type !== "glyphs" || motion) return isSymmetric(kind, { about });
  const isSame = (rows: readonly string[]): boolean =>
    isSameValue(rows, axis === "x" ? mirror(rows) : rows.toReversed());
  return look.frames.every(isSame) && isSymmetric({ ...kind, look: { type: "shape" } }, { about });
}

/** Counter-clockwise. Ground, tiles and the start can't be turned, and stay. */
export function rotate(draft: Draft, targets: Selection, degrees: number, step: number): Edit | undefined {
  const objects = targets.filter(({ type }) => type === "objects");
  const things = thingsOf(draft.level, objects);
  const isQuarter = Math.abs(degrees % 180) === 90;
  const rotated = transform(draft, objects, targets, {
    about: (offset) => turned(offset, degrees),
    middles: isQuarter ? quarterMiddles(things, step) : [meanMiddle(things), meanMiddle(things)],
    pose: ({ flipX, flipY, angle }) => ({ flipX, flipY, angle: angle + degrees }),
    precision: isQuarter ? undefined : FINE_PRECISION,
  });
  const label = `Rotate ${nameOf(draft.level, clampSelection(draft.level, objects))}`;
  return rotated?.operations.length ? { label, ...rotated } : undefined;
}

/** The cells that the things take up, if any of them has an edge on the grid along each of `axes`. */
function gridCells(things: readonly Thing[], step: number, axes: readonly ("x" | "y")[]): Bounds | undefined {
  const isOnGrid = ({ left, bottom, right, top }: Bounds): boolean =>
    axes.every((axis) => (axis === "x" ? [left, right] : [bottom, top]).some((edge) => isOnStep(edge, step)));
  return things.map(boxOf).some(isOnGrid) ? cellsAround(boxAround(things), step) : undefined;
}

/** A piece of 2 by 1 would end between the lines. It gives way by half a cell, and takes that back at the next turn. */
function quarterMiddles(things: readonly Thing[], step: number): Motion["middles"] {
  const cells = gridCells(things, step, ["x", "y"]);
  if (!cells) return [centreOf(boxAround(things)), centreOf(boxAround(things))];
  const [width, height] = [cells.right - cells.left, cells.top - cells.bottom];
  const inset = Math.trunc(Math.round((width - height) / step) / 2) * step;
  return [centreOf(cells), centreOf(boundsAt(cells.left + inset, cells.bottom - inset, height, width))];
}

/** Unlike the middle of their bounds, it is the same after a turn, so small turns don't wander. */
function meanMiddle(things: readonly Thing[]): Point {
  const mean = (axis: 0 | 1): number => things.reduce((sum, thing) => sum + middleOf(thing)[axis], 0) / things.length;
  return [mean(0), mean(1)];
}

function transform(draft: Draft, targets: Selection, selected: Selection, motion: Motion): EditPart | undefined {
  const { level } = draft;
  const moved = clampSelection(level, targets);
  const places = writeChanges(
    draft,
    moved.flatMap((target) => {
      const size = thingOf(level, target)?.kind.size ?? [0, 0];
      return placeChanges(draft, target, (corner) => carry(corner, size, motion));
    }),
  );
  if (!places) return undefined;
  const known = new Map<Kind, Fields>();
  const poses = moved.flatMap((target) => {
    const kind = thingOf(level, target)?.kind;
    if (!kind || target.type !== "objects") return [];
    const fields = cached(known, kind, () => poseFields(kind, motion));
    return setFields(draft, target.index, fields);
  });
  return { operations: [...places, ...poses], selection: clampSelection(level, selected) };
}

function carry(corner: Point, size: Point, { about, middles: [before, after], precision }: Motion): Point {
  const offset = about([corner[0] + size[0] / 2 - before[0], corner[1] + size[1] / 2 - before[1]]);
  const along = (axis: 0 | 1): number => {
    const value = after[axis] + offset[axis] - size[axis] / 2;
    return precision && tidy(value - corner[axis]) !== 0 ? snap(value, precision) : value;
  };
  return [along(0), along(1)];
}

function poseFields(kind: Kind, motion: Motion): Fields {
  if (isSymmetric(kind, motion)) return {};
  const { flipX, flipY, angle } = motion.pose(kind);
  const mirrors = (flipX ? "x" : "") + (flipY ? "y" : "");
  return {
    ...(flipX === kind.flipX && flipY === kind.flipY ? {} : { flip: mirrors === "" ? null : mirrors }),
    ...(shortest(angle) === shortest(kind.angle) ? {} : { angle: shortest(angle) }),
  };
}

/** Over -180, and up to 180. */
function shortest(angle: number): number {
  return tidy(angle - 360 * Math.ceil((angle - 180) / 360));
}

/** A block is the same when flipped, and a field that says so would only crowd the diff. */
function isSymmetric({ size, angle, look, outline, collider }: Kind, { about }: Pick<Motion, "about">): boolean {
  if (look.type !== "shape" && look.type !== "shapes") return false;
  const middle: Point = [size[0] / 2, size[1] / 2];
  const parts = look.type === "shapes" ? look.parts.map((part) => part.outline) : [];
  const box = turn(cornersOf(boundsAt(0, 0, ...size)), angle, middle);
  const spell = (points: readonly Point[]): string =>
    points
      .map((point) => point.map(tidy).join())
      .sort()
      .join(" ");
  return [box, ...[outline, collider, ...parts].map(pointsOf)].every((points) => {
    const offsets = points.map(([x, y]): Point => [x - middle[0], y - middle[1]]);
    return spell(offsets) === spell(offsets.map(about));
  });
}

function pointsOf(outline: Outline): readonly Point[] {
  if (outline.type === "circle") return [outline.centre];
  return outline.type === "box" ? cornersOf(outline.bounds) : outline.points;
}
