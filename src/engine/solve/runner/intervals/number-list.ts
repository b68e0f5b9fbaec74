const CHUNK_BITS = 14;
const CHUNK = 1 << CHUNK_BITS;

/** Millions of numbers. An array would copy them all each time it grows, and for that moment need twice the memory. */
export class NumberList {
  length = 0;
  private readonly chunks: Float64Array[] = [];

  push(...values: number[]): void {
    for (const value of values) {
      (this.chunks[this.length >> CHUNK_BITS] ??= new Float64Array(CHUNK))[this.length++ % CHUNK] = value;
    }
  }

  at(index: number): number {
    return this.chunks[index >> CHUNK_BITS]?.[index % CHUNK] ?? NaN;
  }
}
