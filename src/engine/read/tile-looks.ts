// The problems of a look that names tiles.
import { quote } from "../base/quote";
import type { Path } from "../json/values";
import { casesOf, LAYOUTS } from "../level/art/layouts";
import { fitsAcross } from "../level/art/picture-looks";
import type { Tileset } from "../level/art/tileset";
import type { Report } from "../level/problems";
import { DEFAULTS } from "../level/schema/defaults";
import type { AutoLook, TileLook } from "../level/schema/tilesets";
import { nearestName, offer } from "./suggest";

const INSTEAD = "its shape is drawn instead";

export function reportUnknownTileset(name: string, known: Iterable<string>, at: Path, report: Report): void {
  if (!report.wants("warning")) return;
  const suggestion = nearestName(name, known);
  const cure = offer(suggestion) ?? ': declare it in "tilesets"';
  report.add("unknown-tileset", [...at, "tileset"], `unknown tileset ${quote(name)}${cure}`, { suggestion });
}

/** A sheet with no tiles has had its own problem. */
export function checkTiles(look: TileLook | AutoLook, tileset: Tileset, at: Path, report: Report): void {
  const { name, columns, count } = tileset;
  if (count === 0) return;
  const check = (tile: number, ...within: Path): void => {
    if (tile < count) return;
    const message = `tile ${tile} is past the end of ${quote(name)}, whose last is ${count - 1}: ${INSTEAD}`;
    report.add("missing-tile", [...at, ...within], message);
  };
  if (look.type === "tile") {
    for (const field of ["frames", "on"] as const) look[field]?.forEach((tile, index) => check(tile, field, index));
    return;
  }
  const table = Object.entries(look.tiles ?? {});
  for (const [key, tile] of table) check(tile, "tiles", key);
  if (table.length > 0 || (fitsAcross(look, tileset) && casesOf(look, columns).every(([, tile]) => tile < count)))
    return;
  const { layout, first } = { ...DEFAULTS.auto, ...look };
  const needs = `${LAYOUTS[layout][0]?.length}×${LAYOUTS[layout].length}`;
  const message = `a ${quote(layout)} of ${needs} tiles from tile ${first} goes past the end of ${quote(name)}, which is ${columns}×${count / columns}: ${INSTEAD}`;
  report.add("missing-tile", look.first === undefined ? at : [...at, "first"], message);
}
