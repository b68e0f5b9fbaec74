import { Cells } from "../../src/engine/draw/cells";
import { Painter } from "../../src/engine/draw/painter";
import { Pixels } from "../../src/engine/draw/pixels";
import { rasterise } from "../../src/engine/draw/raster";

/** A square of `side` units, with the origin at its bottom left. */
export function cellsOf(list, zoom, side = 8) {
  const cells = new Cells((side * zoom) / 2, (side * zoom) / 4);
  const { columns, rows } = cells;
  new Painter().paint(list, { left: 0, top: side, zoom }, cells, { column: 0, row: 0, columns, rows });
  return cells;
}

export function pixelsOf(list, zoom, side = 8) {
  const pixels = new Pixels(side * zoom, side * zoom);
  rasterise(list, { left: 0, top: side, zoom }, pixels);
  return pixels;
}
