// A Tiled or LDtk map, with the differences between the two ironed out. Lengths are pixels, and y points down.
import type { Point } from "../base/geometry";

/** Words that say what a thing is. */
export interface Labels {
  /** Its name and class, which the map's author chose. */
  readonly names: readonly string[];
  /** The file name of its picture, which is only a hint. */
  readonly picture?: string;
}

export interface Flips {
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  /** Swaps x and y, before the other two. */
  readonly flipDiagonally?: boolean;
}

export interface Tile extends Labels, Flips {
  readonly color?: string;
}

interface LayerBase {
  readonly name: string;
  /** Its name and class, and then those of each group around it. */
  readonly names: readonly string[];
}

export interface GridLayer extends LayerBase {
  readonly type: "grid";
  /** Its top-left corner, and the size of a cell. */
  readonly corner: Point;
  readonly cell: Point;
  readonly width: number;
  /** Row by row. 0 is empty, and any other value is a key of `tiles`. */
  readonly cells: Uint32Array;
  readonly tiles: ReadonlyMap<number, Tile>;
  /** It only paints what another layer holds. */
  readonly isDecoration?: boolean;
}

export interface Shape extends Labels, Flips {
  readonly type: "box" | "ellipse" | "polygon" | "line" | "text";
  /** A point is a box of no size. */
  readonly points: readonly Point[];
  readonly isTurned: boolean;
  readonly text?: string;
}

export interface ShapeLayer extends LayerBase {
  readonly type: "shapes";
  readonly shapes: readonly Shape[];
}

export interface Plan {
  readonly name: string;
  readonly tile: Point;
  /** The y that becomes 0. */
  readonly floor: number;
  /** From back to front. */
  readonly layers: readonly (GridLayer | ShapeLayer)[];
}
