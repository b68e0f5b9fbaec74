import { explore } from "../cave/support";

export const RUNS = Number(process.env.RUNS ?? 1);
export const LONG = { timeout: 300_000 * RUNS };

export const seeds = (count) =>
  Array.from({ length: count * RUNS }, (_, index) => Number(process.env.SEED ?? 0) + index);

export const FLOOR = { from: -100, to: 100 };

/** Plays a platformer through the real step. Unless `fields` say otherwise, it starts at 0, 0 on a long floor. */
export const play = (fields = {}) => explore({ mode: "platformer", ground: [FLOOR], ...fields });

export const block = (x, y, width = 1, height = 1, more = {}) => ({
  prefab: "block",
  at: [x, y],
  size: [width, height],
  ...more,
});

export const onTouch = (...effects) => ({ on: "touch", do: effects });

export const landed = ({ grounded }) => grounded;
export const falling = ({ velocity, gravity }) => velocity * gravity > 0;
export const ended = ({ outcome }) => outcome !== "running";

/** How far the feet have been above where they started. */
export const peakOf = ({ states }) => Math.max(...states.map(({ bottom }) => bottom)) - states[0].bottom;

/** Across and up in the last tick, in units a second. */
export function speedOf({ states }) {
  const [before, after] = states.slice(-2);
  return [after.centre - before.centre, after.bottom - before.bottom].map((way) => Number((way * 60).toFixed(5)) + 0);
}
