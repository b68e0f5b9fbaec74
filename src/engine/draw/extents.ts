/** For each row of cells, the columns that have been written. Most of a frame is sky, and need not be looked at. */
export class Extents {
  readonly firsts: Int32Array;
  /** One past the last. */
  readonly ends: Int32Array;

  constructor(
    private readonly columns: number,
    rows: number,
  ) {
    this.firsts = new Int32Array(rows).fill(columns);
    this.ends = new Int32Array(rows);
  }

  include(row: number, first: number, end: number): void {
    if (first < (this.firsts[row] ?? 0)) this.firsts[row] = first;
    if (end > (this.ends[row] ?? 0)) this.ends[row] = end;
  }

  forEach(visit: (row: number, first: number, end: number) => void): void {
    for (let row = 0; row < this.ends.length; row++) {
      const end = this.ends[row] ?? 0;
      if (end > 0) visit(row, this.firsts[row] ?? 0, end);
    }
  }

  clear(): void {
    this.firsts.fill(this.columns);
    this.ends.fill(0);
  }
}
