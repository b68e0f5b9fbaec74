// What a change in the inspector does to the file.
import { quote } from "../../base/quote";
import { applyOperations } from "../../json/edit/operations";
import type { Operation } from "../../json/edit/perform";
import { type Fields, isFields, isSameValue, type Path, valueAt } from "../../json/values";
import type { Level } from "../../level/level";
import { Report } from "../../level/problems";
import { groundSchema, layerSchema, prefabSchema } from "../../level/schema/schema";
import { reportIssues } from "../../read/schema-messages";
import { inheritedFrom, rewriteValue } from "../fields";
import { fits, type Form, optionOf, partOf } from "./form";
import type { Sheet } from "./sheets";

export type FieldChange = { readonly operations: readonly Operation[] } | { readonly refusal: string };

/**
 * Does `change`, whose path starts at a field, to each sheet as it shows: with what it inherits. Setting a field to
 * undefined takes it away, and removing it resets it. If one sheet refuses, none is changed.
 */
export function changeField(level: Level, sheets: readonly Sheet[], change: Operation): FieldChange {
  const operations: Operation[] = [];
  for (const sheet of sheets) {
    const { form, written, inherited, path, bare } = sheet;
    const inside = changeIn(level, form, written, change, inherited);
    if (inside.length === 0) continue;
    const result = applyOperations(written, inside);
    const refusal = refusalOf(sheet, result, String(change.path[0]));
    if (refusal !== undefined) return { refusal };
    if (isSameValue(result, bare)) operations.push({ type: "remove", path });
    else if (written === bare) operations.push({ type: "set", path, value: result });
    else operations.push(...under(path, inside));
  }
  return { operations };
}

/** What `key` of `parent` is when it is left out. */
export function fallbackOf(level: Level, form: Form | undefined, parent: unknown, key: string | number): unknown {
  if (form?.schema !== prefabSchema) return partOf(form, key)?.byDefault;
  // An entry of a legend, whose size is its cell's unless the prefab has one.
  const prefab = valueAt(parent, ["prefab"]);
  return key === "size" ? level.prefabs.get(String(prefab))?.fields.size : inheritedFrom(level, prefab)[key];
}

/** The operations on `parent`, with paths from there. */
function changeIn(
  level: Level,
  form: Form | undefined,
  parent: unknown,
  change: Operation,
  given?: Fields,
): Operation[] {
  const [key = "", ...rest] = change.path;
  if (rest.length === 0 && change.type !== "set") {
    return change.type === "remove" && valueAt(parent, [key]) === undefined ? [] : [change];
  }
  const [part, written] = [partOf(form, key), valueAt(parent, [key])];
  const fallback = given ? (given[key] ?? part?.byDefault) : fallbackOf(level, form, parent, key);
  const shown = written === undefined ? fallback : (written ?? part?.byDefault);
  const start = part?.type === "tuple" && !fits(part, shown) ? part.items.map(() => 1) : shown;
  const inside =
    rest.length > 0 ? changeIn(level, part && optionOf(part, start), start, { ...change, path: rest }) : [];
  const value = rest.length === 0 && change.type === "set" ? change.value : applyOperations(start, inside);

  if (isSameValue(value ?? part?.byDefault, fallback)) return rewriteValue([key], written, undefined);
  if (rest.length > 0 && start === written) return under([key], inside);
  const rivals = form?.type === "fields" && form.rivals.includes(String(key)) ? form.rivals : [];
  const rival = rivals.find((other) => other !== key && valueAt(parent, [other]) !== undefined);
  const renaming: Operation[] =
    rival && written === undefined ? [{ type: "rename", path: [rival], key: String(key) }] : [];
  return [...renaming, ...rewriteValue([key], written, value ?? null)];
}

function under(path: Path, operations: readonly Operation[]): Operation[] {
  return operations.map((operation) => ({ ...operation, path: [...path, ...operation.path] }));
}

/** A fault that was there before doesn't count, or a field with two could never be mended. */
function refusalOf({ form, written }: Sheet, result: Fields, field: string): string | undefined {
  const faults = faultsOf(form, result, field);
  const old = faults.length > 0 ? faultsOf(form, written, field) : [];
  return faults.find((fault) => !old.includes(fault));
}

function faultsOf(form: Form, fields: Fields, field: string): string[] {
  const [part, value] = [partOf(form, field), fields[field]];
  if (!part || (part.isOptional && (value ?? undefined) === undefined)) return [];
  const issues = part.schema.safeParse(value).error?.issues;
  if (issues) {
    const report = new Report();
    reportIssues(issues, value, [field], report);
    return report.problems(JSON.stringify({ [field]: value })).map(({ message }) => message);
  }
  if (form.schema === groundSchema && Number(fields.to) <= Number(fields.from)) return ['"to" must be after "from"'];
  if (form.schema !== layerSchema || field !== "legend" || !isFields(value)) return [];
  const strangers = Object.keys(value).filter((key) => !/^[^ ]$/su.test(key));
  return strangers.map((key) => `${quote(key)} must be one character, and not a space`);
}
