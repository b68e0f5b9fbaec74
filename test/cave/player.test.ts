import { describe, expect, test } from "vitest";
import { boxOf } from "../../src/engine/physics/body";
import { cave, explore, times } from "./support";

const wall = (rows) =>
  cave([...times(rows, ".........##########"), "###################"].with(rows - 1, ".p.......##########"));
const pit = (width) => cave([".p", ...times(9, `##########${".".repeat(width)}##########`)]);

describe("a jump", () => {
  test.each([
    [3, true],
    [4, false],
    [5, false],
  ])("at a step of %i rows clears it: %s", (rows, clears) => {
    expect(explore(wall(rows)).hold("right jump", 400).hold("", 60).at[0] > 8).toBe(clears);
  });

  test.each([
    [5, true],
    [11, true],
    [16, false],
  ])("at a gap of %i columns clears it: %s", (width, clears) => {
    const outcomes = Array.from({ length: 20 }, (_, late) => {
      const game = explore(pit(width))
        .hold("right", 30 + late)
        .hold("right jump", 1)
        .hold("right", 150);
      return game.at[1] === 18;
    });
    expect(outcomes.includes(true)).toBe(clears);
  });

  test("changes direction in the air", () => {
    const game = explore(pit(0)).hold("right", 20).hold("right jump", 10);
    const [x] = game.at;
    expect(game.hold("left", 25).at[0]).toBeLessThan(x - 2);
    expect(game.state.grounded).toBe(false);
  });

  test("has 6 ticks of grace and of buffer, and there is no second jump", () => {
    const jumpsAfter = (ticks) => {
      const game = explore(pit(16))
        .hold("", 2)
        .hold("right", ({ grounded }) => !grounded);
      return game.hold("right", ticks).hold("right jump", 1).state.velocity > 0;
    };
    expect([4, 5].map(jumpsAfter)).toEqual([true, false]);
    const flight =
      explore(pit(0))
        .hold("", 2)
        .hold("jump", 1)
        .hold("", ({ grounded }) => grounded).state.tick - 3;
    const jumpsAgain = (early) =>
      explore(pit(0))
        .hold("", 2)
        .hold("jump", 1)
        .hold("", flight - early)
        .hold("jump", 1)
        .hold("", early + 3).state.velocity > 0;
    expect([5, 6, 20].map(jumpsAgain)).toEqual([true, false, false]);
  });
});

describe("a gap of one cell", () => {
  test("is run through", () => {
    expect(explore(cave("...#####...\n.p.........\n###########")).hold("right", 60).at).toEqual([10, 2]);
  });

  test.each([0, 0.1, 0.37, 0.5, 0.93])("in the floor is fallen through at a run, from %d further on", (offset) => {
    const level = cave(".p..........\n######.#####\n######.#####\n............\n############");
    level.player.at[0] += offset;
    expect(explore(level).hold("right", 90).at).toEqual([11, 2]);
  });

  test.each([2, 5, 9, 14])("in a wall is entered from a fall of %i rows, by leaning on the wall", (rows) => {
    const level = cave([".p###", ...times(rows, "..###"), ".....", ...times(3, "..###"), "#####"]);
    expect(explore(level).hold("right", 120).at).toEqual([4, 8]);
  });

  test("in a wall is entered on the way up", () => {
    const level = cave([...times(4, "..###"), ".....", "..###", ".p###", "#####"]);
    expect(explore(level).hold("right jump", 3).hold("right", 60).at).toEqual([4, 6]);
  });

  test("in the ceiling is jumped through from nearly under it", () => {
    const level = cave(".......\n###.###\n...p...\n#######");
    level.player.at[0] += 0.4;
    expect(explore(level).hold("jump", 2).hold("", 15).hold("right", 60).at).toEqual([6, 6]);
  });
});

test("the player comes to rest on a whole cell, and not off the ledge", () => {
  for (let ticks = 1; ticks < 30; ticks++) {
    const [x, y] = explore(pit(16)).hold("right", ticks).hold("", 40).at;
    expect([x % 1, y]).toEqual([0, 18]);
  }
});

test("nothing kills: the sides and the bottom hold, the sky is open, and a spike leads back to the start", () => {
  const open = explore(cave("#...\n...p\n...#\n....\n...#")).hold("left", 200);
  expect([open.at, open.state.outcome]).toEqual([[0, 0], "running"]);
  expect(
    Math.max(
      ...explore(cave("p\n#"))
        .hold("jump", 30)
        .states.map(({ bottom }) => bottom),
    ),
  ).toBeGreaterThan(9);
  const spiked = explore(cave(".p........\n##########", [{ prefab: "spike", at: [6, 2] }])).hold(
    "right",
    ({ centre }) => centre > 5,
  );
  expect(spiked.hold("right", ({ centre }) => centre < 5).at).toEqual([1, 2]);
});

test("gravity, speed and scale do nothing, and launch does", () => {
  const withEffects = (...effects) =>
    explore(
      cave(".p..................\n####################", [{ at: [4, 2], trigger: { on: "touch", do: effects } }]),
    ).hold("right", 40).at;
  expect(withEffects({ type: "gravity", to: "up" }, { type: "speed", to: 3 }, { type: "scale", to: 0.5 })).toEqual(
    withEffects(),
  );
  expect(withEffects({ type: "launch", speed: 50 })[1]).toBeGreaterThan(10);
});

test("a ramp is walked up and down", () => {
  const ramps = [
    { prefab: "ramp", at: [4, 2], size: [4, 4] },
    { prefab: "ramp", at: [8, 2], size: [4, 4], flip: "x" },
  ];
  const game = explore(cave(".p..............\n################", ramps)).hold("right", 90);
  expect([game.at, Math.round(Math.max(...game.states.map(({ bottom }) => bottom)))]).toEqual([[15, 2], 6]);
});

test("in water the player sinks slowly, and no key gets it up again", () => {
  const game = explore(cave(["#p#", "#.#", ...times(10, "#~#"), "###"])).hold("", 60);
  expect(game.state.velocity).toBe(-7);
  game.hold("", ({ grounded }) => grounded);
  const from = game.states.length;
  for (let tries = 0; tries < 100; tries++) game.hold("up jump", 3).hold("up", 2);
  expect(Math.max(...game.states.slice(from).map(({ bottom }) => bottom))).toBeLessThan(5.5);
});

test("a puddle can be jumped out of", () => {
  expect(
    explore(cave(".p.......\n###~~~###\n#########")).hold("right", 60).hold("right jump", 60).hold("", 60).at,
  ).toEqual([8, 4]);
});

test("a web is climbed up and down, and stepped off at its top", () => {
  const game = explore(cave([...times(9, "..|##"), "p.|##", "#####"]))
    .hold("right", 20)
    .hold("up", 40)
    .hold("", 30);
  const [, y] = game.at;
  expect([y > 8, y % 2]).toEqual([true, 0]);
  expect(game.hold("down", 10).at[1]).toBeLessThan(y - 2);
  expect(game.hold("up", 200).at).toEqual([2, 22]);
  expect(game.hold("right", 40).at).toEqual([4, 22]);
});

test("the last diamond wins, unless there is a finish", () => {
  const diamonds = explore(cave("p..d...d..\n##########")).hold("right", 14);
  expect(diamonds.state).toMatchObject({ outcome: "running", score: 1 });
  expect(diamonds.hold("right", 60).state).toMatchObject({ outcome: "won", score: 2 });
  const exit = explore(cave("p..d.......e..\n##############")).hold("right", 30);
  expect([exit.state.outcome, exit.hold("right", 60).state.outcome]).toEqual(["running", "won"]);
});

// prettier-ignore
test.each([
  ["up through a thin ceiling", [[0, 3, 10, 0.001], [5, 0, 1, 3.001]]],
  ["aside through a thin wall", [[5, 0, 0.1, 9], [0, 3, 5.1, 1]]],
])("a tiny player is not helped %s", (_, boxes) => {
  const objects = boxes.map(([x, y, ...size]) => ({ solid: true, at: [x, y], size }));
  const level = { mode: "explorer", player: { at: [4.8, 0], size: [0.1, 0.1] }, ground: [{ from: 0, to: 10 }], objects };
  const { states } = explore(level).hold("right jump", 60);
  expect(states.filter(({ centre, bottom }) => centre > 5 || bottom > 3)).toEqual([]);
  expect(Math.max(...states.map(({ bottom }) => bottom))).toBeCloseTo(2.9);
});

test("a fast player who runs down a slope into the level's side stays on top of it", () => {
  const slope = {
    solid: true,
    at: [0, 0],
    size: [40, 20],
    shape: [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 0.5],
    ],
  };
  const game = explore({ mode: "explorer", player: { at: [30, 20], size: [4, 2], speed: 200 }, objects: [slope] });
  const { states, world } = game.hold("", 30).hold("left", 40);
  expect([game.at[0], states.filter((state) => world.isInsideSolid(boxOf(state), state))]).toEqual([0, []]);
});
