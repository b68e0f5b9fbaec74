// Which declaration a prefab's name stands for.
import { BUILT_INS } from "../games/built-ins";
import { formatLevel } from "../json/edit/format";
import type { TextRange } from "../json/ranges";
import { findNames, type Mention, type PrefabNames } from "./names";

/** The built-in prefabs, then the files in `use`, then the file itself. Later ones hide earlier ones. */
export type Scope = readonly PrefabNames[];

export interface Definition {
  readonly file: PrefabNames;
  readonly name: string;
}

export interface Site extends TextRange {
  readonly file: PrefabNames;
}

export const BUILT_IN_ID = "eightdot:/built-in.prefabs.json";

let builtIns: PrefabNames | undefined;

/** The built-in prefabs, as the file that they would be. */
export function builtInFile(): PrefabNames {
  if (builtIns) return builtIns;
  const prefabs = Object.fromEntries(Object.values(BUILT_INS).flatMap((table) => Object.entries(table)));
  const heading = "// The built-in prefabs. To change one, declare a prefab of the same name that inherits from it.\n";
  return (builtIns = findNames(BUILT_IN_ID, "built-in", heading + formatLevel({ prefabs })));
}

/** `file` is the one that holds the name. A prefab that names itself extends the one that it hides. */
export function lookUp(
  scope: Scope,
  file: PrefabNames,
  { name, heir }: Pick<Mention, "name" | "heir">,
): Definition | undefined {
  const visible = heir === name ? scope.slice(0, Math.max(0, scope.lastIndexOf(file))) : scope;
  const holder = visible.findLast(({ declared }) => declared.has(name));
  return holder && { file: holder, name };
}

export function siteOf({ file, name }: Definition): Site {
  return { file, offset: 0, length: 0, ...file.declared.get(name) };
}

/** Every mention that stands for `definition` in at least one of the scopes. */
export function mentionsOf(scopes: readonly Scope[], definition: Definition): Map<Mention, PrefabNames> {
  const found = new Map<Mention, PrefabNames>();
  for (const scope of scopes) {
    for (const file of scope) {
      for (const mention of file.mentions) {
        if (mention.name === definition.name && lookUp(scope, file, mention)?.file.id === definition.file.id) {
          found.set(mention, file);
        }
      }
    }
  }
  return found;
}
