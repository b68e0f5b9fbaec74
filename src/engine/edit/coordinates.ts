// Rewriting the fields that hold places, for each gesture that moves things.
import { type Point, tidy } from "../base/geometry";
import { LIMITS } from "../base/limits";
import type { Operation } from "../json/edit/perform";
import { isSameValue, type Path, valueAt } from "../json/values";
import { DEFAULTS } from "../level/schema/defaults";
import { prefabSchema } from "../level/schema/schema";
import type { Draft } from "./edit";
import { rewriteValue } from "./fields";
import { type Target, thingOf } from "./selection";

type Value = number | readonly Value[];

/** A field of coordinates, as it is now and as it will be. */
export interface Change {
  readonly path: Path;
  readonly from: Value;
  readonly to: Value;
  /** What the field is when it is left out. */
  readonly inherited?: Value;
}

/** A number that hardly changes stays as it was typed. */
export function settled(from: number, to: number): number {
  return Math.abs(to - from) < 5e-7 ? from : tidy(to);
}

export function stripChange(
  { data }: Draft,
  index: number,
  field: "from" | "to" | "top" | "depth",
  change: (value: number) => number,
): Change {
  const path = ["ground", index, field];
  const inherited = field === "top" || field === "depth" ? DEFAULTS.ground[field] : undefined;
  const written = valueAt(data, path);
  const from = typeof written === "number" ? written : (inherited ?? 0);
  return { path, from, to: settled(from, change(from)), inherited };
}

/** `carry` gives the new place of the thing's bottom-left corner, and of each of its waypoints. */
export function placeChanges(draft: Draft, target: Target, carry: (corner: Point) => Point): Change[] {
  const { data, level } = draft;
  const thing = thingOf(level, target);
  if (!thing) return [];
  const carried = (point: Point): Point => {
    const [x, y] = carry(point);
    return [settled(point[0], x), settled(point[1], y)];
  };
  const at: Point = [thing.x, thing.y];
  switch (target.type) {
    case "tiles":
      return [];
    case "start":
      return [{ path: ["player", "at"], from: at, to: carried(at), inherited: DEFAULTS.player.at }];
    case "ground": {
      const [x, y] = carry(at);
      return [
        stripChange(draft, target.index, "from", () => x),
        stripChange(draft, target.index, "to", (to) => to + x - at[0]),
        stripChange(draft, target.index, "top", (top) => top + y - at[1]),
      ];
    }
    case "objects": {
      const field = (name: string): Path => ["objects", target.index, name];
      const prefab = valueAt(data, field("prefab"));
      const inherited = (typeof prefab === "string" ? level.prefabs.get(prefab)?.fields.path : undefined) ?? undefined;
      const written = valueAt(data, field("path"));
      const waypoints = written === undefined ? inherited : prefabSchema.shape.path.safeParse(written).data;
      return [
        { path: field("at"), from: at, to: carried(at) },
        ...(waypoints ? [{ path: field("path"), from: waypoints, to: waypoints.map(carried), inherited }] : []),
      ];
    }
  }
}

/** Gives nothing if any coordinate would pass the limit, where its thing could no longer be drawn. */
export function writeChanges({ data }: Draft, changes: readonly Change[]): Operation[] | undefined {
  if (!changes.every(({ to }) => isWithinLimit(to))) return undefined;
  return changes.flatMap((change) => write(change, valueAt(data, change.path)));
}

function write({ path, from, to, inherited }: Change, written: unknown): Operation[] {
  if (isSameValue(from, to)) return [];
  return rewriteValue(path, written, isSameValue(to, inherited) ? undefined : to);
}

function isWithinLimit(value: Value): boolean {
  return typeof value === "number" ? Math.abs(value) <= LIMITS.coordinate : value.every(isWithinLimit);
}
