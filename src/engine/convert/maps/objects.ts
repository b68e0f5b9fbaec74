// A map's objects as a level's.
import { type Bounds, boundsOf, boundsOverlap, centreOf, grow, type Point } from "../../base/geometry";
import type { AuthoredObject, Prefab } from "../../level/schema/schema";
import { asNow } from "./exported";
import type { GridLayer, Shape, ShapeLayer } from "./plan";
import type { Meaning } from "./roles";
import { piecesOf, type Placed, rounded } from "./shapes";
import { type Context, fieldsOf, flipOf, inFull, isTerrain, outlinesOf, tidied } from "./things";

export interface Setting {
  /** The line that it refers to. */
  readonly route?: Shape | undefined;
  /** Else where its feet go. */
  readonly stops?: readonly Point[] | undefined;
  /** That of a key and its door, if the map has several pairs. */
  readonly flag?: string | undefined;
  /** The layers that show the terrain, so that a bare shape of it is not drawn. */
  readonly painted: readonly GridLayer[];
}

/** A thing that the game draws by its class has no tile at its middle. */
function isDrawnByGame(shape: Shape, { reason }: Meaning, painted: readonly GridLayer[]): boolean {
  const [x, y] = centreOf(boundsOf(shape.points));
  const hasTile = ({ corner, cell, width, cells }: GridLayer): boolean => {
    const [column, row] = [Math.floor((x - corner[0]) / cell[0]), Math.floor((y - corner[1]) / cell[1])];
    return column >= 0 && column < width && Boolean(cells[row * width + column]);
  };
  const isNamed = shape.classes.length > 0 && (reason === "name" || reason === "roles");
  return isNamed && shape.type !== "line" && shape.type !== "polygon" && !painted.some(hasTile);
}

const distance = ([x, y]: Point = [0, 0], [u, v]: Point = [0, 0]): number => Math.hypot(u - x, v - y);

export const feetOf = ({ left, right, bottom }: Bounds): Point => [(left + right) / 2, bottom];

const standing = ([x, y]: Point, [width, height]: Point): Placed => ({
  at: [rounded(x - width / 2), rounded(y)],
  size: [width, height],
});

/** Nothing for a line that is no terrain. */
export function objectsOf(
  layer: ShapeLayer,
  shape: Shape,
  meaning: Meaning,
  setting: Setting,
  context: Context,
): AuthoredObject[] {
  if (meaning.own?.pixels) return [asNow(meaning.own, shape, context.measure)];
  const { tile } = shape;
  const plays = meaning.role !== "scenery";
  const look = shape.text
    ? ({ type: "glyphs", frames: [shape.text.split(/\r?\n/)] } satisfies Prefab["look"])
    : tile && context.pictures.lookOf(tile.frames, { tint: layer.tint });
  const base: Prefab = plays
    ? { ...fieldsOf(meaning, context), ...flagged(meaning, setting.flag) }
    : look
      ? {}
      : { prefab: "outline" };
  if (shape.type === "line" && !(plays && isTerrain(base, context))) return [];
  const points = shape.points.map(context.place);
  const bounds = boundsOf(points);
  const isPoint = bounds.left === bounds.right && bounds.bottom === bounds.top;
  const track = setting.route || setting.stops || tile ? undefined : trackIn(bounds, base.size, inFull(base, context));
  const pieces: (Placed & Prefab)[] =
    isPoint || base.size
      ? [standing(track?.[0] ?? feetOf(bounds), inFull(base, context).size ?? context.measure(context.plan.tile))]
      : tile
        ? tilePieces(
            shape,
            points,
            plays && !base.shape ? outlinesOf(tile.colliders, meaning, context) : [],
            look !== undefined,
          )
        : zonePieces(shape, points, inFull(base, context));
  const hasArt = setting.painted.length > 0;
  const isThing = isPoint || Boolean(base.size ?? setting.route) || isDrawnByGame(shape, meaning, setting.painted);
  const isUnseen = !look && !base.look && (plays ? hasArt && isTerrain(base, context) && !isThing : hasArt || isPoint);
  const opacity = isUnseen || !layer.isVisible ? 0 : rounded(layer.opacity * shape.opacity);
  return pieces.map((piece, index) => {
    const { at, size, shape: outline, ...pose } = piece;
    const isOutlined = outline !== undefined && outline !== "box";
    const own: Prefab = {
      prefab: base.prefab,
      id: index === 0 ? shape.name || shape.id : undefined,
      at,
      ...base,
      size,
      shape: outline ?? base.shape,
      ...pose,
      ...(isOutlined && plays && { hitbox: null }),
      look:
        base.look ?? (index === 0 ? look : undefined) ?? (isOutlined ? (plays ? null : hollow(outline)) : undefined),
      opacity: base.opacity ?? (index > 0 && look ? 0 : opacity),
      ...moving(at, bounds, meaning, inFull(base, context), setting, context),
      ...(track && { path: [standing(track[1], size ?? [1, 1]).at] }),
    };
    const said = index === 0 && {
      description: shape.classes[0] ?? tile?.classes[0],
      properties: base.properties ?? { ...tile?.properties, ...shape.properties },
    };
    return tidied({ ...own, at, ...said }, context, [1, 1]);
  });
}

/** What flies, and has a `size` that is shorter than its box, goes from end to end of that. These are its feet there. */
function trackIn(bounds: Bounds, size: Prefab["size"], { motion, path }: Prefab): [Point, Point] | undefined {
  if (!size || path || motion?.type !== "fly") return undefined;
  const [{ left, right, bottom, top }, [x, y]] = [bounds, centreOf(bounds)];
  const [across, up] = [right - left - size[0], top - bottom - size[1]];
  if (Math.max(across, up) <= 0) return undefined;
  const feetAt = (share: number): Point =>
    across >= up ? [x + share * across, y - size[1] / 2] : [x, y - size[1] / 2 - share * up];
  return [feetAt(-0.5), feetAt(0.5)];
}

const hollow = (shape: Prefab["shape"]): Prefab["look"] => ({
  type: "shapes",
  parts: [{ shape: shape ?? "box", hollow: true }],
});

function flagged({ role }: Meaning, flag: string | undefined): Prefab {
  if (flag === undefined) return {};
  return role === "door"
    ? { unless: flag }
    : { trigger: { on: "touch", do: [{ type: "set", flag }, { type: "remove" }] } };
}

/** A zone that kills does so all over, while a picture of a spike is one. */
function zonePieces(shape: Shape, points: readonly Point[], { shape: own }: Prefab): Placed[] {
  return piecesOf(shape, points).map((piece) =>
    own === "triangle" && !piece.shape ? { ...piece, shape: "box" } : piece,
  );
}

/** Its picture turns with it if that leaves a rectangle, which a cave's tall cells may not. */
function tilePieces(
  shape: Shape,
  points: readonly Point[],
  shapes: readonly Prefab[],
  hasLook: boolean,
): (Placed & Prefab)[] {
  const { tile, angle } = shape;
  const [first, second, third] = points;
  const size: [number, number] = [rounded(distance(first, second)), rounded(distance(second, third))];
  const isSquare = Math.abs(Math.hypot(...size) - distance(first, third)) < 1e-3;
  if (!isSquare || Math.min(...size) < 0.001 || (shape.isTurned && !hasLook && shapes.length === 0))
    return piecesOf(shape, points);
  const [x, y] = centreOf(boundsOf(points));
  const box = {
    at: [rounded(x - size[0] / 2), rounded(y - size[1] / 2)] as [number, number],
    size,
    flip: flipOf(tile ?? {}),
    angle: rounded(angle % 360),
  };
  return shapes.length > 0 ? shapes.map((outline) => ({ ...outline, ...box })) : [box];
}

/** It goes along a line and back, and round a polygon. One that starts away from it is where its feet go. */
function moving(
  at: Point,
  bounds: Bounds,
  { role }: Meaning,
  { motion, path }: Prefab,
  { route, stops: waypoints }: Setting,
  { place }: Context,
): Prefab {
  const own = waypoints && [feetOf(bounds), ...waypoints.map(place)];
  const stops = route?.points.map(place) ?? own;
  const [first] = stops ?? [];
  if (!stops || !first || path || role === "scenery") return {};
  // What walks finds its own way along its floor.
  if (!route && role !== "lift" && motion?.type !== "fly") return {};
  const [fromX, fromY] = boundsOverlap(grow(bounds, 0.5), boundsOf([first])) ? first : feetOf(bounds);
  const round = route?.type === "polygon" ? stops : [...stops, ...stops.slice(1, -1).reverse()];
  return {
    motion: motion?.type === "fly" ? motion : { type: "fly", speed: motion?.speed ?? 3 },
    path: round.map(([x, y]) => [rounded(at[0] + x - fromX), rounded(at[1] + y - fromY)]),
  };
}
