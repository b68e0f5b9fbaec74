// A layer's tiles as the few pixels that they are when seen from afar.
import { type Inks, paint } from "../../browser/paint";
import { alpha, boundsAt, cached, type Point, shift, union } from "../../engine/base";
import type { DrawList } from "../../engine/draw";
import type { Thing } from "../../engine/level";

export interface Sprite {
  /** As in an `ImageData`. */
  readonly pixels: Uint32Array;
  readonly width: number;
  readonly height: number;
  /** From its cell's top-left corner. */
  readonly x: number;
  readonly y: number;
  /** Otherwise it is cut to its cell, which may be a pixel smaller. */
  readonly overhangs: boolean;
}

/** In pixels. A larger picture on so small a cell is cut off. */
const MOST_OVERHANG = 256;

const SLACK = 1e-6;

/** Each is painted by the one painter, when it is first asked for. */
export class TileSprites {
  private readonly known = new Map<Thing, (Sprite | undefined)[]>();
  private readonly context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  /** Pixels to a unit, by which a cell is at least whole pixels large. */
  private readonly scale: number;
  private readonly inks: Inks;

  constructor(
    private readonly cell: Point,
    scale: number,
    inks: Inks,
    private readonly draw: (thing: Thing) => DrawList,
  ) {
    this.scale = Math.max(...cell.map((side) => Math.ceil(side * scale - SLACK) / side));
    this.inks = {
      codeFont: inks.codeFont,
      // With an edge each, a mass of rock would be all edges.
      hasEdges: false,
      inkOf(color) {
        const ink = inks.inkOf(color);
        return ink.isFaint && alpha(color) === 255 ? { ...ink, fill: ink.text } : ink;
      },
    };
  }

  /** `tile` is one of the layer's legend. */
  of(tile: Thing, neighbours: number): Sprite {
    return (cached(this.known, tile, () => [])[neighbours] ??= this.make({ ...tile, neighbours }));
  }

  private make(tile: Thing): Sprite {
    const { cell, scale, context } = this;
    const { left, bottom, right, top } = union(boundsAt(0, 0, ...cell), shift(tile.kind.reach, tile.x, tile.y));
    const beyond = (units: number): number => Math.min(MOST_OVERHANG, Math.ceil(units * scale - SLACK));
    const sides = [beyond(-left), beyond(top - cell[1]), beyond(right - cell[0]), beyond(-bottom)] as const;
    const width = sides[0] + Math.ceil(cell[0] * scale - SLACK) + sides[2];
    const height = sides[1] + Math.ceil(cell[1] * scale - SLACK) + sides[3];
    let pixels = new Uint32Array(width * height);
    if (context) {
      Object.assign(context.canvas, { width, height });
      const view = { left: -sides[0] / scale, top: cell[1] + sides[1] / scale, scale, width, height };
      paint(context, this.draw(tile), view, this.inks);
      pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    }
    const overhangs = sides.some((side) => side > 0);
    return { pixels, width, height, x: -sides[0], y: -sides[1], overhangs };
  }
}
