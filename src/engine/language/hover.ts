// The merged values of a prefab or a thing, and where each comes from.
import { shorten } from "../base/quote";
import { isFields, type Fields } from "../json/values";
import type { Level } from "../level/level";
import { DEFAULTS } from "../level/schema/defaults";
import { INHERITED_FIELDS } from "../read/prefabs";
import type { Pointed } from "./pointing";
import { BUILT_IN_ID, lookUp, type Definition, type Scope } from "./scope";

interface Source {
  /** In Markdown. */
  readonly label: string;
  readonly fields: Fields;
}

const { size, shape, color } = DEFAULTS.object;
const LONGEST_LINEAGE = 8;

/** In Markdown. `level` words the built-in prefabs for its own physics. */
export function describe(scope: Scope, { definition, thing }: Pointed, level?: Level): string {
  const lineage = lineageOf(scope, definition);
  const originOf = ({ file }: Definition): string => (file === scope.at(-1) ? "" : ` *(${plain(file.label)})*`);
  const labelOf = (prefab: Definition): string => plain(prefab.name) + originOf(prefab);
  const sources: Source[] = [
    ...(thing ? [{ label: `**this ${thing.type}**`, fields: thing.fields }] : []),
    ...lineage.map((ancestor) => ({ label: labelOf(ancestor), fields: ancestor.fields })),
    // A tile with no size fills its cell.
    { label: "*default*", fields: thing?.type === "tile" ? { shape, color } : { size, shape, color } },
  ];
  const title = definition ? `**${plain(definition.name)}**${originOf(definition)}` : `**${thing?.type}**`;
  const ancestors = lineage.slice(1, LONGEST_LINEAGE).map(labelOf);
  if (lineage.length > LONGEST_LINEAGE) ancestors.push("…");
  const builtIn = definition?.file.id === BUILT_IN_ID ? level?.prefabs.get(definition.name) : undefined;
  const description = builtIn?.origin === "built-in" ? builtIn.description : lineage[0]?.fields.description;
  return [
    [title, ...ancestors].join(" ← "),
    ...(typeof description === "string" ? [plain(description)] : []),
    ["| Field | Value | From |", "| :-- | :-- | :-- |", ...rowsOf(sources)].join("\n"),
  ].join("\n\n");
}

/** The prefab and its ancestors, nearest first, as far as a cycle. */
function lineageOf(scope: Scope, start: Definition | undefined): (Definition & { fields: Fields })[] {
  const lineage = new Map<string, Definition & { fields: Fields }>();
  const keyOf = ({ file, name }: Definition): string => `${file.id} ${name}`;
  for (let next = start; next && !lineage.has(keyOf(next));) {
    const { file, name } = next;
    const fields = fieldsOf(next);
    lineage.set(keyOf(next), { file, name, fields });
    next = typeof fields.prefab === "string" ? lookUp(scope, file, { name: fields.prefab, heir: name }) : undefined;
  }
  return [...lineage.values()];
}

function fieldsOf({ file, name }: Definition): Fields {
  const value = file.json.find(["prefabs", name])?.value;
  return isFields(value) ? value : {};
}

function rowsOf(sources: readonly Source[]): string[] {
  return INHERITED_FIELDS.flatMap((field) => {
    const source = sources.find(({ fields }) => fields[field] !== undefined);
    if (!source || field === "prefab") return [];
    const value = source.fields[field];
    return [`| ${field}${GAP} | ${value === null ? "*taken away*" : spell(field, value)}${GAP} | ${source.label} |`];
  });
}

/** A hover's table has no padding. */
const GAP = "&emsp;";

function spell(field: string, value: unknown): string {
  if (field === "trigger" && isFields(value) && Array.isArray(value.do)) {
    const effects = value.do.map((effect) => (isFields(effect) ? Object.values(effect) : [effect]).map(word).join(" "));
    return plain(shorten(`on ${word(value.on)}: ${effects.join(", ")}`));
  }
  if (field === "look" && isFields(value) && value.tileset !== undefined)
    return plain(
      shorten(`${word(value.type)} ${word(value.frames ?? value.first ?? "tiles")} of ${word(value.tileset)}`),
    );
  if (field === "look" && isFields(value)) return plain(shorten(word(value.path ?? value.type ?? value)));
  return plain(shorten(word(value)));
}

function word(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(word).join(", ")}]`;
  if (!isFields(value)) return String(value);
  return Object.entries(value)
    .map(([key, item]) => `${key} ${word(item)}`)
    .join(", ");
}

/** Markdown that shows `text` as it is, on one line. */
function plain(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/[!-/:-@[-`{-~]/g, "\\$&");
}
