import fc from "fast-check";
import { expect, test } from "vitest";
import { levelWith } from "../../src/engine/games/runner/stepping/storeys";

const quarters = (min, max) => fc.integer({ min: 4 * min, max: 4 * max }).map((n) => n / 4);
const span = (most) =>
  fc.tuple(quarters(-20, 20), quarters(0, most)).map(([bottom, height]) => [bottom, bottom + height]);
const shapes = fc.array(
  span(6).map(([bottom, top]) => ({ bottom, top })),
  { minLength: 6, maxLength: 40 },
);
const range = fc.oneof(span(3), span(40), fc.constantFrom([-Infinity, 1], [1, Infinity], [-Infinity, Infinity]));

test("a storey has every shape that touches the heights, in the order of the whole list", () => {
  fc.assert(
    fc.property(shapes, fc.array(range, { minLength: 20, maxLength: 20 }), (all, ranges) => {
      for (const [bottom, top] of ranges) {
        const touching = (list) =>
          list.filter((shape) => shape.top >= bottom && shape.bottom <= top).map((shape) => all.indexOf(shape));
        expect(touching(levelWith(all, bottom, top))).toEqual(touching(all));
      }
    }),
  );
});

test("it leaves out what is far over and under them", () => {
  const tower = Array.from({ length: 100 }, (_, floor) => ({ bottom: floor - 50, top: floor - 49 }));
  expect(levelWith(tower, 0.5, 1.5).map(({ bottom }) => bottom)).toEqual([-1, 0, 1, 2]);
});
