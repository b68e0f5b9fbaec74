import fc from "fast-check";

/** A regular polygon, in fractions of the box. */
export const roundOf = (corners) =>
  Array.from({ length: corners }, (_, index) => (2 * Math.PI * index) / corners).map((angle) => [
    0.5 + Math.cos(angle) / 2,
    0.5 + Math.sin(angle) / 2,
  ]);

/** A parabola of so many sides, whose steepest slope is under four times its height over its width. */
export const hillOf = (sides) =>
  Array.from({ length: sides + 1 }, (_, index) => index / sides).map((x) => [x, 4 * x * (1 - x)]);

// prettier-ignore
const WEDGE = [[0, 0], [1, 0], [1, 1], [0.5, 0.6]];

export const anyShape = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom("box", "triangle", "ramp", "ramp", "circle") },
  { weight: 1, arbitrary: fc.constantFrom(WEDGE, roundOf(5), roundOf(240), hillOf(16)) },
);
