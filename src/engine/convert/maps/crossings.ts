// Where one level of a world leads into another.
import { type Bounds, boundsAt, centreOf, grow, type Point } from "../../base/geometry";
import type { Level } from "../../level/level";
import type { AuthoredObject, Side } from "../../level/schema/schema";
import { isFixed, isWall } from "../../level/things";
import { findIn } from "../../level/where";
import type { Room } from "../ldtk/project";
import type { Built } from "./build";
import { rounded } from "./shapes";
import { floorNear } from "./start";

/** A room as it is built, with no exits yet. */
export interface Bare {
  readonly room: Room;
  readonly built: Built;
  readonly level: Level;
}

/** A stretch of a shared edge that is open on both sides. */
export interface Crossing {
  readonly from: Room;
  readonly to: Room;
  /** Of `from`. */
  readonly side: Side;
  /** In the world's pixels. It has no width, or no height. */
  readonly edge: Bounds;
}

/** In units: how thick an exit is, and how far inside the edge the player starts. */
const [THIN, INSIDE] = [0.05, 0.125];

export function sharedEdge(
  { bounds: a, plane }: Room,
  { bounds: b, plane: other }: Room,
): { side: Side; edge: Bounds } | undefined {
  const edge = {
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
    top: Math.min(a.top, b.top),
  };
  if (plane === undefined || plane !== other) return undefined;
  if (edge.left === edge.right && edge.bottom < edge.top)
    return { side: edge.left === a.left ? "left" : "right", edge };
  return edge.bottom === edge.top && edge.left < edge.right
    ? { side: edge.top === a.top ? "top" : "bottom", edge }
    : undefined;
}

function inUnits({ room, built }: Bare, { left, bottom, right, top }: Bounds): Bounds {
  const place = (x: number, y: number): Point => built.context.place([x - room.bounds.left, room.bounds.top - y]);
  const [[fromX, fromY], [toX, toY]] = [place(left, bottom), place(right, top)];
  return { left: fromX, bottom: fromY, right: toX, top: toY };
}

const isUpright = (side: Side): boolean => side === "left" || side === "right";

export function crossingsBetween(one: Bare, other: Bare): Crossing[] {
  const shared = sharedEdge(one.room, other.room);
  if (!shared) return [];
  const { side, edge } = shared;
  const [from, to] = isUpright(side) ? [edge.bottom, edge.top] : [edge.left, edge.right];
  const partOf = (start: number, end: number): Bounds =>
    isUpright(side) ? { ...edge, bottom: start, top: end } : { ...edge, left: start, right: end };
  const isOpen = (bare: Bare, part: Bounds): boolean => {
    const near = isUpright(side) ? grow(inUnits(bare, part), INSIDE, -THIN) : grow(inUnits(bare, part), -THIN, INSIDE);
    return !findIn(bare.level, near, ({ kind }) => isWall(kind) && isFixed(kind));
  };
  const step = Math.min(...[one, other].map(({ built }) => built.context.plan.tile[0]));
  const runs: [number, number][] = [];
  for (let at = from; at < to; at += step) {
    const [end, last] = [Math.min(to, at + step), runs.at(-1)];
    if (![one, other].every((bare) => isOpen(bare, partOf(at, end)))) continue;
    if (last?.[1] === at) last[1] = end;
    else runs.push([at, end]);
  }
  const fits = ({ left, bottom, right, top }: Bounds): boolean =>
    Math.max(right - left, top - bottom) >= one.level.player.kind.size[isUpright(side) ? 1 : 0];
  const edges = runs.map((run) => partOf(...run)).filter((part) => fits(inUnits(one, part)));
  return edges.map((part) => ({ from: one.room, to: other.room, side, edge: part }));
}

/** The sides hold the player in, so an exit there lies just inside. One above is taken when half of the player is through. */
export function exitFor({ side, edge, to }: Crossing, bare: Bare): AuthoredObject {
  const { left, bottom, right, top } = inUnits(bare, edge);
  const boxes: Record<Side, Bounds> = {
    left: boundsAt(left, bottom, THIN, top - bottom),
    right: boundsAt(right - THIN, bottom, THIN, top - bottom),
    bottom: boundsAt(left, bottom, right - left, THIN),
    top: boundsAt(left, top + bare.level.player.kind.size[1] / 2, right - left, THIN),
  };
  const box = boxes[side];
  return {
    at: [rounded(box.left), rounded(box.bottom)],
    size: [rounded(box.right - box.left), rounded(box.top - box.bottom)],
    color: "#48d060",
    trigger: { on: "touch", do: [{ type: "finish" }] },
    description: `Leads to ${to.identifier}.`,
  };
}

/** Where a player who has come through it is, in the room that it leads to. One from below is on the ladder, or has landed. */
export function startAfter(crossing: Crossing, bare: Bare): Point {
  const [x, y] = placeAfter(crossing, bare);
  return [rounded(x), rounded(y)];
}

function placeAfter({ side, edge }: Crossing, bare: Bare): Point {
  const [opening, { level }] = [inUnits(bare, edge), bare];
  const [[width, height], [middle]] = [level.player.kind.size, centreOf(opening)];
  if (side === "right") return [opening.left + INSIDE, opening.bottom];
  if (side === "left") return [opening.right - INSIDE - width, opening.bottom];
  const ladder = findIn(level, grow(opening, -THIN, INSIDE), ({ kind }) => kind.climbable)?.thing;
  const x = (ladder ? ladder.x + ladder.kind.size[0] / 2 : middle) - width / 2;
  if (side === "bottom") return [x, opening.top - height];
  return ladder ? [x, opening.bottom + 2 * INSIDE] : floorNear(level, [x, opening.bottom]);
}
