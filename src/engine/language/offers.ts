// What can be written at a place, where the schema alone doesn't know.
import { type Color, parseColor } from "../base/color";
import { BUILT_INS } from "../games/built-ins";
import { GAMES, suits } from "../games/games";
import { JsonDocument } from "../json/document";
import type { LevelFiles } from "../level/files";
import type { Level, NamedPrefab } from "../level/level";
import { COLOR_NAMES } from "../level/schema/color-names";
import type { Mode } from "../level/schema/schema";
import { readLevel } from "../read/read";
import { findSwatches } from "./colors";
import { fits, holds, PLACES_OF_NAMES } from "./names";
import { withinLook } from "./tilesets";
import type { Typing } from "./typing";

export type Wanted = "prefab" | "role" | "color" | "prefab-file" | "picture" | "tune" | "level" | "tileset";

export function wantedAt({ location: { path, isAtKey } }: Typing): Wanted | undefined {
  if (isAtKey) return undefined;
  if (PLACES_OF_NAMES.some((place) => fits(path, place))) return "prefab";
  if (fits(path, ["roles", "*"])) return "role";
  if (fits(path, ["use", "*"])) return "prefab-file";
  if (fits(path, ["levels", "*"])) return "level";
  if (fits(path, ["music", "path"])) return "tune";
  if (fits(path, ["background"])) return "color";
  const inLook = withinLook(path) ?? [];
  if (fits(inLook, ["path"]) || fits(path, ["tilesets", "*", "path"])) return "picture";
  if (fits(inLook, ["tileset"])) return "tileset";
  return path.length > 1 && path.at(-1) === "color" && !fits(path, ["prefabs", "*"]) ? "color" : undefined;
}

/** A half-typed text has no reading, so this reads only the fields that bear on prefabs and tilesets, as far as they parse. */
export function skimLevel(text: string, files: LevelFiles): Level | undefined {
  const json = new JsonDocument(text);
  const fields = ["mode", "player", "physics", "use", "tilesets", "prefabs"].map((key) => [
    key,
    json.find([key])?.value,
  ]);
  return readLevel(JSON.stringify(Object.fromEntries(fields)), { fileName: "", files }).level;
}

const ORIGINS: readonly NamedPrefab["origin"][] = ["own", "shared", "built-in"];

/** The nearest first, and those of the other game last. A prefab file has no `mode`. */
export function offeredPrefabs(
  { prefabs }: Level,
  levelMode: Mode | undefined,
): { name: string; origin: string; description?: string }[] {
  const borrowed = Object.values((levelMode && GAMES[levelMode].borrowed) ?? {}).flat();
  const isForeign = ({ mode }: NamedPrefab): boolean => !suits(mode, { mode: levelMode });
  const rankOf = (prefab: NamedPrefab): number => (isForeign(prefab) ? ORIGINS.length : ORIGINS.indexOf(prefab.origin));
  return [...prefabs]
    .map(([name, prefab]) => [name, borrowed.includes(name) ? { ...prefab, mode: undefined } : prefab] as const)
    .sort(([a, first], [b, second]) => rankOf(first) - rankOf(second) || a.localeCompare(b))
    .map(([name, { origin, mode, description }]) => ({
      name,
      origin: mode && !(levelMode && suits(mode, { mode: levelMode })) ? `${origin}, for ${GAMES[mode].noun}s` : origin,
      description: levelMode === undefined && mode ? (BUILT_INS[mode][name]?.description ?? undefined) : description,
    }));
}

/** Those that the file has elsewhere, and then the named ones. */
export function offeredColors({ text, offset }: Typing): { css: string; color: Color; isUsed: boolean }[] {
  const others = findSwatches(text).filter((swatch) => !holds(swatch, offset));
  const used = new Set(others.map((swatch) => text.slice(swatch.offset, swatch.offset + swatch.length)));
  return [...new Set([...used, ...COLOR_NAMES])].map((css) => ({ css, color: parseColor(css), isUsed: used.has(css) }));
}
