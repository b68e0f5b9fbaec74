// Writing fields so that the file holds only what differs from what they would inherit.
import type { Operation } from "../json/edit/perform";
import { type Fields, isFields, isSameValue, type Path, valueAt } from "../json/values";
import type { Level } from "../level/level";
import { DEFAULTS } from "../level/schema/defaults";
import type { Draft } from "./edit";

/** What an object that names this prefab has in the fields that it leaves out. */
export function inheritedFrom(level: Level, prefab: unknown): Fields {
  const fields = typeof prefab === "string" ? level.prefabs.get(prefab)?.fields : undefined;
  return { ...DEFAULTS.object, ...fields, prefab: undefined };
}

/** Touches only the parts that differ, so that the layout and the comments between them stay. */
export function rewriteValue(path: Path, written: unknown, value: unknown): Operation[] {
  if (isSameValue(written, value)) return [];
  if (value === undefined) return [{ type: "remove", path }];
  if (Array.isArray(written) && Array.isArray(value) && written.length === value.length) {
    return value.flatMap((item, index) => rewriteValue([...path, index], written[index], item));
  }
  if (!isFields(written) || !isFields(value)) return [{ type: "set", path, value }];
  return Object.keys({ ...value, ...written }).flatMap((key) =>
    rewriteValue([...path, key], valueAt(written, [key]), valueAt(value, [key])),
  );
}

/**
 * Gives the object at `index` these values, where undefined or null stands for none. A field that equals what it
 * would inherit is removed, and an inherited one that must go becomes null.
 */
export function setFields({ data, level }: Draft, index: number, fields: Readonly<Fields>): Operation[] {
  const written = valueAt(data, ["objects", index]);
  const inherited = inheritedFrom(level, "prefab" in fields ? fields.prefab : valueAt(written, ["prefab"]));
  return Object.entries(fields).flatMap(([field, given]) => {
    const value = given ?? valueAt(DEFAULTS.object, [field]);
    const wanted = isSameValue(value, inherited[field]) ? undefined : (given ?? null);
    return rewriteValue(["objects", index, field], valueAt(written, [field]), wanted);
  });
}
