// A stretch of a platformer that is being laid, from left to right.
import type { Point } from "../../base/geometry";
import { longestOf } from "../../base/longest";
import type { AuthoredObject, Prefab } from "../../level/schema/schema";

/** The characters of the terrain. All but the last three are in every platformer's legend. */
export const TILE = {
  block: "#",
  spike: "^",
  ledge: "-",
  ladder: "H",
  water: "~",
  rise: "/",
  fall: "L",
  coin: "o",
} as const;

export type Tile = (typeof TILE)[keyof typeof TILE];

export const BRUSHES: Readonly<Record<Tile, Prefab>> = {
  "#": { prefab: "block" },
  "^": { prefab: "spike" },
  "-": { prefab: "ledge" },
  H: { prefab: "ladder" },
  "~": { prefab: "water" },
  "/": { prefab: "ramp" },
  L: { prefab: "ramp", flip: "x" },
  o: { prefab: "coin" },
};

export class Sketch {
  readonly objects: AuthoredObject[] = [];
  /** From `left`, and each from the bottom. */
  readonly columns: (Tile | undefined)[][] = [];
  /** The next column. */
  x: number;

  /** `floor` is the height of the ground at `x`. */
  constructor(
    readonly left: number,
    public floor: number,
  ) {
    this.x = left;
  }

  get height(): number {
    return longestOf(this.columns);
  }

  at(x: number, y: number): Tile | undefined {
    return this.columns[x - this.left]?.[y];
  }

  fill(tile: Tile | undefined, x: number, y: number, width = 1, height = 1): void {
    for (let column = Math.max(0, x - this.left); column < x - this.left + width; column++) {
      while (this.columns.length <= column) this.columns.push([]);
      for (let row = Math.max(0, y); row < y + height; row++) (this.columns[column] ?? [])[row] = tile;
    }
  }

  /** Lays ground, and gives its first column. */
  land(width: number, floor = this.floor): number {
    this.fill(TILE.block, this.x, 0, width, floor);
    this.floor = floor;
    return this.skip(width);
  }

  /** Leaves a pit, and gives its first column. */
  skip(width: number): number {
    this.x += width;
    return this.x - width;
  }

  /** One column of slope, up by 1 or down. */
  slope(way: 1 | -1): void {
    const low = Math.min(this.floor, this.floor + way);
    const floor = this.floor + way;
    this.fill(way > 0 ? TILE.rise : TILE.fall, this.land(1, low), low);
    this.floor = floor;
  }

  /** Only in the open. */
  coin(x: number, y: number): void {
    if (!this.at(x, y)) this.fill(TILE.coin, x, y);
  }

  put(prefab: string, x: number, y: number, fields: Omit<AuthoredObject, "at"> = {}): void {
    this.objects.push({ prefab, at: [x, y], ...fields });
  }

  /** Takes in the stretch that begins where this one ends. */
  append(next: Sketch): void {
    next.forEach((tile, [x, y]) => this.fill(tile, x, y));
    this.objects.push(...next.objects);
    [this.x, this.floor] = [next.x, next.floor];
  }

  forEach(visit: (tile: Tile, cell: Point) => void): void {
    this.columns.forEach((column, index) => column.forEach((tile, y) => tile && visit(tile, [this.left + index, y])));
  }

  /** From top to bottom, as in a file. */
  rows(height: number, characterAt = (x: number, y: number): string | undefined => this.at(x, y)): string[] {
    const row = (y: number): string =>
      Array.from({ length: this.x - this.left }, (_, column) => characterAt(this.left + column, y) ?? " ").join("");
    return Array.from({ length: height }, (_, fromTop) => row(height - 1 - fromTop));
  }
}
