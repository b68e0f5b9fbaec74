// What level files and prefab files have in common: the text's top level, and a table of prefabs.
import * as z from "zod";
import type { JsonDocument } from "../json/document";
import { isFields, type Fields } from "../json/values";
import type { NamedPrefab } from "../level/level";
import { problemOf, Report, type Problem } from "../level/problems";
import { FORMAT_VERSION } from "../level/schema/defaults";
import { PREFAB_TABLE, prefabSchema } from "../level/schema/schema";
import { TILESET_TABLE } from "../level/schema/tilesets";
import type { Declaration } from "./prefabs";
import type { References } from "./references";
import { accept } from "./validate";

/** Takes any table or list, for its entries to be checked one by one. */
export const anyTable = z.custom<Fields>(isFields, PREFAB_TABLE).optional();
export const anyTilesets = z.custom<Fields>(isFields, TILESET_TABLE).optional();
export const anyList = z.custom<unknown[]>(Array.isArray, "a list in square brackets").optional();

/** The top-level fields of a text, or the problems that make all of it unreadable. */
export function openDocument(json: JsonDocument): { data: Fields } | { problems: readonly Problem[] } {
  const { parsed } = json;
  if ("problems" in parsed) return { problems: parsed.problems.map(problemOf) };
  const { value } = parsed;
  const refusal = new Report();
  if (!isFields(value)) {
    refusal.add("invalid-value", [], 'the file must be fields in braces, such as { "name": "First steps" }');
  } else if (typeof value.version === "number" && value.version > FORMAT_VERSION) {
    const message = `version ${value.version} needs a newer Eightdot: this one reads version ${FORMAT_VERSION}`;
    refusal.add("newer-version", ["version"], message);
  } else return { data: value };
  return { problems: refusal.problems(json) };
}

export function declarePrefabs(
  table: Fields | undefined,
  origin: NamedPrefab["origin"],
  references: References,
  report: Report,
): Declaration[] {
  return Object.entries(table ?? {}).map(([name, value]) => {
    const at = ["prefabs", name];
    return { name, origin, report, fields: references.withPicture(accept(prefabSchema, value, at, report), at) };
  });
}
