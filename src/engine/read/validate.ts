import * as z from "zod";
import { quote } from "../base/quote";
import { isFields, type Fields, type Path } from "../json/values";
import type { Report } from "../level/problems";
import { reportIssues } from "./schema-messages";
import { nearestName, offer } from "./suggest";

/**
 * Reports what is wrong with `value`, and gives the fields of it that are right, so that one slip
 * neither hides the other problems nor empties the canvas.
 */
export function accept<Schema extends z.ZodObject>(
  schema: Schema,
  value: unknown,
  path: Path,
  report: Report,
): Partial<z.output<Schema>> {
  const issues = schema.safeParse(value).error?.issues ?? [];
  reportIssues(issues, value, path, report);
  if (!isFields(value)) return {};
  reportUnknownKeys(schema, value, path, report);
  if (issues.length === 0) return value as z.output<Schema>;
  const faulty = new Set(issues.map((issue) => issue.path[0]));
  return Object.fromEntries(Object.entries(value).filter(([key]) => !faulty.has(key))) as Partial<z.output<Schema>>;
}

function reportUnknownKeys(schema: z.core.$ZodType, value: Fields | unknown[], path: Path, report: Report): void {
  const def = (schema as z.core.$ZodTypes)._zod.def;
  const descend = (inner: z.core.$ZodType, child: unknown, key: string | number): void => {
    if (isFields(child) || (Array.isArray(child) && child.some(isFields))) {
      reportUnknownKeys(inner, child, [...path, key], report);
    }
  };
  if (def.type === "optional" || def.type === "nullable") reportUnknownKeys(def.innerType, value, path, report);
  else if (Array.isArray(value)) {
    if (def.type === "array") value.forEach((item, index) => descend(def.element, item, index));
  } else if (def.type === "union") {
    const option = def.options.find((candidate) => describesFields(candidate, value));
    if (option) reportUnknownKeys(option, value, path, report);
  } else if (def.type === "record") {
    for (const key in value) descend(def.valueType, value[key], key);
  } else if (def.type === "object") {
    for (const key in value) {
      const field = Object.hasOwn(def.shape, key) ? def.shape[key] : undefined;
      if (field) descend(field, value[key], key);
      else if (report.wants("warning")) {
        const suggestion = nearestName(key, Object.keys(def.shape));
        const cure = offer(suggestion) ?? ": it is ignored";
        report.add("unknown-key", [...path, key], `unknown key ${quote(key)}${cure}`, { part: "key", suggestion });
      }
    }
  }
}

/** Whether this option of a union is the one for `value`: an object, and of its `type` if it has one. */
function describesFields(option: z.core.$ZodType, value: Fields): boolean {
  if (!(option instanceof z.ZodObject)) return false;
  const tag: unknown = option.shape.type;
  return !(tag instanceof z.ZodLiteral) || tag.value === value.type;
}
