export const [ROCK, OPEN, WATER, WEB] = ["#", " ", "~", "|"];

export type Cell = readonly [column: number, row: number];

/** Characters in cells, with row 0 at the bottom. */
export class Grid {
  private readonly cells: string[];

  /** `outside` is what lies beyond its edges. */
  constructor(
    readonly width: number,
    readonly height: number,
    private readonly outside: string,
    fill = outside,
  ) {
    this.cells = new Array<string>(width * height).fill(fill);
  }

  /** From top to bottom. */
  get rows(): string[] {
    const { cells, width, height } = this;
    return Array.from({ length: height }, (_, row) =>
      cells
        .slice(row * width, (row + 1) * width)
        .join("")
        .trimEnd(),
    ).reverse();
  }

  at(column: number, row: number): string {
    return (this.has(column, row) ? this.cells[row * this.width + column] : undefined) ?? this.outside;
  }

  set(column: number, row: number, character: string): void {
    if (this.has(column, row)) this.cells[row * this.width + column] = character;
  }

  /** Whether all of `width` by `height` cells, from this one to the right and up, are `character`. */
  isAll(column: number, row: number, width: number, height: number, character: string): boolean {
    for (let index = 0; index < width * height; index++) {
      if (this.at(column + (index % width), row + Math.floor(index / width)) !== character) return false;
    }
    return true;
  }

  /** How many open cells there are from this one up. */
  headroom(column: number, row: number): number {
    let top = row;
    while (top < this.height && this.at(column, top) === OPEN) top++;
    return top - row;
  }

  where(test: (column: number, row: number) => boolean): Cell[] {
    const found: Cell[] = [];
    for (let row = 0; row < this.height; row++) {
      for (let column = 0; column < this.width; column++) if (test(column, row)) found.push([column, row]);
    }
    return found;
  }

  has(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.width && row < this.height;
  }
}
