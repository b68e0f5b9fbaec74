import { Random } from "../../src/engine/base/random";

export class Dice extends Random {
  pick(...items) {
    return items[this.whole(0, items.length - 1)];
  }

  /** On the grid of cells, or off it. */
  between(least, most) {
    return this.chance(0.5) ? this.whole(least, most) : this.whole(100 * least, 100 * most) / 100;
  }

  several(least, most, make) {
    return Array.from({ length: this.whole(least, most) }, make);
  }

  /** Each field with a chance of `share`, and then with one of its values. */
  fields(share, table) {
    const some = Object.entries(table).filter(() => this.chance(share));
    return Object.fromEntries(some.map(([name, values]) => [name, this.pick(...values)]));
  }
}
