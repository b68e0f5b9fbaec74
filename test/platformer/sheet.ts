// A grid of tiles with objects on it, and what the layouts of random levels share.
const LEGEND = { "/": "ramp", "\\": { prefab: "ramp", flip: "x" }, o: "coin" };

export const onTouch = (...effects) => ({ on: "touch", do: effects });

export class Sheet {
  objects = [];
  flags = 0;
  lifts = 0;

  constructor(dice, width, height) {
    Object.assign(this, { dice, width, height });
    this.cells = Array.from({ length: height }, () => Array(width).fill(" "));
  }

  fill(tile, x, y, width = 1, height = 1) {
    for (const row of this.cells.slice(Math.max(0, y), Math.max(0, y + height)))
      row.fill(tile, Math.max(0, x), Math.max(0, x + width));
  }

  put(prefab, x, y, fields = {}) {
    this.objects.push({ prefab, at: [x, y], ...fields });
  }

  /** A key or a switch at `from`, and a door. There are at most four flags. */
  lock(from, x, y, size) {
    if (this.flags >= 4) return;
    const flag = ["key", "red", "green", "blue"][this.flags++];
    if (this.dice.chance(0.3)) this.put("switch", ...from, { trigger: onTouch({ type: "set", flag, to: "flip" }) });
    else if (flag === "key") this.put("key", ...from);
    else this.put("key", ...from, { trigger: onTouch({ type: "set", flag }, { type: "remove" }) });
    this.put("door", x, y, { size, unless: flag });
    return flag;
  }

  lift(x, y, ...path) {
    const motion = { type: "fly", speed: this.dice.pick(2, 3, 3, 4, 6) };
    if (this.lifts++ < 6) this.put("lift", x, y, { path, motion, ...this.dice.fields(0.2, { oneWay: [true] }) });
  }

  /** Each empty cell that has a floor, with room over it. */
  get footholds() {
    const isFree = (x, y) => (this.cells[y]?.[x] ?? " ") === " ";
    return this.cells.flatMap((row, y) =>
      row.flatMap((tile, x) => ("#-".includes(tile) && isFree(x, y + 1) && isFree(x, y + 2) ? [[x, y + 1]] : [])),
    );
  }

  get layer() {
    return { legend: LEGEND, rows: this.cells.map((row) => row.join("")).reverse() };
  }
}
