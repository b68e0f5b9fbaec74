// What the inspector needs to know of a schema, in a few kinds of control.
import type * as z from "zod";
import { memoized } from "../../base/cache";
import { isFields, valueAt } from "../../json/values";
import { path } from "../../level/schema/values";

type Control =
  | { readonly type: "number" | "text" | "file" | "color" | "flag" | "flagName" | "tileset" }
  | { readonly type: "choice"; readonly choices: readonly unknown[] }
  | { readonly type: "tuple"; readonly items: readonly Form[] }
  | { readonly type: "list" | "table"; readonly item: Form }
  /** Of the `rivals`, exactly one is given. */
  | { readonly type: "fields"; readonly fields: ReadonlyMap<string, Form>; readonly rivals: readonly string[] }
  /** `tag` is the field that tells the options apart. */
  | { readonly type: "either"; readonly options: readonly Form[]; readonly tag?: string }
  /** All else is typed as JSON. */
  | { readonly type: "json" };

export type Form = Control & {
  /** Without its optional and nullable wrappers. */
  readonly schema: z.ZodType;
  readonly description?: string;
  readonly byDefault?: unknown;
  readonly isOptional: boolean;
};

export const formOf: (schema: z.core.$ZodType) => Form = memoized((schema) => describe(schema as z.ZodType));

function describe(schema: z.ZodType): Form {
  const meta = schema.meta() ?? {};
  const def = (schema as unknown as z.core.$ZodTypes)._zod.def;
  if (!("innerType" in def))
    return { ...controlOf(def, meta), schema, description: meta.description, isOptional: false };
  const inner = formOf(def.innerType);
  return {
    ...inner,
    description: meta.description ?? inner.description,
    byDefault: meta.default ?? inner.byDefault,
    isOptional: def.type === "optional" || inner.isOptional,
  };
}

function controlOf(def: z.core.$ZodTypes["_zod"]["def"], meta: z.GlobalMeta): Control {
  switch (def.type) {
    case "number":
      return { type: "number" };
    case "string":
      // A schema that is only described anew keeps its definition.
      if (def === path._zod.def) return { type: "file" };
      if (meta.format === "tileset") return { type: "tileset" };
      return { type: meta.format === "color" ? "color" : meta.format === "flag" ? "flagName" : "text" };
    case "boolean":
      return { type: "flag" };
    case "enum":
      return { type: "choice", choices: Object.values(def.entries) };
    case "literal":
      return { type: "choice", choices: def.values };
    case "tuple":
      return { type: "tuple", items: def.items.map(formOf) };
    case "array":
      return { type: "list", item: formOf(def.element) };
    case "record":
      return { type: "table", item: formOf(def.valueType) };
    case "object": {
      const rivals = ((meta.oneOf ?? []) as { required: string[] }[]).flatMap(({ required }) => required);
      const fields = new Map(Object.entries(def.shape).map(([key, field]) => [key, formOf(field)]));
      return { type: "fields", fields, rivals };
    }
    case "union":
      if (meta.format === "name") return { type: "text" };
      return { type: "either", options: def.options.map(formOf), tag: valueAt(def, ["discriminator"]) as string };
    default:
      return { type: "json" };
  }
}

/** The form itself, or of a union the option that `value` is meant as, even if it is faulty. */
export function optionOf(form: Form, value: unknown): Form | undefined {
  if (form.type !== "either") return form;
  const { options, tag } = form;
  if (tag !== undefined) return options.find((option) => tagOf(option, tag) === valueAt(value, [tag]));
  return options.find(({ schema }) => schema.safeParse(value).success) ?? options.find((option) => fits(option, value));
}

export function tagOf(option: Form, tag: string): unknown {
  const field = partOf(option, tag);
  return field?.type === "choice" ? field.choices[0] : undefined;
}

/** Whether `value` has the type that the form's control can show. */
export function fits(form: Form, value: unknown): boolean {
  if (form.type === "list" || form.type === "tuple") return Array.isArray(value);
  if (form.type === "fields" || form.type === "table") return isFields(value);
  if (form.type === "either") return optionOf(form, value) !== undefined;
  if (form.type === "flag") return typeof value === "boolean";
  return form.type === "json" || typeof value === (form.type === "number" ? "number" : "string");
}

export function partOf(form: Form | undefined, key: string | number): Form | undefined {
  if (form?.type === "fields") return form.fields.get(String(key));
  if (form?.type === "tuple") return form.items[Number(key)];
  return form?.type === "list" || form?.type === "table" ? form.item : undefined;
}
