// Ledges, ladders, water, slopes and the level's sides.
import { describe, expect, test } from "vitest";
import { block, ended, falling, FLOOR, landed, onTouch, peakOf, play, speedOf } from "./support";

const tiles = (drawing, at, more = {}) =>
  play({ ground: [], player: { at }, layers: [{ rows: drawing.map((row) => row.replaceAll(".", " ")) }], ...more });

describe.each(["platformer", "explorer"])("a ledge in a %s", (mode) => {
  const ledge = (x, y, more) => block(x, y, 4, 1, { oneWay: true, ...more });

  test("is passed from below and from the side, stood on, and dropped through one at a time", () => {
    const game = play({ mode, physics: { jumpHeight: 3.25 }, objects: [ledge(-2, 1), ledge(-2, 2), ledge(3, 0)] });
    expect(game.hold("jump", 25).hold("", landed).at).toEqual([0, 3]);
    expect(game.hold("down", 20).at).toEqual([0, 3]);
    expect(game.hold("down jump", 1).hold("", landed).at).toEqual([0, 2]);
    expect(game.hold("down jump", 1).hold("", landed).at).toEqual([0, 0]);
    expect(game.hold("right", 90).at[0]).toBeGreaterThan(10);
  });

  test("is not dropped through while a block holds the player too", () => {
    const game = play({ mode, player: { at: [0, 3] }, objects: [ledge(-3.5, 2), block(0.5, 2)] });
    expect(game.hold("", 2).hold("down jump", 1).hold("", landed).at).toEqual([0, 3]);
  });
});

test("a ladder is climbed, held, stood on, run over and jumped off", () => {
  const game = tiles(["##H###", "..H...", "..H...", "..H...", "######"], [2.1, 1]);
  expect(speedOf(game.hold("up", 10))).toEqual([0, 6]);
  expect(game.hold("", 30).at).toEqual([2.1, 2]);
  expect(game.hold("up", 60).hold("", 10).at).toEqual([2.1, 5]);
  expect(game.hold("right", 20).hold("left", 50).at).toEqual([0, 5]);
  game.hold("right", ({ centre }) => centre > 2).hold("", 20);
  expect(game.hold("down", 60).at[1]).toBe(1);
  expect(game.hold("up", 5).hold("", 1).hold("jump", falling).at[1]).toBeCloseTo(1.5 + 3.25, 1);
});

test("water slows a fall, a run and a jump", () => {
  const objects = [{ prefab: "water", at: [-50, 0], size: [100, 10] }];
  const game = play({ player: { at: [0, 20] }, objects });
  expect(speedOf(game.hold("right", ({ bottom }) => bottom < 3))).toEqual([4.8, -7]);
  expect(peakOf(play({ objects }).hold("jump", 60))).toBeCloseTo(1.25, 1);
});

describe("a slope", () => {
  const hill = (run, more) => [
    { prefab: "ramp", at: [2, 0], size: [run, 6], ...more },
    block(2 + run, 0, 2, 6, more),
    { prefab: "ramp", at: [4 + run, 0], size: [run, 6], flip: "x", ...more },
  ];

  test.each([
    [6, 8, {}],
    [6, 40, {}],
    [20, 8, {}],
    [6, 8, { oneWay: true }],
  ])("of 6 in %d is walked up and down at %d a second, without leaving it %j", (run, speed, more) => {
    const game = play({ player: { speed }, physics: { acceleration: 1e5 }, objects: hill(run, more) });
    const ticks = Math.ceil((60 * (2 * run + 6)) / speed);
    expect(game.hold("right", ticks).at).toEqual([expect.closeTo((ticks * speed) / 60, 5), expect.closeTo(0, 2)]);
    expect(game.hold("left", ticks).at[0]).toBeCloseTo(0, 5);
    expect(peakOf(game)).toBeCloseTo(6, 2);
    expect(game.states.slice(1).filter((state) => !state.grounded)).toEqual([]);
  });

  test("of tiles is walked too, and stood on and jumped from", () => {
    const layers = [
      { legend: { "/": "ramp", v: { prefab: "ramp", flip: "x" } }, rows: ["    /v", "   /##v", "  /####v"] },
    ];
    const game = play({ layers }).hold("right", 25).hold("", 10);
    const { at } = game;
    expect(at[1]).toBeGreaterThan(1);
    expect(game.hold("", 60).at).toEqual(at);
    expect(
      game
        .hold("right", 60)
        .states.slice(1)
        .filter((state) => !state.grounded),
    ).toEqual([]);
    expect(
      play({ layers, player: { at: [2.25, 1] } })
        .hold("jump", 1)
        .hold("jump", falling).at[1],
    ).toBeCloseTo(4.25, 1);
  });

  test("of more than 45° is a wall that is slid down, however it is jumped at", () => {
    const game = play({ objects: hill(5) }).hold("right", 60);
    expect(game.at).toEqual([expect.closeTo(1.25, 2), 0]);
    for (let jump = 0; jump < 20; jump++) game.hold("right jump", 22).hold("right", 1);
    expect(peakOf(game)).toBeLessThan(3.3);
    expect(play({ player: { at: [5, 6] }, objects: hill(5) }).hold("", landed).at[1]).toBeCloseTo(0, 2);
  });
});

describe("the bounds", () => {
  const ROOM = ["#.........", "..........", "..........", "###....###"];

  test("hold the player in at the sides, which are no walls to jump off, and the sky is open", () => {
    const game = tiles(ROOM, [], { player: { at: [8, 1], airJumps: 3, wallJump: true } });
    for (let jump = 0; jump < 6; jump++) game.hold("right jump", 21).hold("right", 1);
    expect(peakOf(game)).toBeCloseTo(13, 0);
    expect(game.hold("right", landed).at).toEqual([9.25, 1]);
    expect(tiles(ROOM, [1, 1]).hold("left", 60).at).toEqual([0, 1]);
  });

  test("kill what falls out of the bottom, or out of the top under a gravity that pulls up", () => {
    const game = tiles(ROOM, [4, 1]).hold("", ended);
    expect([game.state.outcome, game.at[1]]).toEqual(["died", expect.closeTo(-1, 0)]);
    expect(
      tiles(ROOM, [8, 1], { objects: [{ prefab: "portal-up", at: [7, 1] }] }).hold("left", 200).state.outcome,
    ).toBe("died");
  });

  test.each([
    ["left", [1, 1], "left"],
    ["right", [8, 1], "right"],
    ["top", [8, 1], "jump"],
    ["bottom", [4, 1], ""],
  ])("are left to win by the %s, and by no other side", (side, at, keys) => {
    for (const mode of ["platformer", "explorer"]) {
      for (const finish of ["left", "right", "top", "bottom"]) {
        const layers = [{ cell: [1, 1], rows: ROOM.map((row) => row.replaceAll(".", " ")) }];
        const { state } = play({ mode, finish, ground: [], layers, player: { at, size: [0.75, 0.875] } }).hold(
          keys,
          100,
        );
        expect(state.outcome === "won").toBe(finish === side);
      }
    }
  });

  test("are not left by a swing through a wall", () => {
    const objects = [block(1, 0, 1, 20), block(-1, 12, 2)];
    const game = play({ finish: "right", player: { hook: true }, ground: [{ from: -9, to: 2 }], objects });
    game.throwHook().hold("up", 10).hold("right", 200);
    expect(Math.max(...game.states.map(({ centre }) => centre))).toBeGreaterThan(3);
    expect(game.hold("jump", 1).hold("right", 200).state.outcome).toBe("running");
  });
});

test("gravity, speed and scale work", () => {
  const under = (effect, ...more) => play({ objects: [{ at: [0, 0], trigger: onTouch(effect) }, ...more] });
  const flipped = under({ type: "gravity", to: "flip" }, block(-9, 8, 30)).hold("", 60);
  expect(flipped.at).toEqual([0, 8 - 0.875]);
  expect(flipped.hold("jump", 1).hold("jump", falling).at[1]).toBeCloseTo(8 - 0.875 - 3.25, 1);
  expect(speedOf(under({ type: "speed", times: 1.5 }).hold("right", 30))).toEqual([12, 0]);
  expect(under({ type: "scale", to: 0.5 }, block(2, 0.5, 2)).hold("right", 60).at[0]).toBeGreaterThan(5);
});

test("one who grows steps away from a wall or a slope, and dies only where there is no room", () => {
  const resize = (x, y, to) => ({ at: [x, y], size: [0.1, 0.1], trigger: onTouch({ type: "scale", to }) });
  const outcomeBy = (...objects) =>
    play({ ground: [FLOOR], objects: [resize(0, 0, 0.5), ...objects] }).hold("right", 60).state.outcome;
  expect(outcomeBy(resize(2.99, 0, 1), block(3, 0))).toBe("running");
  expect(outcomeBy(resize(3, 1.2, 1), { prefab: "ramp", at: [2, 0], size: [9, 9] })).toBe("running");
  expect(outcomeBy(resize(3, 0, 1), block(2, 0.5, 3))).toBe("died");
});
