// Where one file declares prefabs, and where it names them. Half-typed text is read as far as it parses.
import { GAMES } from "../games/games";
import type { TextRange } from "../json/ranges";
import type { Path } from "../json/values";
import { walk } from "../json/walk";
import { DEFAULTS } from "../level/schema/defaults";
import type { Mode } from "../level/schema/schema";

export const PLACES_OF_NAMES = [
  ["objects", "*", "prefab"],
  ["prefabs", "*", "prefab"],
  ["layers", "*", "legend", "*"],
  ["layers", "*", "legend", "*", "prefab"],
];

export interface Mention extends TextRange {
  readonly name: string;
  /** The prefab that inherits from this one. */
  readonly heir?: string;
  /** The character of a tile that only the mode's own legend gives this name. */
  readonly tile?: string;
}

export interface PrefabNames {
  /** Tells one file from another. */
  readonly id: string;
  /** What a message calls the file. */
  readonly label: string;
  readonly text: string;
  readonly declared: ReadonlyMap<string, TextRange>;
  readonly mentions: readonly Mention[];
  readonly use: readonly string[];
  readonly modeLegend: Readonly<Record<string, string>>;
  readonly isBroken: boolean;
}

export function fits(path: Path, place: readonly string[]): boolean {
  return path.length === place.length && place.every((step, index) => step === "*" || step === path[index]);
}

export function holds({ offset, length }: TextRange, position: number): boolean {
  return position >= offset && position <= offset + length;
}

export function findNames(id: string, label: string, text: string): PrefabNames {
  const declared = new Map<string, TextRange>();
  const mentions: Mention[] = [];
  const use: string[] = [];
  const rows: (TextRange & { layer: string })[] = [];
  const legendKeys = new Set<string>();
  let modeLegend: PrefabNames["modeLegend"] = GAMES[DEFAULTS.level.mode].defaults.legend;
  let isBroken = false;
  walk(text, {
    onObjectProperty(key, offset, length, _line, _column, pathOf) {
      const path = pathOf();
      if (fits(path, ["prefabs"])) declared.set(key, { offset, length });
      else if (fits(path, ["layers", "*", "legend"])) legendKeys.add(`${path[1]} ${key}`);
    },
    onLiteralValue(name: unknown, offset, length, _line, _column, pathOf) {
      if (typeof name !== "string") return;
      const path = pathOf();
      if (PLACES_OF_NAMES.some((place) => fits(path, place))) {
        mentions.push({ name, offset, length, heir: path[0] === "prefabs" ? String(path[1]) : undefined });
      } else if (fits(path, ["use", "*"])) use.push(name);
      else if (fits(path, ["layers", "*", "rows", "*"])) rows.push({ layer: String(path[1]), offset, length });
      else if (fits(path, ["mode"]) && Object.hasOwn(GAMES, name)) modeLegend = GAMES[name as Mode].defaults.legend;
    },
    onError: () => void (isBroken = true),
  });
  // The first such tile of each row stands for the rest.
  for (const { layer, offset, length } of rows) {
    for (const [tile, name] of Object.entries(modeLegend)) {
      const column = legendKeys.has(`${layer} ${tile}`) ? -1 : text.slice(offset, offset + length).indexOf(tile);
      if (column >= 0) mentions.push({ name, tile, offset: offset + column, length: 1 });
    }
  }
  return { id, label, text, declared, mentions, use, modeLegend, isBroken };
}
