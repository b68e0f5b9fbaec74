// How things with no art of their own are drawn in pixels: the ground has a lit top, and a liquid a surface.
import { cached } from "../../base/cache";
import { BLACK, type Color, mixed, WHITE, withAlpha } from "../../base/color";
import { type Bounds, grow, type Point, sidesOf } from "../../base/geometry";
import type { DrawItem, DrawList } from "../../draw/draw-list";
import type { Kind, Level, Thing } from "../../level/level";
import type { Flags } from "../../level/mechanics/player";
import { boundsOfThing, forEachIn, isThere, isWall } from "../../level/things";

/** In shares of the player's height. */
const [TOP, SIDE] = [0.16, 0.09];

/** Drawings of tiles: many screens of them. */
const MOST_KEPT = 100_000;

const boxOf = (bounds: Bounds, color: Color): DrawItem => ({ type: "box", bounds, color });

/** How much darker the ground is where it meets no open space. */
const DEPTH = 0.2;

// prettier-ignore
const AROUND: readonly Point[] = [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];

/** The kinds of the things that lie so many of a thing's own sizes from it. Absent beyond the level's sides and bottom. */
type Beside = (across: number, up: number) => readonly Kind[] | undefined;

/** Keeps what it has drawn, as that changes only with the flags. */
class Dresser {
  private readonly drawn = new Map<Kind, Grid<DrawList>>();
  private readonly unit: number;
  private count = 0;
  private near: { readonly view: Bounds; readonly kinds: Grid<Kind[]> } | undefined;

  constructor(
    private readonly level: Level,
    readonly flags: Flags,
  ) {
    this.unit = Math.max(1, level.player.kind.size[1] * 0.8);
  }

  dress(thing: Thing, view: Bounds): DrawList | undefined {
    const { kind, x, y } = thing;
    const { look, outline, solid, liquid, spin } = kind;
    if (look.type !== "shape" || spin !== 0 || outline.type === "circle") return undefined;
    if (!solid && !(liquid && outline.type === "box")) return undefined;
    return cellOf(cached(this.drawn, kind, newGrid<DrawList>), x, y, () => {
      if (++this.count % MOST_KEPT === 0) this.drawn.clear();
      if (outline.type === "polygon") return drawSlope(thing, outline.points, TOP * this.unit);
      return (solid ? drawBlock : drawLiquid)(thing, this.besideOf(thing, view), this.unit);
    });
  }

  private besideOf({ kind: { size }, x, y }: Thing, view: Bounds): Beside {
    const { level, flags } = this;
    if (this.near?.view !== view) this.near = { view, kinds: byPlace(level, grow(view, 3 * this.unit), flags) };
    const { kinds } = this.near;
    return (across, up) => {
      const [u, v] = [x + across * size[0], y + up * size[1]];
      const isBeyond =
        u >= level.bounds.right || u + size[0] <= level.bounds.left || v + size[1] <= level.bounds.bottom;
      return isBeyond ? undefined : (kinds.get(keyOf(u))?.get(keyOf(v)) ?? []);
    };
  }
}

const dressers = new WeakMap<Level, Dresser>();

/** It gives nothing for a thing that is drawn as it is. */
export function plainDresser(level: Level, view: Bounds, flags: Flags): (thing: Thing) => DrawList | undefined {
  const known = dressers.get(level);
  const dresser = known?.flags.join() === flags.join() ? known : new Dresser(level, flags);
  dressers.set(level, dresser);
  return (thing) => dresser.dress(thing, view);
}

function drawLiquid(thing: Thing, beside: Beside, unit: number): DrawList {
  const [bounds, { color, size }] = [boundsOfThing(thing), thing.kind];
  const surface = boxOf({ ...bounds, bottom: bounds.top - Math.min(SIDE * unit, size[1] / 4) }, lit(color));
  return [boxOf(bounds, withAlpha(color, 0.55)), ...(beside(0, 1)?.length === 0 ? [surface] : [])];
}

function drawBlock(thing: Thing, beside: Beside, unit: number): DrawList {
  const [bounds, { color, size }] = [boundsOfThing(thing), thing.kind];
  const isOpen = (across: number, up: number): boolean =>
    beside(across, up)?.every(
      (other) =>
        !isWall(other) ||
        other.motion !== undefined ||
        (up === 0 ? other.size[1] !== size[1] : other.size[0] < size[0]),
    ) === true;
  if (!AROUND.some((way) => isOpen(...way))) return [boxOf(bounds, mixed(color, BLACK, DEPTH))];
  const { left, bottom, right, top } = bounds;
  const [thick, thin] = [Math.min(TOP * unit, size[1] / 3), Math.min(SIDE * unit, size[0] / 4)];
  const [list, shade] = [[boxOf(bounds, color)], mixed(color, BLACK, 0.28)];
  if (isOpen(-1, 0)) list.push(boxOf({ ...bounds, right: left + thin }, shade));
  if (isOpen(1, 0)) list.push(boxOf({ ...bounds, left: right - thin }, shade));
  if (isOpen(0, -1)) list.push(boxOf({ ...bounds, top: bottom + thick }, shade));
  if (isOpen(0, 1)) list.push(boxOf({ ...bounds, bottom: top - thick }, lit(color)));
  return list;
}

const lit = (color: Color): Color => mixed(color, WHITE, 0.42);

/** Places that differ only by rounding have one key. */
const keyOf = (place: number): number => Math.round(place * 1024);

type Grid<Value> = Map<number, Map<number, Value>>;

const newGrid = <Value>(): Grid<Value> => new Map();

const cellOf = <Value>(grid: Grid<Value>, x: number, y: number, make: () => Value): Value =>
  cached(
    cached(grid, keyOf(x), () => new Map<number, Value>()),
    keyOf(y),
    make,
  );

function byPlace(level: Level, area: Bounds, flags: Flags): Grid<Kind[]> {
  const grid = newGrid<Kind[]>();
  forEachIn(level, area, ({ kind, x, y }) => {
    if (isThere(kind, flags)) cellOf(grid, x, y, () => []).push(kind);
  });
  return grid;
}

/** Its corners run counter-clockwise, so a side that runs to the left faces up. */
function drawSlope({ kind: { color, outline }, x, y }: Thing, corners: readonly Point[], thick: number): DrawList {
  const points = corners.map(([u, v]): Point => [x + u, y + v]);
  const under = ([u, v]: Point): Point => [u, Math.max(v - thick, y + outline.bounds.bottom)];
  const tops = sidesOf(points).filter(([from, to]) => from[0] - to[0] >= Math.abs(from[1] - to[1]) / 2);
  return [
    { type: "polygon", points, color },
    ...tops.map(([from, to]): DrawItem => ({
      type: "polygon",
      points: [from, to, under(to), under(from)],
      color: lit(color),
    })),
  ];
}
