import fc from "fast-check";
import { expect, test } from "vitest";
import { gameOf } from "../../src/engine/games/games";
import { TAP } from "../../src/engine/games/shared/keys";
import { levelOf, worldOf } from "../support/play";

const ground = [{ from: -4, to: 900 }];

test("the feet rise by jumpHeight, in both games and under any gravity", () => {
  const hundredths = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((count) => count / 100);
  const physics = fc.record({ gravity: hundredths(5, 2000), jumpHeight: hundredths(0, 20) });
  fc.assert(
    fc.property(fc.constantFrom("runner", "explorer"), physics, (mode, physics) => {
      const world = worldOf({ mode, physics, ground });
      const game = gameOf(world.level);
      const state = game.start(world.level);
      for (let tick = 0; tick < 20; tick++) game.step(world, state, 0);
      const floor = state.bottom;
      let peak = floor;
      for (let keys = TAP; keys || state.velocity > 0; keys = 0) {
        game.step(world, state, keys);
        peak = Math.max(peak, state.bottom);
      }
      expect(peak - floor).toBeCloseTo(physics.jumpHeight, 3);
    }),
  );
});

test.each([
  [{ jump: 9, jumpHeight: 2 }, "remove one of them"],
  [{ gravity: 0, jumpHeight: 2 }, "no gravity"],
  [{ jumpHeight: 9000 }, "above the limit of 600"],
])("%j is an error", (physics, cause) => {
  expect(() => levelOf({ physics, ground })).toThrow(cause);
});
