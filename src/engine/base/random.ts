import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** The same seed gives the same throws on every machine. So that levels do too, nothing here uses trigonometry or powers. */
export class Random {
  private readonly generator;

  constructor(seed: number) {
    this.generator = mersenne(seed);
  }

  /** From `least` to `most`, both included. */
  whole(least: number, most: number): number {
    return uniformInt(this.generator, Math.ceil(least), Math.max(Math.ceil(least), Math.floor(most)));
  }

  fraction(): number {
    return uniformFloat64(this.generator);
  }

  chance(share: number): boolean {
    return this.fraction() < share;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, rank: this.fraction() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  }
}
