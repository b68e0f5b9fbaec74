import { isFields, type Fields } from "../json/values";
import type { Entry, Kind } from "../level/level";
import { objectSchema } from "../level/schema/schema";
import { isPoint } from "../level/schema/values";
import type { LayerContext } from "./layers";
import { accept } from "./validate";

/** Most objects differ only in `at`, so all else is checked and merged once for each that is spelt alike. */
export function readObjects(values: readonly unknown[], context: LayerContext): Entry[] {
  const { prefabs, references, report } = context;
  const faultless = new Map<string | undefined, Kind>();
  const readInFull = (value: unknown, index: number, spelling?: string): Entry | undefined => {
    const [path, before] = [["objects", index], report.total];
    const fields = references.withPicture(accept(objectSchema, value, path, report), path);
    const kind = prefabs.kindOf(fields, path, report);
    if (spelling !== undefined && report.total === before) faultless.set(spelling, kind);
    return fields.at && { index, kind, x: fields.at[0], y: fields.at[1] };
  };
  const entries = values.map((value, index) => {
    if (!isFields(value)) return readInFull(value, index);
    const { at } = value;
    const spelling = spellingOf(value);
    const kind = faultless.get(spelling);
    return kind && isPoint(at) ? { index, kind, x: at[0], y: at[1] } : readInFull(value, index, spelling);
  });
  return entries.includes(undefined) ? entries.filter((entry) => entry !== undefined) : (entries as Entry[]);
}

/** One version of a level shares most of its objects with the next. */
const spellings = new WeakMap<Fields, string>();

function spellingOf(object: Fields): string | undefined {
  let others = 0;
  for (const key in object) if (key !== "at") others++;
  if (others === 1 && typeof object.prefab === "string" && !object.prefab.startsWith("{")) return object.prefab;
  const known = spellings.get(object);
  if (known !== undefined) return known;
  const spelling = JSON.stringify({ ...object, at: 0 });
  // A number that is too large is written as null too.
  if (spelling.includes("null")) return undefined;
  spellings.set(object, spelling);
  return spelling;
}
