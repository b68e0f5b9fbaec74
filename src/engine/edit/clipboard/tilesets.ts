// The tilesets that travel with copied things.
import type { Operation } from "../../json/edit/perform";
import { type Fields, isFields, isSameValue, valueAt } from "../../json/values";
import type { Tileset } from "../../level/art/tileset";
import { resolvePath } from "../../level/files";
import type { Level } from "../../level/level";
import type { Draft } from "../edit";
import { normalised } from "./paths";

const tilesetOf = (entry: unknown): unknown => valueAt(entry, ["look", "tileset"]);

/** Its own `path` is empty while the picture is missing. */
const pathOf = ({ fields, holder }: Tileset): string => normalised(resolvePath(fields.path, holder) ?? fields.path);

/** Without what the palette remembers, which may name prefabs that don't travel. */
function declarationOf(tileset: Tileset): Fields {
  const kept = Object.entries(tileset.fields).filter(([field]) => field !== "palette");
  return { ...Object.fromEntries(kept), path: pathOf(tileset) };
}

/** Those that `entries` name, with paths from the level's folder. */
export function neededTilesets({ tilesets }: Level, entries: readonly unknown[]): Fields {
  const names = new Set(entries.map(tilesetOf));
  const needed = [...tilesets.values()].filter(({ name }) => names.has(name));
  return Object.fromEntries(needed.map((tileset) => [tileset.name, declarationOf(tileset)]));
}

function isSameSheet(one: Tileset, other: Tileset): boolean {
  const meaningOf = (tileset: Tileset): unknown[] => [pathOf(tileset), tileset.tile, tileset.margin, tileset.spacing];
  return isSameValue(meaningOf(one), meaningOf(other));
}

/**
 * The clip with the names that its sheets have in the level, and what declares those that are new to it.
 * For a clip that `isHome`, a name means the level's sheet, however that has changed since.
 */
export function adoptTilesets({ data, level }: Draft, clip: Draft, isHome = false): [Draft, Operation[]] {
  const names = new Map<unknown, string>();
  const operations: Operation[] = [];
  const taken = new Set([...level.tilesets.keys(), ...Object.keys(isFields(data.tilesets) ? data.tilesets : {})]);
  for (const tileset of clip.level.tilesets.values()) {
    const namesake = level.tilesets.get(tileset.name);
    const same = [...level.tilesets.values()].filter((other) => isSameSheet(other, tileset));
    let name = (namesake && (isHome || same.includes(namesake)) ? namesake : same[0])?.name;
    if (name === undefined) {
      name = tileset.name;
      for (let count = 2; taken.has(name); count++) name = `${tileset.name}-${count}`;
      taken.add(name);
      operations.push({ type: "set", path: ["tilesets", name], value: tileset.fields });
    }
    names.set(tileset.name, name);
  }
  const renamed = (entry: unknown): unknown => {
    const tileset = names.get(tilesetOf(entry));
    return tileset !== undefined && isFields(entry)
      ? { ...entry, look: { ...(entry.look as Fields), tileset } }
      : entry;
  };
  return [{ ...clip, data: mapEntries(clip.data, renamed) }, operations];
}

/** Changes all of a clip that may have a look. */
function mapEntries(clip: Fields, change: (entry: unknown) => unknown): Fields {
  const inTable = (table: unknown): Fields =>
    Object.fromEntries(Object.entries(table ?? {}).map(([key, entry]) => [key, change(entry)]));
  const listOf = (field: string): unknown[] => (clip[field] ?? []) as unknown[];
  return {
    ...clip,
    prefabs: inTable(clip.prefabs),
    ground: listOf("ground").map(change),
    layers: (listOf("layers") as Fields[]).map((layer) => ({ ...layer, legend: inTable(layer.legend) })),
    objects: listOf("objects").map(change),
  };
}
