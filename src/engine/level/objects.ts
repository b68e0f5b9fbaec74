import type { LayerContext } from "./layers";
import type { Entry, Kind } from "./level";
import { isFields, type Fields } from "./parse";
import { objectSchema } from "./schema";
import { isPoint } from "./schema-values";
import { accept } from "./validate";

/** Most objects differ only in `at`, so all else is checked and merged once for each that is spelt alike. */
export function readObjects(values: readonly unknown[], { prefabs, references, report }: LayerContext): Entry[] {
  const faultless = new Map<string | undefined, Kind>();
  const entries: Entry[] = [];
  values.forEach((value, index) => {
    const spelling = isFields(value) ? spellingOf(value) : undefined;
    const [known, at] = [faultless.get(spelling), isFields(value) && value.at];
    if (known && isPoint(at)) {
      entries.push({ index, kind: known, x: at[0], y: at[1] });
      return;
    }
    const [path, before] = [["objects", index], report.total];
    const fields = references.withPicture(accept(objectSchema, value, path, report), path);
    const kind = prefabs.kindOf(fields, path, report);
    if (spelling !== undefined && report.total === before) faultless.set(spelling, kind);
    if (fields.at) entries.push({ index, kind, x: fields.at[0], y: fields.at[1] });
  });
  return entries;
}

function spellingOf(object: Fields): string | undefined {
  let others = 0;
  for (const key in object) if (key !== "at") others++;
  if (others === 1 && typeof object.prefab === "string" && !object.prefab.startsWith("{")) return object.prefab;
  const spelling = JSON.stringify({ ...object, at: 0 });
  // A number that is too large is written as null too.
  return spelling.includes("null") ? undefined : spelling;
}
