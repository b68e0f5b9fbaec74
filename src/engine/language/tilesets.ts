// What the text's editor says of a tileset's name, and of a tile's number.
import { counted } from "../base/quote";
import type { JsonDocument } from "../json/document";
import type { TextRange } from "../json/ranges";
import type { Path } from "../json/values";
import { tileOf, type Tileset } from "../level/art/tileset";
import type { Level } from "../level/level";
import type { Picture } from "../level/pictures";

export interface SheetMention {
  readonly range: TextRange;
  readonly tileset: string;
  readonly tile?: number;
}

/** What `path` is within a look, if it leads into one. */
export function withinLook(path: Path): Path | undefined {
  const [field, name] = path;
  if (field === "player" && name === "looks") return path.length > 3 ? path.slice(3) : undefined;
  const depth = field === "player" ? 1 : field === "layers" ? 4 : 2;
  return path[depth] === "look" && field !== "properties" ? path.slice(depth + 1) : undefined;
}

export function sheetMentionAt(json: JsonDocument, offset: number): SheetMention | undefined {
  const { path, isAtKey, node } = json.locationAt(offset);
  if (!node || offset > node.end) return undefined;
  if (isAtKey) {
    const isDeclared = path.length === 2 && path[0] === "tilesets";
    return isDeclared && node.key ? { range: node.key, tileset: String(node.step) } : undefined;
  }
  const [inside = [], range] = [withinLook(path), { offset: node.offset, length: node.length }];
  const tileset = inside.length > 0 && json.find([...path.slice(0, -inside.length), "tileset"])?.value;
  if (typeof tileset !== "string") return undefined;
  if (inside[0] === "tileset") return { range, tileset };
  const tile = node.type === "literal" && ["frames", "on", "first", "tiles"].includes(String(inside[0])) && node.value;
  return typeof tile === "number" && Number.isInteger(tile) && tile >= 0 ? { range, tileset, tile } : undefined;
}

export function describeTileset({ fields, tile, columns, count, picture }: Tileset): string {
  const tiles = picture
    ? `${counted(count, "tile")} of ${tile.join("×")} pixels, ${columns} to a row`
    : "it can't be read";
  return `${fields.path}: ${tiles}`;
}

/** In plain text. An unknown name or a tile past the end has its problem to say so. */
export function describeMention(
  { tilesets }: Level,
  { tileset: name, tile }: SheetMention,
): { text: string; picture: Picture | undefined } | undefined {
  const tileset = tilesets.get(name);
  if (!tileset) return undefined;
  const { holder, columns } = tileset;
  if (tile === undefined)
    return { text: `${describeTileset(tileset)}${holder && ` (declared in ${holder})`}`, picture: tileset.picture };
  const picture = tileOf(tileset, tile);
  return (
    picture && {
      text: `Tile ${tile} of ${name}: row ${Math.floor(tile / columns) + 1}, column ${(tile % columns) + 1}`,
      picture,
    }
  );
}
