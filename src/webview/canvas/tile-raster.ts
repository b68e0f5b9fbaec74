// A layer of small tiles, copied pixel by pixel. That costs by the screen's size, where a draw list costs by the tile.
import { nearestPixel } from "../../browser/paint";
import { boundsAt, memoized, shift, union } from "../../engine/base";
import { neighboursAt, shiftsOf } from "../../engine/draw";
import type { Among } from "../../engine/edit";
import { ALL_NEIGHBOURS, type Layer, type Level, type Thing } from "../../engine/level";
import type { PixelBox, View } from "../view";
import { areaOf } from "./pixel-grid";
import type { Sprite, TileSprites } from "./tile-sprites";

/** In the page's pixels. From this size on, a screen holds few enough for a draw list. */
const LEAST_LISTED = 16;
const MOST_LISTED = 8000;

/** In the screen's pixels. On a smaller cell no edge of an auto-tile can be seen. */
const LEAST_EDGED = 4;

/** By the row, as the previews of a stroke share all that it doesn't touch. */
const tilesInRow = memoized((row: Layer["rows"][number]) => row.reduce((count, tile) => (tile ? count + 1 : count), 0));

const tilesOn = memoized(({ rows, repeats }: Layer) => {
  const count = rows.reduce((sum, row) => sum + tilesInRow(row), 0);
  return repeats && count > 0 ? Infinity : count;
});

/** The layers that are too many tiles for a draw list. It doesn't depend on where the view is, so panning keeps it. */
export function crowdedLayers(layers: readonly Layer[], { width, height, scale }: View): Layer[] {
  const mostInView = (layer: Layer): number =>
    Math.min(tilesOn(layer), (width * height) / (layer.cell[0] * layer.cell[1] * scale ** 2));
  const small = layers.filter(({ cell }) => Math.min(...cell) * scale < LEAST_LISTED);
  if (small.reduce((sum, layer) => sum + mostInView(layer), 0) <= MOST_LISTED) return [];
  return small.filter((layer) => mostInView(layer) > MOST_LISTED / small.length / 4);
}

export interface Rastering {
  readonly level: Level;
  readonly view: View;
  readonly density: number;
  readonly sprites: TileSprites;
  readonly fades: Among | undefined;
}

export function rasterOf(layer: Layer, box: PixelBox, { level, view, density, sprites, fades }: Rastering): ImageData {
  const { at, cell, rows } = layer;
  const image = new ImageData(box.width, box.height);
  const target = { pixels: new Uint32Array(image.data.buffer), width: box.width, height: box.height };
  const [unit, area] = [view.scale * density, areaOf(box, view, density)];
  const isEdged = Math.min(...cell) * unit >= LEAST_EDGED;
  const reach = [...layer.tiles.values()]
    .map(({ kind, x, y }) => shift(kind.reach, x, y))
    .reduce(union, boundsAt(0, 0, ...cell));
  const lastRow = rows.length - 1;
  const fromRow = Math.max(0, lastRow - Math.floor((area.top - at[1] - reach.bottom) / cell[1]));
  const toRow = Math.min(lastRow, lastRow - Math.ceil((area.bottom - at[1] - reach.top) / cell[1]));
  const topOf = (row: number): number =>
    nearestPixel((view.top - at[1] - (rows.length - row) * cell[1]) * unit) - box.y;
  let last: { tile: Thing; neighbours: number; sprite: Sprite } | undefined;

  for (const by of shiftsOf(layer, { level, view: area })) {
    const left = at[0] + by;
    const fromColumn = Math.max(0, Math.ceil((area.left - left - reach.right) / cell[0]));
    const toColumn = Math.floor((area.right - left - reach.left) / cell[0]);
    const leftOf = (column: number): number => nearestPixel((left + column * cell[0] - view.left) * unit) - box.x;
    for (let row = fromRow; row <= toRow; row++) {
      const [tiles, y] = [rows[row] ?? [], topOf(row)];
      const height = Math.max(1, topOf(row + 1) - y);
      const bottom = at[1] + (lastRow - row) * cell[1];
      const mayFade =
        !fades?.area || (bottom + reach.top >= fades.area.bottom && bottom + reach.bottom <= fades.area.top);
      for (let column = fromColumn; column <= toColumn && column < tiles.length; column++) {
        const tile = tiles[column];
        if (!tile || (level.hasCreatures && tile.kind.motion)) continue;
        const x = leftOf(column);
        const width = Math.max(1, leftOf(column + 1) - x);
        // Of all that fall on one pixel, the first shows.
        if (width * height === 1 && x >= 0 && x < box.width && target.pixels[y * box.width + x]) continue;
        const { kind } = tile;
        const neighbours =
          kind.look.type !== "auto" ? 0 : isEdged ? neighboursAt(layer, kind, row, column) : ALL_NEIGHBOURS;
        if (last?.tile !== tile || last.neighbours !== neighbours)
          last = { tile, neighbours, sprite: sprites.of(tile, neighbours) };
        const isFaded =
          kind.when !== undefined ||
          (mayFade && fades?.({ kind, x: left + column * cell[0] + tile.x, y: bottom + tile.y }) === true);
        copy(last.sprite, target, x, y, width, height, isFaded);
      }
    }
  }
  return image;
}

type Target = Pick<Sprite, "pixels" | "width" | "height">;

/** Into the cell whose top-left pixel is at `x` and `y`. */
function copy(
  sprite: Sprite,
  target: Target,
  x: number,
  y: number,
  across: number,
  down: number,
  isFaded: boolean,
): void {
  const left = x + sprite.x;
  const top = y + sprite.y;
  const right = Math.min(target.width, left + (sprite.overhangs ? sprite.width : Math.min(across, sprite.width)));
  const bottom = Math.min(target.height, top + (sprite.overhangs ? sprite.height : Math.min(down, sprite.height)));
  const from = sprite.pixels;
  const to = target.pixels;
  for (let row = Math.max(0, top); row < bottom; row++) {
    const source = (row - top) * sprite.width - left;
    const start = row * target.width;
    for (let column = Math.max(0, left); column < right; column++) {
      const pixel = from[source + column] ?? 0;
      // The highest byte is the opacity, of which a quarter is left.
      if (pixel !== 0) to[start + column] = isFaded ? (pixel & 0xffffff) | ((pixel >>> 26) << 24) : pixel;
    }
  }
}
