// Random platformers, each a plain function from a seed to a level's data.
import { coursedLevel } from "./coursed-level";
import { Dice } from "./dice";

export { coursedLevel };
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

/** A small coursed level over a cellar, so that its gaps are pits. There may be a way back up. */
export function cellaredLevel(seed) {
  const [level, dice] = [coursedLevel(seed, [30, 12]), new Dice(seed + 1)];
  const [width, depth] = [level.layers[0].rows[0].length, dice.between(1, 5)];
  const ways = dice.several(0, 2, () => {
    const at = [dice.whole(4, width - 2), -depth];
    return dice.pick({ prefab: "spring", at }, { prefab: "ladder", at, size: [1, depth] }, { prefab: "spike", at });
  });
  return { ...level, ground: [{ from: 0, to: width, top: -depth }], objects: [...level.objects, ...ways] };
}
