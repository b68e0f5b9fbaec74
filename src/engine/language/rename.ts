// Renames a prefab only where no level would play differently for it.
import { quote } from "../base/quote";
import type { TextEdit } from "../json/edit/differences";
import type { Mention, PrefabNames } from "./names";
import { BUILT_IN_ID, type Definition, lookUp, mentionsOf, type Scope, siteOf } from "./scope";

export type Renaming = { readonly edits: ReadonlyMap<PrefabNames, TextEdit[]> } | { readonly refusal: string };

export function whyFixed({ file, name }: Definition): string | undefined {
  if (file.id !== BUILT_IN_ID) return undefined;
  return `${quote(name)} is built in, so it can't be renamed. Declare a prefab of your own that inherits from it.`;
}

/** `scopes` are those of all levels that might see the prefab. A file must be the same object in each. */
export function rename(scopes: readonly Scope[], definition: Definition, name: string): Renaming {
  const mentions = mentionsOf(scopes, definition);
  const edited = new Set([definition.file, ...mentions.values()]);
  const affected = scopes.filter((scope) => scope.some((file) => edited.has(file)));
  const fixed = whyFixed(definition);
  if (!fixed && name === definition.name) return { edits: new Map() };
  const refusal =
    fixed ??
    whyNotNamed(affected, name) ??
    whyNotReached(affected, mentions) ??
    whyChanged(affected, definition, mentions, name);
  if (refusal) return { refusal };
  const edits = new Map([...edited].map((file): [PrefabNames, TextEdit[]] => [file, []]));
  for (const [{ offset, length }, file] of [[siteOf(definition), definition.file] as const, ...mentions]) {
    edits.get(file)?.push({ offset, length, text: JSON.stringify(name) });
  }
  for (const list of edits.values()) list.sort((a, b) => a.offset - b.offset);
  return { edits };
}

function whyNotNamed(scopes: readonly Scope[], name: string): string | undefined {
  if (name.trim() === "") return "A prefab needs a name.";
  const holder = scopes.flat().find(({ declared }) => declared.has(name));
  if (!holder) return undefined;
  const place = holder.id === BUILT_IN_ID ? "built in" : `declared in ${holder.label}`;
  return `${quote(name)} is already ${place}. Choose another name.`;
}

function whyNotReached(scopes: readonly Scope[], mentions: ReadonlyMap<Mention, PrefabNames>): string | undefined {
  for (const [{ name, tile, heir }, file] of mentions) {
    if (tile) {
      return `The ${quote(tile)} tiles of ${file.label} are ${quote(name)} by the mode's own legend. Add ${quote(tile)} to their layer's "legend" first.`;
    }
    if (file.id === BUILT_IN_ID) return `The built-in ${quote(heir)} inherits from ${quote(name)} by that name.`;
  }
  const broken = scopes.flat().find(({ json }) => json.isBroken);
  return broken && `${broken.label} has a syntax error, which may hide a use of this prefab. Mend it first.`;
}

/** A shared file's mention can stand for one prefab in one level, and for another in the next. */
function whyChanged(
  scopes: readonly Scope[],
  definition: Definition,
  mentions: ReadonlyMap<Mention, PrefabNames>,
  name: string,
): string | undefined {
  const renamed = (file: PrefabNames, old: string): string =>
    file === definition.file && old === definition.name ? name : old;
  const declared = new Map([...definition.file.declared].map(([old, range]) => [renamed(definition.file, old), range]));
  const holder = { ...definition.file, declared };
  const later = (file: PrefabNames): PrefabNames => (file === definition.file ? holder : file);
  for (const scope of scopes) {
    const laterScope = scope.map(later);
    for (const file of scope) {
      for (const mention of file.mentions) {
        const before = mention.name === definition.name && lookUp(scope, file, mention);
        if (!before) continue;
        const heir = mention.heir === undefined ? undefined : renamed(file, mention.heir);
        const after = lookUp(laterScope, later(file), { name: mentions.has(mention) ? name : mention.name, heir });
        if (after?.file === later(before.file) && after.name === renamed(before.file, before.name)) continue;
        return `This would change what ${quote(mention.heir)} of ${file.label} inherits in ${scope.at(-1)?.label}, where another prefab is also called ${quote(mention.name)}.`;
      }
    }
  }
  return undefined;
}
