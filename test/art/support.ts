// Sheets whose every pixel says which tile it is of, and where in it.
import { encode } from "fast-png";
import { gameOf } from "../../src/engine/games/games";
import { EVERYWHERE } from "../../src/engine/level/things";

export const GUTTER = [255, 0, 255, 255];

export const pixelOf = (tile, x, y) => [tile, 100 + x, 100 + y, 255];

export function sheet({ columns = 12, rows = 6, tile = [4, 4], margin = 0, spacing = 0, paint = pixelOf } = {}) {
  const [width, height] = [columns, rows].map((count, axis) => 2 * margin + count * (tile[axis] + spacing) - spacing);
  const data = Uint8Array.from({ length: 4 * width * height }, (_, at) => GUTTER[at % 4]);
  for (let index = 0; index < columns * rows; index++) {
    const left = margin + (index % columns) * (tile[0] + spacing);
    const top = margin + Math.floor(index / columns) * (tile[1] + spacing);
    for (let y = 0; y < tile[1]; y++)
      for (let x = 0; x < tile[0]; x++) data.set(paint(index, x, y), 4 * ((top + y) * width + left + x));
  }
  return encode({ width, height, data });
}

export const FILES = { "land.png": sheet() };
export const TILESETS = { land: { path: "land.png", tile: [4, 4] } };

export const tile = (...frames) => ({ type: "tile", tileset: "land", frames });
export const auto = (fields = {}) => ({ type: "auto", tileset: "land", ...fields });

export const tileIn = ({ picture }) => picture.rgba[0];

export const drawn = (level, still = {}, view = EVERYWHERE) =>
  gameOf(level).draw(level, view, { tick: 0, guards: [], ...still });

export const imagesIn = (list) => list.filter(({ type }) => type === "image");
