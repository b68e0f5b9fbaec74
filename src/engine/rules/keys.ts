/** What a player holds on one tick is a sum of these. The runner knows only `jump`. */
export const KEY = { left: 1, right: 2, up: 4, down: 8, jump: 16, hook: 32 } as const;

export type KeyName = keyof typeof KEY;

export const KEY_NAMES = Object.keys(KEY) as KeyName[];

/** The keys of each tick. */
export type Route = (tick: number) => number;

/** The keys that are held from each tick on, with the ticks rising. */
export type Inputs = readonly (readonly [tick: number, keys: number])[];

export function routeOf(inputs: Inputs): Route {
  return (tick) => {
    let [low, high] = [0, inputs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((inputs[middle]?.[0] ?? 0) <= tick) low = middle + 1;
      else high = middle;
    }
    return inputs[low - 1]?.[1] ?? 0;
  };
}

/** The jump key, held for one tick at each of `presses`. */
export function inputsOf(presses: readonly number[]): Inputs {
  return presses
    .toSorted((a, b) => a - b)
    .flatMap((tick, index, all): Inputs => {
      return all[index + 1] === tick
        ? []
        : [
            [tick, KEY.jump],
            [tick + 1, 0],
          ];
    });
}

/** -1 for the first key, 1 for the second, and 0 for both or neither. */
export const axisOf = (keys: number, less: number, more: number): number =>
  Math.sign(keys & more) - Math.sign(keys & less);
