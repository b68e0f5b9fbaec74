// What a place in the text says about prefabs.
import { JsonDocument } from "../json/document";
import { charactersOf, type TextRange } from "../json/ranges";
import { isFields, type Fields, type Path } from "../json/values";
import { fits, holds, type PrefabNames } from "./names";
import { lookUp, siteOf, type Definition, type Scope, type Site } from "./scope";

export interface Pointed {
  readonly range: TextRange;
  /** Absent for a thing that inherits nothing. */
  readonly definition?: Definition;
  /** Whether `range` spells the definition's name. */
  readonly isName: boolean;
  /** The object or legend entry here, with the fields that it lays over the prefab. */
  readonly thing?: { readonly type: "object" | "tile"; readonly fields: Fields };
  /** For a tile, its character in the layer's own legend. */
  readonly legendKey?: TextRange;
}

const LEGEND_ENTRY = ["layers", "*", "legend", "*"];

/** `offset` is in the last file of the scope. */
export function pointedAt(scope: Scope, offset: number): Pointed | undefined {
  const file = scope.at(-1);
  if (!file) return undefined;
  for (const [name, range] of file.declared) {
    if (holds(range, offset)) return { range, definition: { file, name }, isName: true };
  }
  const { path, node, isAtKey } = file.json.locationAt(offset);
  const token = isAtKey ? node?.key : node?.type === "string" ? node : undefined;
  const literal = token && holds(token, offset) ? token : undefined;
  const mention = file.mentions.find((candidate) => !candidate.tile && holds(candidate, offset));
  if (mention) {
    const definition = lookUp(scope, file, mention);
    const owner = path.slice(0, path[0] === "objects" ? 2 : LEGEND_ENTRY.length);
    const thing = path[0] === "objects" || path[0] === "layers" ? thingAt(scope, file, owner)?.thing : undefined;
    return definition && { range: mention, definition, isName: true, thing };
  }
  if (literal && fits(path, ["layers", "*", "rows", "*"])) return tileAt(scope, file, path, literal, offset);
  const brace = file.json.text[offset] === "{" && fits(path, ["objects", "*"]);
  const legendKey = isAtKey && fits(path, LEGEND_ENTRY) ? literal : undefined;
  const range = brace ? { offset, length: 1 } : legendKey;
  const found = range && thingAt(scope, file, path);
  return range && found && { range, isName: false, thing: found.thing, definition: found.definition };
}

/** A tile leads to its legend entry, and from there to the prefab. */
export function definitionAt(scope: Scope, offset: number): { from: TextRange; to: Site } | undefined {
  const [file, pointed] = [scope.at(-1), pointedAt(scope, offset)];
  if (!file || !pointed) return undefined;
  const { range, legendKey, definition } = pointed;
  const to = legendKey ? { file, ...legendKey } : definition && siteOf(definition);
  return to && { from: range, to };
}

type Found = Pick<Pointed, "thing" | "definition" | "legendKey">;

function thingAt(scope: Scope, file: PrefabNames, path: Path): Found | undefined {
  const written = file.json.find(path);
  const type = path[0] === "objects" ? "object" : "tile";
  const value = written ? written.value : type === "tile" && file.modeLegend[String(path.at(-1))];
  const fields = typeof value === "string" ? { prefab: value } : value;
  if (!isFields(fields)) return undefined;
  const definition = typeof fields.prefab === "string" ? lookUp(scope, file, { name: fields.prefab }) : undefined;
  return { thing: { type, fields }, definition, legendKey: written?.key };
}

function tileAt(scope: Scope, file: PrefabNames, path: Path, row: TextRange, offset: number): Pointed | undefined {
  const written = charactersOf(file.json.text, row).find((range) => offset < range.offset + range.length);
  if (!written || offset < written.offset) return undefined;
  const character = String(
    new JsonDocument(`"${file.json.text.slice(written.offset, written.offset + written.length)}"`).root?.value,
  );
  const found = thingAt(scope, file, [...path.slice(0, 2), "legend", character]);
  return found && { ...found, range: written, isName: false };
}
