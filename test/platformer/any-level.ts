// Random platformers, each a plain function from a seed to a level's data.
import { Dice } from "./dice";

export { coursedLevel } from "./coursed-level";
export { wildLevel } from "./wild-level";

/** A coursed level after one change that is clear of its start: a patch of tiles, or an object that has come, gone or moved. */
export function edited(level, seed) {
  const dice = new Dice(seed);
  const { layers, objects } = level;
  const { rows } = layers[0];
  const [x, y] = [dice.whole(5, rows[0].length - 1), dice.whole(0, rows.length - 1)];
  if (dice.chance(0.6)) {
    const [patch, height] = [dice.pick(..."  ##^-H~/").repeat(dice.whole(1, 8)), dice.pick(1, 1, 3, 50)];
    const painted = (row) => (row.slice(0, x) + patch + row.slice(x + patch.length)).slice(0, row.length);
    const changed = rows.map((row, index) => (Math.abs(index - y) < height ? painted(row) : row));
    return { ...level, layers: [{ ...layers[0], rows: changed }] };
  }
  const index = dice.whole(0, objects.length);
  const thing = objects[index] ?? { prefab: dice.pick("spring", "key", "door", "switch", "lift", "portal-fast") };
  return { ...level, objects: objects.toSpliced(index, 1, ...(dice.chance(0.2) ? [] : [{ ...thing, at: [x, y] }])) };
}
