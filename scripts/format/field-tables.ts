// Tables of fields, read from the JSON schema.
import { LEVEL_SCHEMA, type JsonSchema } from "./json-schemas.ts";
import { code, literal, table } from "./markdown.ts";

const HEADINGS = ["Field", "Value", "Default", "Meaning"];

export function definition(name: string): JsonSchema {
  const schema = (LEVEL_SCHEMA.definitions as Record<string, JsonSchema>)[name];
  if (!schema) throw new Error(`The schema has no definition of "${name}".`);
  return schema;
}

export const fieldTable = (schema: JsonSchema): string => table(HEADINGS, fieldRows(schema));

/** For a union of objects that differ in their `type`. */
export function variantTable({ oneOf = [] }: JsonSchema): string {
  const rows = oneOf.flatMap(({ properties: { type, ...properties } = {}, required }) => {
    const { const: name, description = "" } = type as JsonSchema;
    return [
      [literal(name), "", "", "", description],
      ...fieldRows({ properties, required }).map((row) => ["", ...row]),
    ];
  });
  return table([code("type"), ...HEADINGS], rows);
}

function fieldRows({ properties = {}, required = [] }: JsonSchema): string[][] {
  return Object.entries(properties as Record<string, JsonSchema>).map(([name, field]) => {
    const byDefault = field.default === undefined ? "" : literal(field.default);
    return [code(name), valueOf(field), required.includes(name) ? "required" : byDefault, field.description ?? ""];
  });
}

/** Leaves null out: the prose says where it is allowed. */
function valueOf(schema: JsonSchema): string {
  if (schema.$ref) return schema.$ref.replace("#/definitions/", "");
  if (schema.enum) return schema.enum.map(literal).join(", ");
  const parts = schema.anyOf ?? schema.allOf;
  if (parts) return parts.flatMap((part) => (part.type === "null" ? [] : valueOf(part))).join(" or ");
  const [type] = [schema.type].flat();
  switch (type) {
    case "array":
      return Array.isArray(schema.items) ? "pair" : `list of ${valueOf(schema.items as JsonSchema)}`;
    case "object":
      return `table of ${valueOf(schema.additionalProperties as JsonSchema)}`;
    case "string":
      return schema.format === "color" ? "colour" : "text";
    case "number":
    case "integer":
      return `${type}${rangeOf(schema)}`;
    default:
      return String(type);
  }
}

/** Bounds as wide as the limit on coordinates would be noise. */
function rangeOf({ minimum, exclusiveMinimum, maximum = Infinity }: JsonSchema): string {
  if (maximum >= 1_000_000) return "";
  return minimum === undefined ? ` over ${String(exclusiveMinimum)}, to ${maximum}` : ` ${minimum} to ${maximum}`;
}
