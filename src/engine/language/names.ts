// Where one file declares prefabs, and where it names them. Half-typed text is read as far as it parses.
import { GAMES } from "../games/games";
import { JsonDocument } from "../json/document";
import type { JsonNode } from "../json/node";
import type { TextRange } from "../json/ranges";
import type { Path } from "../json/values";
import { DEFAULTS } from "../level/schema/defaults";
import type { Mode } from "../level/schema/schema";

export const PLACES_OF_NAMES = [
  ["objects", "*", "prefab"],
  ["prefabs", "*", "prefab"],
  ["layers", "*", "legend", "*"],
  ["layers", "*", "legend", "*", "prefab"],
  ["roles", "*", "prefab"],
];

const PALETTE = ["tilesets", "*", "palette"];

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
  readonly json: JsonDocument;
  readonly declared: ReadonlyMap<string, TextRange>;
  readonly mentions: readonly Mention[];
  readonly use: readonly string[];
  readonly modeLegend: Readonly<Record<string, string>>;
}

export function fits(path: Path, place: readonly string[]): boolean {
  return path.length === place.length && place.every((step, index) => step === "*" || step === path[index]);
}

export function holds({ offset, length }: TextRange, position: number): boolean {
  return position >= offset && position <= offset + length;
}

/** `gameMode` is what the game file gives a level that names none. */
export function findNames(id: string, label: string, text: string, gameMode: Mode = DEFAULTS.level.mode): PrefabNames {
  const json = new JsonDocument(text);
  const stringsAt = (place: readonly string[]): JsonNode[] =>
    json.findAll(place).filter(({ type }) => type === "string");
  const mode = String(json.find(["mode"])?.value);
  const modeLegend = GAMES[Object.hasOwn(GAMES, mode) ? (mode as Mode) : gameMode].defaults.legend;
  const declared = new Map<string, TextRange>();
  for (const { step, key } of json.findAll(["prefabs", "*"])) if (key) declared.set(String(step), key);
  const mentions = PLACES_OF_NAMES.flatMap((place) =>
    stringsAt(place).map(({ value, offset, length, parent }): Mention => {
      return { name: String(value), offset, length, heir: place[0] === "prefabs" ? String(parent?.step) : undefined };
    }),
  );
  const mapRoles = stringsAt(["roles", "*"]).filter(({ value }) => value !== "start" && value !== "scenery");
  for (const { value, offset, length } of [...mapRoles, ...stringsAt([...PALETTE, "brushes", "*", "role"])])
    mentions.push({ name: String(value), offset, length });
  for (const { step, key } of json.findAll([...PALETTE, "roles", "*"]))
    if (key) mentions.push({ name: String(step), offset: key.offset, length: key.length });
  mentions.sort((a, b) => a.offset - b.offset);
  // The first such tile of each row stands for the rest.
  for (const { parent, offset, written } of stringsAt(["layers", "*", "rows", "*"])) {
    for (const [tile, name] of Object.entries(modeLegend)) {
      const column = parent?.parent?.child("legend")?.child(tile) ? -1 : written.indexOf(tile);
      if (column >= 0) mentions.push({ name, tile, offset: offset + column, length: 1 });
    }
  }
  const use = stringsAt(["use", "*"]).map(({ value }) => String(value));
  return { id, label, json, declared, mentions, use, modeLegend };
}
