// The prefabs that travel with copied objects.
import { cached } from "../../base/cache";
import type { Operation } from "../../json/edit/perform";
import { type Fields, isFields, isSameValue, valueAt } from "../../json/values";
import { NO_ART } from "../../level/art/picture-looks";
import type { Level } from "../../level/level";
import type { Report } from "../../level/problems";
import type { Prefab } from "../../level/schema/schema";
import { builtInDeclarations, type Declaration, Prefabs } from "../../read/prefabs";
import type { Draft } from "../edit";
import { mapPicture, normalised } from "./paths";

export function prefabNamesIn(entries: readonly unknown[]): string[] {
  return [...new Set(entries.map((entry) => valueAt(entry, ["prefab"])))].filter((name) => typeof name === "string");
}

/** What must be declared, over the built-in prefabs, for `names` to mean what they mean in the level. */
export function neededPrefabs(draft: Draft, names: readonly string[]): Fields {
  const needed: [string, Fields][] = [];
  // A set's loop also visits what is added on the way.
  const queue = new Set(names);
  for (const name of queue) {
    const prefab = draft.level.prefabs.get(name);
    if (!prefab) continue;
    const declaration = prefab.origin === "built-in" ? prefab.fields : declarationOf(draft, name);
    if (prefab.origin !== "built-in") needed.push([name, declaration]);
    if (typeof declaration.prefab === "string") queue.add(declaration.prefab);
  }
  return Object.fromEntries(needed.reverse());
}

function declarationOf({ data, level }: Draft, name: string): Fields {
  const prefab = level.prefabs.get(name);
  const parent = prefab?.fields.prefab ?? undefined;
  const written = prefab?.origin === "own" ? valueAt(data, ["prefabs", name]) : undefined;
  if (isFields(written) && parent !== name) return written;
  const fields = { description: prefab?.description, ...meaningOf(prefab?.fields) };
  // The prefab that it hides doesn't travel, so what that gave is spelt out.
  if (parent === undefined || parent === name) return flattened({ ...fields, ...(isFields(written) ? written : {}) });
  const base = meaningOf(level.prefabs.get(parent)?.fields);
  const own: Fields = fields;
  const differing = Object.keys({ ...base, ...own }).filter((key) => !isSameValue(own[key], base[key]));
  return { prefab: parent, ...Object.fromEntries(differing.map((key) => [key, own[key] ?? null])) };
}

function flattened(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([key, value]) => key !== "prefab" && (value ?? null) !== null),
  );
}

/** Merged fields in a form that can be compared. The reader leaves an empty path for a missing picture. */
function meaningOf(fields: Prefab = {}): Fields {
  const isMissing = fields.look?.type === "image" && fields.look.path === "";
  return flattened(mapPicture({ ...fields, look: isMissing ? undefined : fields.look }, normalised));
}

/** The table that a clip's names are looked up in. */
export function clipTable(prefabs: ReadonlyMap<string, Prefab>, report?: Report): Prefabs {
  const own = [...prefabs].map(([name, fields]): Declaration => ({ name, fields, origin: "own", report }));
  return new Prefabs([...builtInDeclarations(), ...own], NO_ART, true);
}

/** Finds or declares, for each name of a clip, a prefab of the level that means the same. */
export class Adoption {
  private readonly declarations: ReadonlyMap<string, Prefab>;
  private readonly meanings: Level["prefabs"];
  private readonly names = new Map<string, string>();
  private readonly added = new Map<string, Fields>();

  constructor(
    private readonly draft: Draft,
    prefabs: ReadonlyMap<string, Prefab>,
    /** The clip is from this very level, so a name means the level's prefab, however that has changed since. */
    private readonly isHome = false,
  ) {
    this.declarations = new Map([
      ...builtInDeclarations().map(({ name, fields }) => [name, fields] as const),
      ...prefabs,
    ]);
    this.meanings = clipTable(prefabs).table;
  }

  get operations(): Operation[] {
    return [...this.added].map(([name, value]) => ({ type: "set", path: ["prefabs", name], value }));
  }

  nameFor(name: string): string {
    return cached(this.names, name, () => this.adopt(name));
  }

  private adopt(name: string): string {
    const { data, level } = this.draft;
    if (this.isHome && level.prefabs.has(name)) return name;
    const meaning = meaningOf(this.meanings.get(name)?.fields);
    for (let count = 1; ; count++) {
      const candidate = count === 1 ? name : `${name}-${count}`;
      const present = level.prefabs.get(candidate);
      if (present && isSameValue(meaningOf(present.fields), meaning)) return candidate;
      const declaration = this.declarationFor(name, meaning);
      if (present && isSameValue(valueAt(data, ["prefabs", candidate]), declaration)) return candidate;
      if (present ?? this.added.has(candidate)) continue;
      this.added.set(candidate, declaration);
      return candidate;
    }
  }

  private declarationFor(name: string, meaning: Fields): Fields {
    const declaration = this.declarations.get(name) ?? {};
    if (typeof declaration.prefab !== "string") return declaration;
    if (declaration.prefab === name) return flattened({ ...declaration, ...meaning });
    return { ...declaration, prefab: this.nameFor(declaration.prefab) };
  }
}
