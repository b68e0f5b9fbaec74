// An `id` names one object, so a copy can't have that of its original.
import { isFields, valueAt } from "../../json/values";
import type { Draft } from "../edit";

/** One for each object of the level that has one. */
export function idsOf({ data }: Draft): string[] {
  const objects: readonly unknown[] = Array.isArray(data.objects) ? data.objects : [];
  return objects.map((object) => valueAt(object, ["id"])).filter((id) => typeof id === "string");
}

/** Each whose id the level has already counts on: "gate" becomes "gate-2", and "gate07" becomes "gate08". */
export function withFreeIds(draft: Draft, objects: readonly unknown[]): readonly unknown[] {
  const brought = idsOf({ ...draft, data: { objects } });
  if (brought.length === 0) return objects;
  const own = new Set(idsOf(draft));
  const taken = new Set([...own, ...brought]);
  const lastCounts = new Map<string, number>();
  return objects.map((object) => {
    if (!isFields(object) || typeof object.id !== "string" || !own.has(object.id)) return object;
    const digits = /\d{1,9}$/.exec(object.id.slice(-9))?.[0] ?? "";
    const stem = digits ? object.id.slice(0, -digits.length) : `${object.id}-`;
    const idOf = (count: number): string => stem + String(count).padStart(digits.length, "0");
    let count = Math.max(Number(digits || 1), lastCounts.get(stem) ?? 0);
    while (taken.has(idOf(++count)));
    lastCounts.set(stem, count);
    taken.add(idOf(count));
    return { ...object, id: idOf(count) };
  });
}
