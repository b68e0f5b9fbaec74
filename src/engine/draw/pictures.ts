// The draw list of a thing whose look is made of pictures.
import { type Bounds, boundsAt, centreOf, type Point, shift, turn } from "../base/geometry";
import { mirrorNeighbours, neighboursWhere } from "../level/art/neighbours";
import type { PictureLook } from "../level/art/picture-looks";
import { cut } from "../level/art/tileset";
import type { Thing } from "../level/level";
import type { Picture } from "../level/pictures";
import type { DrawItem, DrawList } from "./draw-list";

/** More tiles of one object than this are too small to be seen. */
const MOST_TILES = 40_000;

const SURFACE = neighboursWhere((_, up) => up <= 0);

const SLACK = 1e-6;

export function drawPictures(thing: Thing, look: PictureLook, seconds: number, spun: number, view: Bounds): DrawList {
  if (look.type === "image") return [{ ...placed(thing, look.picture, look.place, spun), role: undefined }];
  if (look.type === "auto" && thing.neighbours === undefined) return filled(thing, look, spun, view);
  const { size, flipX, flipY } = thing.kind;
  const picture =
    look.type === "tile"
      ? look.frames[Math.floor(seconds * look.fps + SLACK) % look.frames.length]
      : look.tiles[mirrorNeighbours(thing.neighbours ?? 0, flipX, flipY)];
  return picture ? [placed(thing, picture, look.type === "tile" ? look.place : boundsAt(0, 0, ...size), spun)] : [];
}

/** `place` is in the thing's box, and flips and turns with it. */
function placed({ kind, x, y }: Thing, picture: Picture, place: Bounds, spun: number): DrawItem {
  const { size, flipX, flipY } = kind;
  const angle = kind.angle + spun;
  if (flipX || flipY || angle !== 0) {
    const [u, v] = centreOf(place);
    const flipped: Point = [flipX ? size[0] - u : u, flipY ? size[1] - v : v];
    const [turned = flipped] = turn([flipped], angle, [size[0] / 2, size[1] / 2]);
    [x, y] = [x + turned[0] - u, y + turned[1] - v];
  }
  const inkFrom = kind.look.type === "auto" ? kind.look.tiles[SURFACE] : undefined;
  return { type: "image", picture, bounds: shift(place, x, y), flipX, flipY, angle, role: "tile", inkFrom };
}

/** Tiles keep their size: the last of a row lies over the one before it, and a box of less than one shows a part. */
function filled(thing: Thing, { tiles, cell }: PictureLook & { type: "auto" }, spun: number, view: Bounds): DrawList {
  const { kind, x, y } = thing;
  const { size, flipX, flipY } = kind;
  const [width, height] = [Math.min(size[0], cell[0]), Math.min(size[1], cell[1])];
  const [columns, rows] = [Math.ceil(size[0] / width - SLACK), Math.ceil(size[1] / height - SLACK)];
  const inView = (from: number, to: number, side: number, count: number): Point =>
    kind.angle + spun === 0
      ? [Math.max(0, Math.floor(from / side) - 1), Math.min(count, Math.ceil(to / side) + 1)]
      : [0, count];
  const [left, top] = [
    flipX ? x + size[0] - view.right : view.left - x,
    flipY ? view.bottom - y : y + size[1] - view.top,
  ];
  const [right, bottom] = [
    flipX ? x + size[0] - view.left : view.right - x,
    flipY ? view.top - y : y + size[1] - view.bottom,
  ];
  const [[fromColumn, endColumn], [fromRow, endRow]] = [
    inView(left, right, width, columns),
    inView(top, bottom, height, rows),
  ];
  const inside = tiles.at(-1);
  if (inside && (endColumn - fromColumn) * (endRow - fromRow) > MOST_TILES)
    return [placed(thing, inside, boundsAt(0, 0, ...size), spun)];
  const list: DrawList = [];
  for (let row = fromRow; row < endRow; row++) {
    for (let column = fromColumn; column < endColumn; column++) {
      const isInside = (across: number, up: number): boolean =>
        column + across >= 0 && column + across < columns && row - up >= 0 && row - up < rows;
      const tile = tiles[neighboursWhere(isInside)];
      const [u, v] = [Math.min(column * width, size[0] - width), Math.max(0, size[1] - (row + 1) * height)];
      if (tile)
        list.push(placed(thing, partOf(tile, width / cell[0], height / cell[1]), boundsAt(u, v, width, height), spun));
    }
  }
  return list;
}

/** From the middle of its top. */
function partOf(tile: Picture, across: number, down: number): Picture {
  if (across === 1 && down === 1) return tile;
  const [width, height] = [Math.ceil(tile.width * across - SLACK) || 1, Math.ceil(tile.height * down - SLACK) || 1];
  return cut(tile, [(tile.width - width) >> 1, 0], [width, height]);
}
