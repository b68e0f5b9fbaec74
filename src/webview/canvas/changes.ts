// Where two versions of what is drawn differ, so that only that is painted again.
import { type Bounds, boundsAt, boundsOf, centreOf, grow, shift, union } from "../../engine/base";
import type { DrawItem, DrawList } from "../../engine/draw";
import type { Among } from "../../engine/edit";
import { isSameValue } from "../../engine/json";
import type { Layer } from "../../engine/level";

/** Of two moments of one scene. Gives nothing if things have come or gone. */
export function changesInList(before: DrawList, after: DrawList): Bounds[] | undefined {
  if (before.length !== after.length) return undefined;
  return after.flatMap((item, index) => {
    const old = before[index] ?? item;
    return isSameItem(old, item) ? [] : union(boundsOfItem(old), boundsOfItem(item));
  });
}

function isSameItem(one: DrawItem, other: DrawItem): boolean {
  if (one.type !== "image" || other.type !== "image") return one.type === other.type && isSameValue(one, other);
  const isSamePose = one.angle === other.angle && one.flipX === other.flipX && one.flipY === other.flipY;
  return isSamePose && one.picture === other.picture && isSameValue(one.bounds, other.bounds);
}

function boundsOfItem(item: DrawItem): Bounds {
  if (item.type === "polygon") return boundsOf(item.points);
  if (item.type === "line") return boundsOf([item.from, item.to]);
  if (item.type === "circle") return grow(boundsOf([item.centre]), item.radius);
  if (item.type !== "image" || item.angle === 0) return item.bounds;
  const { left, bottom, right, top } = item.bounds;
  return grow(boundsOf([centreOf(item.bounds)]), Math.hypot(right - left, top - bottom) / 2);
}

/** Of two previews of one level. Gives nothing if a layer has come, gone or grown. */
export function changesInLayers(before: readonly Layer[], after: readonly Layer[]): Bounds[] | undefined {
  if (before.length !== after.length) return undefined;
  const changes = after.map((layer, index) => changesInLayer(before[index] ?? layer, layer));
  return changes.every((each) => each !== undefined) ? changes.flat() : undefined;
}

function changesInLayer(before: Layer, after: Layer): Bounds[] | undefined {
  if (before === after) return [];
  const { index, at, cell, rows, repeats } = after;
  if (repeats || index !== before.index || rows.length !== before.rows.length || !isSameValue(at, before.at))
    return undefined;
  const tiles = [...before.tiles.values(), ...after.tiles.values()];
  // What bleeds beyond the layer's sides depends on where those are.
  const bleeds = tiles.some(({ kind: { look } }) => look.type === "auto" && look.bleed);
  const reach = tiles.map(({ kind, x, y }) => shift(kind.reach, x, y)).reduce(union, boundsAt(0, 0, ...cell));
  let changed: Bounds | undefined;
  for (const [row, now] of rows.entries()) {
    const old = before.rows[row] ?? now;
    if (bleeds && old.length !== now.length) return undefined;
    for (let column = old === now ? -1 : Math.max(old.length, now.length) - 1; column >= 0; column--) {
      if (old[column]?.kind === now[column]?.kind) continue;
      const place = shift(reach, at[0] + column * cell[0], at[1] + (rows.length - 1 - row) * cell[1]);
      changed = union(changed ?? place, place);
    }
  }
  // Their neighbours choose their edges anew.
  return changed ? [grow(changed, ...cell)] : [];
}

/** Gives nothing if it is not known where they are. */
export function changesInFades(before: Among | undefined, after: Among | undefined): Bounds[] | undefined {
  const areas = before === after ? [] : [before, after].flatMap((fades) => (fades ? [fades.area] : []));
  if (!areas.every((area) => area !== undefined)) return undefined;
  return areas.length > 0 ? [areas.reduce(union)] : [];
}
