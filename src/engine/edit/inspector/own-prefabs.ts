// Making and deleting a level's own prefabs.
import type { Operation } from "../../json/edit/perform";
import { type Fields, isFields, valueAt } from "../../json/values";
import { prefabSchema } from "../../level/schema/schema";
import type { Draft, Edit } from "../edit";

/** Places are the object's own. */
const SHARED_FIELDS = new Set<string>(prefabSchema.keyof().options.filter((key) => key !== "at" && key !== "path"));

const valuesOf = (value: unknown): unknown[] => (typeof value === "object" && value ? Object.values(value) : []);

/** Moves the fields of the object at `index` into a new prefab, which the object then names. */
export function makePrefab({ data, level }: Draft, index: number, name: string): Edit | undefined {
  const written = valueAt(data, ["objects", index]);
  if (!isFields(written) || level.prefabs.has(name)) return undefined;
  const moved = Object.entries(written).filter(([key]) => SHARED_FIELDS.has(key));
  const fields: Fields = Object.fromEntries(moved);
  const removals = moved
    .filter(([key]) => key !== "prefab")
    .map(([key]): Operation => ({ type: "remove", path: ["objects", index, key] }));
  return {
    label: `Make prefab ${name}`,
    operations: [
      { type: "set", path: ["prefabs", name], value: fields },
      { type: "set", path: ["objects", index, "prefab"], value: name },
      ...removals,
    ],
    selection: [{ type: "objects", index }],
  };
}

/** How many objects, entries of legends and other prefabs name it. */
export function countUses({ data }: Draft, name: string): number {
  const legends = valuesOf(data.layers).flatMap((layer) => valuesOf(valueAt(layer, ["legend"])));
  const own = valueAt(data, ["prefabs", name]);
  const names = (user: unknown): boolean => user !== own && (isFields(user) ? user.prefab : user) === name;
  return [valuesOf(data.objects), valuesOf(data.prefabs), legends].reduce(
    (sum, users) => sum + users.filter(names).length,
    0,
  );
}

/** One that is used goes only if it hides another, which then takes its place. */
export function deletePrefab(draft: Draft, name: string, hidesAnother: boolean): Edit | undefined {
  if (draft.level.prefabs.get(name)?.origin !== "own" || (!hidesAnother && countUses(draft, name) > 0))
    return undefined;
  return { label: `Delete prefab ${name}`, operations: [{ type: "remove", path: ["prefabs", name] }], selection: [] };
}

/** Whether `heir` is `name`, or inherits from it through the level's own prefabs. */
export function descendsFrom({ data }: Draft, heir: string, name: string): boolean {
  const line = new Set<unknown>();
  for (let next: unknown = heir; typeof next === "string" && !line.has(next);) {
    line.add(next);
    next = valueAt(data, ["prefabs", next, "prefab"]);
  }
  return line.has(name);
}
