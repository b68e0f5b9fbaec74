import type { Entry, Level, Thing } from "../level/level";
import type { Path } from "../level/locate";
import { entryAt } from "../level/things";

export type ListName = "objects" | "ground";

/** Something that can be selected. The file holds no ids, so an entry is known by its index in its list. */
export type Target = { readonly type: ListName; readonly index: number } | { readonly type: "start" };

export type Selection = readonly Target[];

export const START: Target = { type: "start" };

export function keyOf(target: Target): string {
  return target.type === "start" ? target.type : `${target.type} ${target.index}`;
}

export function thingOf(level: Level, target: Target): Thing | undefined {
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

export function everything(level: Level): Selection {
  return [...targetsOf("ground", level.ground), ...targetsOf("objects", level.objects), START];
}

export function includes(selection: Selection, target: Target): boolean {
  const key = keyOf(target);
  return selection.some((selected) => keyOf(selected) === key);
}

export function without(selection: Selection, removed: Selection): Selection {
  const keys = new Set(removed.map(keyOf));
  return selection.filter((target) => !keys.has(keyOf(target)));
}

export function joined(selection: Selection, added: Selection): Selection {
  return [...selection, ...without(added, selection)];
}

export function clampSelection(level: Level, selection: Selection): Selection {
  return selection.filter((target) => thingOf(level, target));
}

/** Keeps the same things selected when an edit of the text adds or removes entries before them. */
export function followSelection(before: Level, after: Level, selection: Selection): Selection {
  const followed = selection.flatMap((target): Target[] => {
    if (target.type === "start") return [target];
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

/** Such as "spike", "ground" or "3 objects". */
export function nameOf(level: Level, selection: Selection): string {
  const [first] = selection;
  if (first && selection.length === 1) {
    return first.type === "objects" ? (thingOf(level, first)?.kind.prefab ?? "object") : first.type;
  }
  return `${selection.length} ${selection.every(({ type }) => type === "objects") ? "objects" : "things"}`;
}
