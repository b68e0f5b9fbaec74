// All the uses of one prefab.
import { gameOf } from "../../games/games";
import type { Operation } from "../../json/edit/perform";
import { isFields, isSameValue, type Path, valueAt } from "../../json/values";
import type { Level, Thing } from "../../level/level";
import { DEFAULTS } from "../../level/schema/defaults";
import type { Draft, Edit } from "../edit";
import { type Selection, targetsOf } from "../selection";
import { kindsOn } from "../tiles/layer-choice";

export function objectsOf(level: Level, prefabs: readonly string[]): Selection {
  const names = new Set<string | undefined>(prefabs);
  return targetsOf(
    "objects",
    level.objects.filter(({ kind }) => names.has(kind.prefab)),
  );
}

/** The names of the prefabs that some things are made from. */
export function prefabsOf(things: readonly Pick<Thing, "kind">[]): string[] {
  return [...new Set(things.flatMap(({ kind }) => kind.prefab ?? []))].sort();
}

export function prefabsInUse({ objects, layers }: Level): string[] {
  return prefabsOf([...objects, ...layers.flatMap(kindsOn).map((kind) => ({ kind }))]);
}

/** In objects and in legends. Prefabs that inherit from it stay as they are. */
export function replacePrefab({ data, level }: Draft, from: string, to: string): Edit | undefined {
  const inherited = level.prefabs.get(to)?.fields;
  if (!inherited || from === to) return undefined;
  const renamed = (path: Path, defaults: object): Operation[] => {
    const entry = valueAt(data, path);
    if (!isFields(entry)) return [{ type: "set", path, value: to }];
    const base = new Map<string, unknown>(Object.entries({ ...defaults, ...inherited }));
    const needless = Object.keys(entry).filter((key) => key !== "prefab" && isSameValue(entry[key], base.get(key)));
    return [
      { type: "set", path: [...path, "prefab"], value: to },
      ...needless.map((key): Operation => ({ type: "remove", path: [...path, key] })),
    ];
  };
  const modeLegend = new Map<string, string>(Object.entries(gameOf(level).defaults.legend));
  const legends = level.layers.flatMap(({ index, tiles, rows, cell }) =>
    [...tiles].flatMap(([character, tile]): Operation[] => {
      if (tile.kind.prefab !== from) return [];
      const path = ["layers", index, "legend", character];
      const written = valueAt(data, path);
      if (written === undefined && !rows.some((row) => row.includes(tile))) return [];
      if (typeof written === "string" && modeLegend.get(character) === to) return [{ type: "remove", path }];
      return renamed(path, { ...DEFAULTS.object, size: cell });
    }),
  );
  const objects = level.objects.filter(({ kind }) => kind.prefab === from);
  const operations = [...legends, ...objects.flatMap(({ index }) => renamed(["objects", index], DEFAULTS.object))];
  const selection = targetsOf("objects", objects);
  return operations.length > 0 ? { label: `Replace ${from} with ${to}`, operations, selection } : undefined;
}
