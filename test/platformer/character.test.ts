// Each number of the character, against a designer's own formula.
import { describe, expect, test } from "vitest";
import { block, falling, FLOOR, landed, peakOf, play, speedOf } from "./support";

describe.each(["platformer", "explorer"])("in a %s", (mode) => {
  const PLAIN = { gravity: 50, jumpHeight: 3.25, hopHeight: 1, acceleration: 80, airControl: 1, fastestFall: 30 };
  const start = (physics = {}, player = {}, more = {}) =>
    play({ mode, physics: { ...PLAIN, ...physics }, player: { size: [1, 2], speed: 8, ...player }, ...more });

  test("a jump rises by jumpHeight, and a tap by hopHeight", () => {
    for (const gravity of [mode === "platformer" ? 1 : 7, 9.8, 33, 50, 120, 199, 400, 1500, 10_000]) {
      for (const [jumpHeight, hopHeight, fallGravity] of [
        [3.25, 1, 1],
        [1.1, 0.6, 2],
        [7, 2.5, 10],
        [2, 5, 0.5],
      ]) {
        // prettier-ignore
        const physics = { gravity, jumpHeight, hopHeight, fallGravity };
        expect(Math.abs(peakOf(start(physics).hold("jump", 2).hold("jump", falling)) - jumpHeight)).toBeLessThan(0.02);
        if (gravity > 200) continue;
        const hop = start(physics).hold("", 2).hold("jump", 1).hold("", landed);
        expect(Math.abs(peakOf(hop) - Math.min(hopHeight, jumpHeight))).toBeLessThan(0.03);
      }
    }
  });

  test("a longer press never jumps lower", () => {
    const peaks = Array.from({ length: 25 }, (_, ticks) =>
      peakOf(
        start()
          .hold("", 2)
          .hold("jump", ticks + 1)
          .hold("", landed),
      ),
    );
    expect(peaks).toEqual(peaks.toSorted((a, b) => a - b));
    expect(new Set(peaks).size).toBeGreaterThan(8);
  });

  test("fallGravity shortens the fall, and fastestFall caps it", () => {
    const ticksOf = (physics) => start(physics).hold("", 2).hold("jump", 1).hold("jump", landed).state.tick - 2;
    for (const fallGravity of [0.5, 1, 2, 4]) {
      const flight = 60 * Math.sqrt((2 * 3.25) / 50) * (1 + 1 / Math.sqrt(fallGravity));
      expect(Math.abs(ticksOf({ fallGravity }) - flight)).toBeLessThan(1.5);
    }
    expect(speedOf(start({ fastestFall: 12 }, { at: [0, 90] }).hold("", 60))).toEqual([0, -12]);
  });

  test("acceleration speeds up, stops and turns, and airControl scales it in the air", () => {
    const game = start({ acceleration: 60 }).hold("", 2);
    expect(speedOf(game.hold("right", 3))[0]).toBe(3);
    expect(speedOf(game.hold("right", 20))[0]).toBe(8);
    expect(speedOf(game.hold("", 3))[0]).toBe(5);
    expect(speedOf(game.hold("left", 7))[0]).toBe(-2);
    expect(speedOf(start({ acceleration: 480 }).hold("", 2).hold("left", 1))[0]).toBe(-8);
    for (const airControl of [0, 0.5, 2])
      expect(speedOf(start({ acceleration: 60, airControl }, { at: [0, 9] }).hold("right", 3))[0]).toBe(3 * airControl);
  });

  test.each([0, 0.1, 0.25])("a press may be %d s late or early", (seconds) => {
    const ticks = Math.max(1, seconds * 60);
    const late = (wait) =>
      start({ grace: seconds }, { at: [0, 20] }, { objects: [block(0, 19, 3)] })
        .hold("", 2)
        .hold("right", ({ grounded }) => !grounded)
        .hold("right", wait - 1)
        .hold("jump", 1).state.velocity > 0;
    expect([late(Math.max(1, ticks - 1)), late(ticks)]).toEqual([seconds > 0, false]);
    const drop = () => start({ buffer: seconds }, { at: [0, 5] });
    const { tick } = drop().hold("", landed).state;
    const early = (lead) =>
      drop()
        .hold("", tick - lead)
        .hold("jump", 1)
        .hold("", lead).state.velocity > 0;
    expect([early(ticks - 1), early(ticks)]).toEqual([true, false]);
  });

  test("each air jump is as high as one from the ground, and landing gives them back", () => {
    const game = start({}, { airJumps: 2 });
    for (let round = 0; round < 2; round++) {
      for (let jump = 0; jump < 4; jump++) game.hold("jump", 2).hold("jump", falling).hold("", 1);
      expect(game.at[1]).toBeCloseTo(3 * 3.25, 0);
      game.hold("", landed);
    }
    expect(peakOf(game)).toBeCloseTo(3 * 3.25, 0);
  });

  test("a wall that it leans on slows its fall, and is jumped off", () => {
    const onWall = (wallJump, physics = {}) =>
      start({ wallSlide: 4, wallPush: 10, ...physics }, { at: [0, 50], wallJump }, { objects: [block(1, 0, 1, 200)] });
    expect(speedOf(onWall(true).hold("right", 30))).toEqual([0, -4]);
    for (const game of [onWall(true).hold("", 30), onWall(false).hold("right", 30).hold("right jump", 1)])
      expect(speedOf(game)[1]).toBeLessThan(-20);
    const game = onWall(true).hold("right", 30);
    const [, from] = game.at;
    expect(speedOf(game.hold("right jump", 1))[0]).toBe(-10);
    expect(game.hold("jump", falling).at[1] - from).toBeCloseTo(3.25, 1);

    const gainOf = (physics) => {
      const climber = onWall(true, physics);
      for (let jump = 0; jump < 3; jump++)
        climber
          .hold("right", 1)
          .hold("right jump", 2)
          .hold("right jump", ({ centre }) => centre > 0.499);
      return climber.at[1] - 50;
    };
    expect(gainOf({})).toBeGreaterThan(6);
    expect(gainOf({ airControl: 0.25 })).toBeLessThan(0);
  });

  test("a dash covers its length, level and in the way it faces, once until it lands", () => {
    for (const [dash, dashTime, side] of [
      [3, 0.15, "right"],
      [4.5, 0.25, "left"],
      [2, 0, "left"],
    ]) {
      // prettier-ignore
      const game = start({ dashTime }, { at: [0, 9], dash }).hold(side, 1).hold("", 5);
      const [x, y] = game.at;
      const way = side === "left" ? -dash : dash;
      expect(game.hold("dash", Math.max(1, dashTime * 60)).at).toEqual([expect.closeTo(x + way, 5), y]);
      expect(game.hold("", 1).hold("dash", 1).hold("", landed).at[0]).toBeCloseTo(x + way, 5);
      expect(game.hold("dash", 30).at[0]).toBeCloseTo(x + 2 * way, 0);
    }
    expect(start({}, { dash: 9 }, { objects: [block(3, 0, 0.01, 5)] }).hold("dash", 20).at).toEqual([2, 0]);
    expect(start().hold("dash", 20).at).toEqual([0, 0]);
  });

  test("the hook is there only if the player has it", () => {
    const stateOf = (hook) => start({}, { hook }, { objects: [block(-1, 6, 3)] }).throwHook().state.hook.state;
    expect([true, false, undefined].map(stateOf)).toEqual([
      "hooked",
      "carried",
      mode === "explorer" ? "hooked" : "carried",
    ]);
  });
});

test("a flight follows the true parabola, from the first tick", () => {
  const { states } = play({ physics: { acceleration: 480, fallGravity: 2, buffer: 0 } }).hold("right jump", 36);
  const apex = Math.sqrt((2 * 3.25) / 50);
  for (const { tick, centre, bottom } of states) {
    const time = tick / 60;
    expect(centre - states[0].centre).toBeCloseTo(8 * time, 6);
    expect(bottom - states[0].bottom).toBeCloseTo(3.25 - 25 * (time > apex ? 2 : 1) * (time - apex) ** 2, 6);
  }
});

test("a jump needs a new press", () => {
  expect(
    play()
      .hold("jump", 200)
      .states.filter(({ grounded }) => grounded).length,
  ).toBeGreaterThan(150);
});

test("it rests where it stops, and gets no help at a ledge or a corner", () => {
  expect(play().hold("right", 10).hold("", 60).at).toEqual([1.333333, 0]);
  const topOf = (height) => play({ objects: [block(1, 0, 50, height)] }).hold("right jump", 60).at[1];
  expect([3.23, 3.26].map(topOf)).toEqual([3.23, 0]);
  const under = play({ objects: [block(0.74, 2)] }).hold("jump", 60);
  expect([peakOf(under), under.at]).toEqual([expect.closeTo(2 - 0.875, 2), [0, 0]]);
});

test("it fits a gap of its own size", () => {
  const objects = [block(2, 1, 3), block(7, -3, 1, 3), block(9, -3, 1, 9)];
  const game = play({
    player: { size: [1, 1] },
    ground: [
      { ...FLOOR, to: 8 },
      { from: 8, to: 9, top: -3 },
    ],
    objects,
  });
  expect(game.hold("right", 120).at).toEqual([8, -3]);
});
