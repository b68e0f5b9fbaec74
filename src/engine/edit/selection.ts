import { memoized } from "../base/cache";
import type { Point } from "../base/geometry";
import { counted } from "../base/quote";
import type { Path } from "../json/values";
import type { Entry, Layer, Level, Thing } from "../level/level";
import { entryAt } from "../level/things";
import { cellNear, tileAt } from "./tiles/tile-cells";

export type ListName = "objects" | "ground";

/** The file holds no ids, so an entry is known by its index in its list. */
export interface EntryTarget {
  readonly type: ListName;
  readonly index: number;
}

export interface TileTarget {
  readonly type: "tiles";
  readonly layer: number;
  /** The bottom-left corner of its cell in the level, as a layer's cells are counted anew when it grows. */
  readonly at: Point;
  /** The character that it was put down on, which comes back if it moves on. */
  readonly covers?: string;
}

/** Something that can be selected. */
export type Target = EntryTarget | TileTarget | { readonly type: "start" };

export type Selection = readonly Target[];

export const START: Target = { type: "start" };

export function keyOf(target: Target): string {
  if (target.type === "tiles") return `${target.type} ${target.layer} ${target.at.join()}`;
  return target.type === "start" ? target.type : `${target.type} ${target.index}`;
}

/** By its index in the file, which is not its place in a level that leaves hidden layers out. */
export function layerAt({ layers }: Level, index: number): Layer | undefined {
  return layers.find((layer) => layer.index === index);
}

export function thingOf(level: Level, target: Target): Thing | undefined {
  if (target.type === "tiles") {
    const layer = layerAt(level, target.layer);
    return layer && tileAt(layer, cellNear(layer, target.at));
  }
  return target.type === "start" ? level.player : entryAt(level[target.type], target.index);
}

export function thingsOf(level: Level, selection: Selection): Thing[] {
  return selection.flatMap((target) => thingOf(level, target) ?? []);
}

export function targetsOf(type: ListName, entries: readonly Entry[]): Target[] {
  return entries.map(({ index }) => ({ type, index }));
}

/** The thing that the value at `path` belongs to, if there is one. */
export function ownerOf([field, index]: Path): Selection {
  if (field === "player") return [START];
  return (field === "objects" || field === "ground") && typeof index === "number" ? [{ type: field, index }] : [];
}

/** But for the tiles, of which there may be too many. */
export function everything(level: Level): Selection {
  return [...targetsOf("ground", level.ground), ...targetsOf("objects", level.objects), START];
}

/** The pointer asks at each of its moves. */
const keysOf = memoized((selection: Selection) => new Set(selection.map(keyOf)));

export function includes(selection: Selection, target: Target): boolean {
  return keysOf(selection).has(keyOf(target));
}

export function without(selection: Selection, removed: Selection): Selection {
  return selection.filter((target) => !includes(removed, target));
}

export function joined(selection: Selection, added: Selection): Selection {
  return selection.length === 0 ? added : [...selection, ...without(added, selection)];
}

export function clampSelection(level: Level, selection: Selection): Selection {
  return selection.filter((target) => thingOf(level, target));
}

/** Keeps the same things selected when an edit of the text adds or removes entries before them. */
export function followSelection(before: Level, after: Level, selection: Selection): Selection {
  const followed = selection.flatMap((target): Target[] => {
    if (target.type === "start") return [target];
    if (target.type === "tiles") {
      const isSame = thingOf(after, target)?.kind.prefab === thingOf(before, target)?.kind.prefab;
      return isSame ? [{ type: "tiles", layer: target.layer, at: target.at }] : [];
    }
    const growth = after[target.type].length - before[target.type].length;
    if (growth === 0) return [target];
    const old = thingOf(before, target);
    const same = [target, { ...target, index: target.index + growth }].find((candidate) => {
      const now = thingOf(after, candidate);
      return now && now.x === old?.x && now.y === old.y && now.kind.prefab === old.kind.prefab;
    });
    return same ? [same] : [];
  });
  return clampSelection(after, [...new Map(followed.map((target) => [keyOf(target), target])).values()]);
}

/** Such as "spike", "ground", "3 objects" or "8 tiles and 1 object". */
export function nameOf(level: Level, selection: Selection): string {
  const [first] = selection;
  if (first && selection.length === 1) {
    if (first.type === "ground" || first.type === "start") return first.type;
    return thingOf(level, first)?.kind.prefab ?? (first.type === "tiles" ? "tile" : "object");
  }
  const others = selection.filter(({ type }) => type !== "tiles");
  const counts = [
    [selection.length - others.length, "tile"],
    [others.length, others.every(({ type }) => type === "objects") ? "object" : "thing"],
  ] as const;
  return counts.flatMap(([count, noun]) => (count > 0 ? counted(count, noun) : [])).join(" and ");
}
