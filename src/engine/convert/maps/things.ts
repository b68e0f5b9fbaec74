// The fields of a tile or an object, apart from where it is.
import { boundsOf, clamp, type Point } from "../../base/geometry";
import { type Fields, isSameValue } from "../../json/values";
import { resolvePath } from "../../level/files";
import type { Level } from "../../level/level";
import type { Prefab } from "../../level/schema/schema";
import { merge } from "../../read/prefabs";
import { PREFAB_OF } from "../things";
import type { Pictures } from "./pictures";
import type { Collider, Figure, Flips, Plan } from "./plan";
import type { Meaning, Roles } from "./roles";
import type { Routes } from "./routes";
import { piecesOf, rounded } from "./shapes";
import type { Manifest } from "../source";

/** All that the parts of one conversion share. */
export interface Context {
  readonly plan: Plan;
  /** An empty level of the right mode in the map's place, for its prefabs, its player and its game file. */
  readonly blank: Level;
  readonly leavesGame: boolean;
  readonly roles: Roles;
  readonly routes: Routes;
  readonly pictures: Pictures;
  readonly manifest: Manifest;
  /** From the map's pixels to the level's units. */
  readonly place: (pixel: Point) => Point;
  /** The units of a size in pixels. */
  readonly measure: (size: Point) => [number, number];
}

/** What its role makes of a thing. */
export function fieldsOf({ role, given }: Meaning, { blank, leavesGame }: Context): Prefab {
  if (role === "hazard") return { prefab: PREFAB_OF[blank.mode].hazard, shape: "box" };
  if (role !== "given") return { prefab: PREFAB_OF[blank.mode][role] };
  const named = blank.prefabs.get(given?.prefab ?? "");
  if (leavesGame && named?.origin === "shared")
    return { ...merge(named.fields, given ?? {}), prefab: undefined, look: undefined };
  const look = given?.look;
  if (look?.type !== "image") return { ...given };
  return { ...given, look: { ...look, path: resolvePath(look.path, blank.gameFile?.path ?? "") ?? look.path } };
}

/** With all that it inherits. */
export const inFull = (fields: Prefab, { blank }: Context): Prefab => ({
  ...blank.prefabs.get(fields.prefab ?? "")?.fields,
  ...fields,
});

/** What a map with art draws in other layers. */
export function isTerrain(fields: Prefab, context: Context): boolean {
  const { solid, climbable, liquid, trigger, motion, when, unless } = inFull(fields, context);
  const kills = trigger?.do.some(({ type }) => type === "kill");
  return [solid, climbable, liquid, kills].some(Boolean) && ![motion, when, unless].some(Boolean);
}

export function flipOf({ flipX, flipY }: Flips): Prefab["flip"] {
  return flipX ? (flipY ? "xy" : "x") : flipY ? "y" : undefined;
}

/** The same as a flip of the picture, and then a turn. */
export function turnOf({ flipX = false, flipY = false }: Flips): Pick<Prefab, "flip" | "angle"> {
  if (flipX === flipY) return { flip: flipX ? "y" : "x", angle: 90 };
  return { angle: flipX ? -90 : 90 };
}

/** In shares of a tile. A shape that was drawn by eye misses the tile's edge by about this, which would leave a lip. */
const SLOPPY = 1 / 64;

/** A tile's collision shapes in convex pieces. Where the tile is solid, one that is marked otherwise has its own prefab. */
export const outlinesOf = (
  colliders: readonly Collider[],
  { role }: Meaning,
  { blank }: Context,
  isTransposed = false,
): Pick<Prefab, "shape" | "prefab">[] =>
  colliders.flatMap((collider) =>
    shapesOf([collider], isTransposed).map((shape) => ({
      shape,
      ...(role === "ground" && collider.role && { prefab: PREFAB_OF[blank.mode][collider.role] }),
    })),
  );

/** Each as a `shape` of the tile's box. One that fills the box is "box". */
function shapesOf(colliders: readonly Figure[], isTransposed: boolean): NonNullable<Prefab["shape"]>[] {
  const snapped = (share: number): number => [0, 1].find((edge) => Math.abs(share - edge) <= SLOPPY) ?? share;
  return colliders.flatMap((figure) => {
    const points = figure.points.map(([u, v]): Point =>
      isTransposed ? [snapped(v), 1 - snapped(u)] : [snapped(u), 1 - snapped(v)],
    );
    return piecesOf({ ...figure, isTurned: figure.isTurned || figure.type === "ellipse" }, points).map(
      ({ at, size, shape }) => {
        const [width, height] = size ?? [1, 1];
        const corners = Array.isArray(shape)
          ? shape
          : ([
              [0, 0],
              [1, 0],
              [1, 1],
              [0, 1],
            ] as const);
        const within = (share: number): number => clamp(rounded(share), -1000, 1000);
        const placed = corners.map(([u, v]): [number, number] => [
          within(at[0] + u * width),
          within(at[1] + v * height),
        ]);
        return !shape && isSameValue(boundsOf(placed), { left: 0, bottom: 0, right: 1, top: 1 }) ? "box" : placed;
      },
    );
  });
}

/** Leaves out what it would inherit anyway, and what is empty. */
export function tidied<Thing extends Prefab>(thing: Thing, context: Context, usualSize: Point): Thing {
  const inherited: Fields = {
    size: usualSize,
    shape: "box",
    angle: 0,
    opacity: 1,
    ...inFull({ prefab: thing.prefab }, context),
    prefab: undefined,
  };
  const isNeeded = ([key, value]: [string, unknown]): boolean =>
    value !== undefined &&
    !isSameValue(value, inherited[key] ?? null) &&
    !(key === "properties" && isSameValue(value, {}));
  return Object.fromEntries(Object.entries(thing).filter(isNeeded)) as Thing;
}
