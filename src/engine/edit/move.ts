import type { Point } from "../geometry";
import { LIMITS } from "../level/limits";
import type { Path } from "../level/locate";
import { isFields } from "../level/parse";
import { DEFAULTS, prefabSchema } from "../level/schema";
import type { Operation } from "../text/operations";
import type { Draft, Edit } from "./edit";
import { clampSelection, nameOf, thingOf, type Selection, type Target } from "./selection";
import { tidy } from "./snap";

type Value = number | readonly Value[];

/** A field of coordinates, as it is now and as it will be. */
interface Change {
  readonly path: Path;
  readonly from: Value;
  readonly to: Value;
  /** What the field is when it is left out. */
  readonly inherited?: Value;
}

/** Nothing happens if any coordinate would pass the limit, where its thing could no longer be drawn. */
export function move(draft: Draft, targets: Selection, by: Point): Edit | undefined {
  const selection = clampSelection(draft.level, targets);
  const changes = selection.flatMap((target) => changesOf(draft, target, by));
  if (!changes.every(({ to }) => isWithinLimit(to))) return undefined;
  const operations = changes.flatMap((change) => write(change, valueAt(draft.data, change.path)));
  if (operations.length === 0) return undefined;
  return { label: `Move ${nameOf(draft.level, selection)}`, operations, selection };
}

function changesOf({ data, level }: Draft, target: Target, by: Point): Change[] {
  const thing = thingOf(level, target);
  if (!thing) return [];
  const along = (axis: 0 | 1, value: number): number => (by[axis] === 0 ? value : tidy(value + by[axis]));
  const moved = ([x, y]: Point): Point => [along(0, x), along(1, y)];
  const at: Point = [thing.x, thing.y];
  switch (target.type) {
    case "start":
      return [{ path: ["player", "at"], from: at, to: moved(at), inherited: DEFAULTS.player.at }];
    case "ground": {
      const edge = (field: string, axis: 0 | 1, inherited?: number): Change => {
        const path = ["ground", target.index, field];
        const written = valueAt(data, path);
        const from = typeof written === "number" ? written : (inherited ?? 0);
        return { path, from, to: along(axis, from), inherited };
      };
      return [edge("from", 0), edge("to", 0), edge("top", 1, DEFAULTS.ground.top)];
    }
    case "objects": {
      const field = (name: string): Path => ["objects", target.index, name];
      const prefab = valueAt(data, field("prefab"));
      const inherited = (typeof prefab === "string" ? level.prefabs.get(prefab)?.fields.path : undefined) ?? undefined;
      const written = valueAt(data, field("path"));
      const waypoints = written === undefined ? inherited : prefabSchema.shape.path.safeParse(written).data;
      return [
        { path: field("at"), from: at, to: moved(at) },
        ...(waypoints ? [{ path: field("path"), from: waypoints, to: waypoints.map(moved), inherited }] : []),
      ];
    }
  }
}

/** Touches only the numbers that differ, so that the layout and the comments between them stay. */
function write({ path, from, to, inherited }: Change, written: unknown): Operation[] {
  if (isSame(from, to)) return [];
  if (isSame(to, inherited)) return written === undefined ? [] : [{ type: "remove", path }];
  if (typeof to === "number" || typeof from === "number" || !isSame(from, written)) {
    return [{ type: "set", path, value: to }];
  }
  return to.flatMap((part, index) => write({ path: [...path, index], from: from[index] ?? 0, to: part }, from[index]));
}

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (parent, key) => (isFields(parent) || Array.isArray(parent) ? Reflect.get(parent, key) : undefined),
    data,
  );
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function isWithinLimit(value: Value): boolean {
  return typeof value === "number" ? Math.abs(value) <= LIMITS.coordinate : value.every(isWithinLimit);
}
