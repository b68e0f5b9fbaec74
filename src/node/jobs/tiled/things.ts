// The tile that shows a thing of the level, and says what it does.
import { type Bounds, boundsAt, cached, grow, type Point, shift, union } from "../../../engine/base";
import type { Own } from "../../../engine/convert";
import { type DrawList, drawThing, extentOf } from "../../../engine/draw";
import { isSameValue } from "../../../engine/json";
import { isScenery, type Kind, type Prefab, type Thing } from "../../../engine/level";
import { dotsOf } from "../picture/font";
import { boxOf, collisionOf, propertiesOf, saidOf } from "./labels";
import { type Chosen, FLIP_X, FLIP_Y, type Sheets } from "./sheets";

export interface Shown extends Chosen {
  /** What the tile covers, from the thing's corner. */
  readonly frame: Bounds;
}

const flagsOf = ({ flipX, flipY }: Kind): number => (flipX ? FLIP_X : 0) + (flipY ? FLIP_Y : 0);

export class Tiles {
  private readonly shown = new Map<Kind, Shown>();

  constructor(
    private readonly sheets: Sheets,
    private readonly scale: Point,
    /** The map's tile, in pixels. */
    private readonly tile: Point,
  ) {}

  /** For a cell of a tile layer, where `thing` is placed from the cell's corner. With no `entry` it is only a picture. */
  inCell(thing: Thing, cell: Point, entry?: Prefab, character?: string): Chosen {
    const { kind } = thing;
    const [item] = drawThing(thing);
    const box = boundsAt(0, 0, ...cell);
    const saying = (
      fields: Prefab | undefined,
      collider: Kind,
      frame: Bounds,
      size: Point,
    ): Parameters<Sheets["drawn"]>[3] => {
      if (!fields) return {};
      const own: Own<"thing"> = { fields, character };
      const objectgroup = isScenery(kind) ? undefined : collisionOf(collider, frame, size);
      return { type: kind.prefab, properties: propertiesOf(fields.properties, own, saidOf(kind)), objectgroup };
    };
    const isWhole =
      item?.type === "image" &&
      isSameValue(item.bounds, box) &&
      isSameValue(kind.size, cell) &&
      kind.angle === 0 &&
      kind.opacity === 1;
    if (isWhole && String([item.picture.width, item.picture.height]) === String(this.tile)) {
      const [frames, fps] = kind.look.type === "tile" ? [kind.look.frames, kind.look.fps] : [[item.picture], 1];
      // The map's own flags say how it is flipped.
      const mirrored = {
        ...box,
        ...(kind.flipX && { left: box.right, right: 0 }),
        ...(kind.flipY && { bottom: box.top, top: 0 }),
      };
      const chosen = this.sheets.ofSheet(
        frames,
        fps,
        saying(entry && { ...entry, flip: undefined }, kind, mirrored, this.tile),
      );
      if (chosen) return { ...chosen, flags: flagsOf(kind) };
    }
    const frame = this.onPixels(union(box, this.extentOf(drawThing(thing))));
    const [width, height] = [frame.right - frame.left, frame.top - frame.bottom];
    const own = shift(frame, -thing.x, -thing.y);
    const offset: Point = [Math.round(frame.left * this.scale[0]) + 0, Math.round(-frame.bottom * this.scale[1]) + 0];
    return {
      ...this.sheets.drawn(
        thing,
        own,
        offset,
        saying(entry, kind, own, [width * this.scale[0], height * this.scale[1]]),
      ),
      flags: 0,
    };
  }

  /** For an object, which Tiled stretches to any size. */
  ofObject(kind: Kind): Shown {
    return cached(this.shown, kind, () => {
      const thing = { kind, x: 0, y: 0 };
      const [{ look }, list] = [kind, drawThing(thing)];
      const [item] = list;
      if (look.type === "tile" && item?.type === "image" && kind.angle === 0 && kind.opacity === 1) {
        const chosen = this.sheets.ofSheet(look.frames, look.fps, {});
        if (chosen) return { ...chosen, flags: flagsOf(kind), frame: item.bounds };
      }
      // A plain box of any length needs one small tile.
      const isPlain = list.length === 1 && item?.type === "box";
      const frame = isPlain ? item.bounds : this.onPixels(union(boxOf(kind), this.extentOf(list)));
      const sample = isPlain ? boundsAt(frame.left, frame.bottom, 1 / this.scale[0], 1 / this.scale[1]) : frame;
      const stretched = isPlain
        ? { ...thing, kind: { ...kind, outline: { type: "box", bounds: grow(sample, 1) } as const } }
        : thing;
      const objectgroup =
        isPlain || isScenery(kind)
          ? undefined
          : collisionOf(kind, frame, [
              (frame.right - frame.left) * this.scale[0],
              (frame.top - frame.bottom) * this.scale[1],
            ]);
      return { ...this.sheets.drawn(stretched, sample, [0, 0], { objectgroup }), flags: 0, frame };
    });
  }

  /** Characters may be too many for their box. */
  private extentOf(list: DrawList): Bounds {
    const dots = list.flatMap((item) => (item.type === "glyphs" ? dotsOf(item, Math.min(...this.scale)) : []));
    return dots.reduce(union, extentOf(list));
  }

  private onPixels({ left, bottom, right, top }: Bounds): Bounds {
    const [across, up] = this.scale;
    const [down, onwards] = [
      (pixels: number): number => Math.floor(pixels + 1e-6),
      (pixels: number): number => Math.ceil(pixels - 1e-6),
    ];
    return {
      left: down(left * across) / across,
      bottom: down(bottom * up) / up,
      right: onwards(right * across) / across,
      top: onwards(top * up) / up,
    };
  }
}
