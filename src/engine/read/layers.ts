import { boundsAt, type Point } from "../base/geometry";
import { codePointOf, quote } from "../base/quote";
import { GAMES } from "../games/games";
import { isFields, type Path } from "../json/values";
import { asScenery } from "../level/kind";
import type { Layer, Thing } from "../level/level";
import type { Report } from "../level/problems";
import { DEFAULTS } from "../level/schema/defaults";
import { type AuthoredLayer, layerSchema, type Mode, type Prefab } from "../level/schema/schema";
import type { Prefabs } from "./prefabs";
import type { References } from "./references";
import { accept } from "./validate";

export interface LayerContext {
  readonly mode: Mode;
  readonly prefabs: Prefabs;
  readonly references: References;
  readonly report: Report;
}

const parallaxOf = ({ parallax }: Partial<AuthoredLayer>): Point | undefined =>
  parallax?.some((pace) => pace !== 1) ? parallax : undefined;

/** That of the first layer that plays. */
export function mainCellOf(layers: readonly unknown[], mode: Mode): Point {
  const settings = layerSchema.pick({ cell: true, parallax: true });
  const main = layers
    .map((layer): Partial<AuthoredLayer> => settings.safeParse(layer).data ?? {})
    .find((layer) => !parallaxOf(layer));
  return main?.cell ?? GAMES[mode].defaults.cell;
}

export function readLayer(value: unknown, index: number, context: LayerContext): Layer {
  const { mode, report } = context;
  const path = ["layers", index];
  const authored = accept(layerSchema, value, path, report);
  const { name, at = DEFAULTS.layer.at, cell = GAMES[mode].defaults.cell, rows: lines = [] } = authored;
  const tiles = readLegend({ ...GAMES[mode].defaults.legend, ...authored.legend }, cell, [...path, "legend"], context);
  const parallax = parallaxOf(authored);
  if (parallax) for (const [character, tile] of tiles) tiles.set(character, { ...tile, kind: asScenery(tile.kind) });
  const { repeat, opacity, front } = { ...DEFAULTS.layer, ...authored };
  if (repeat && !parallax) {
    const message = 'this "repeat" does nothing, as only scenery repeats: give the layer a "parallax"';
    report.add("no-effect", [...path, "repeat"], message, { part: "key" });
  }
  // The mode has a legend too.
  const legendIsFaulty = (isFields(value) && value.legend !== authored.legend) || report.faults("mode");

  const byCode: (Thing | undefined)[] = [];
  for (const [character, tile] of tiles) if (character.length === 1) byCode[character.charCodeAt(0)] = tile;
  const rows = lines.map((line, row) => {
    const plain = readPlainRow(line, byCode);
    if (plain) return plain;
    const strangers = new Set<string>();
    return Array.from(line, (character, column) => {
      const tile = tiles.get(character);
      if (tile || character === " " || legendIsFaulty || strangers.has(character)) return tile;
      strangers.add(character);
      const place = boundsAt(at[0] + column * cell[0], at[1] + (lines.length - 1 - row) * cell[1], cell[0], cell[1]);
      const message = `${spell(character)} is not in the legend: add it to "legend", or use a space for an empty cell`;
      report.add("not-in-legend", [...path, "rows", row], message, { part: column, place });
      return undefined;
    });
  });
  return {
    index,
    name,
    at,
    cell,
    parallax,
    repeats: repeat && parallax !== undefined,
    opacity,
    isFront: front,
    tiles,
    rows,
  };
}

const SPACE = " ".charCodeAt(0);

/** Several times faster, for a row of only spaces and known characters of one code unit. A level may have millions. */
function readPlainRow(line: string, byCode: readonly (Thing | undefined)[]): (Thing | undefined)[] | undefined {
  const row = new Array<Thing | undefined>(line.length);
  for (let column = 0; column < line.length; column++) {
    const code = line.charCodeAt(column);
    const isHalf = code >= 0xd800 && code <= 0xdfff;
    if (isHalf || (!(row[column] = byCode[code]) && code !== SPACE)) return undefined;
  }
  return row;
}

function readLegend(
  legend: Record<string, string | Prefab>,
  cell: Point,
  path: Path,
  { prefabs, references, report }: LayerContext,
): Map<string, Thing> {
  const tiles = new Map<string, Thing>();
  for (const [character, entry] of Object.entries(legend)) {
    const at = [...path, character];
    if (!/^[^ ]$/su.test(character)) {
      const cause = character === " " ? "a space is always empty" : `${quote(character)} is not one code point`;
      report.add("invalid-value", at, `${cause}: choose another character`, { part: "key" });
      continue;
    }
    const fields = typeof entry === "string" ? { prefab: entry } : references.withPicture(entry, at);
    const kind = prefabs.kindOf(fields, at, report, [...cell]);
    const [width, height] = kind.size;
    tiles.set(character, { kind, x: kind.flipX ? cell[0] - width : 0, y: kind.flipY ? cell[1] - height : 0 });
  }
  return tiles;
}

/** A character that looks like a space, or like nothing, is named by its number. */
function spell(character: string): string {
  return /[\p{Z}\p{C}\p{M}]/u.test(character) ? `the invisible character ${codePointOf(character)}` : quote(character);
}
