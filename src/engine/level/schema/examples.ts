// A schema's example is said once. Its error message shows it, and the inspector starts a new field with it.
import type * as z from "zod";
import { formatValue } from "../../json/edit/format";
import { DEFAULT_STYLE } from "../../json/edit/style";

/** By the error that shows each, which a schema keeps when it is narrowed or described anew. */
const examples = new WeakMap<object, unknown>();

/** In place of a schema's error text. `what` finishes the sentence "… must be". */
export function suchAs(what: string, example: unknown): { error: () => string } {
  const message = `${what}, such as ${formatValue(example, [], { ...DEFAULT_STYLE, oneLine: true }, "")}`;
  const error = (): string => message;
  examples.set(error, example);
  return { error };
}

export function exampleOf({ def: { error } }: z.ZodType): unknown {
  return error && examples.get(error);
}
