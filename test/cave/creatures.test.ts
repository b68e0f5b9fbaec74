import { describe, expect, test } from "vitest";
import { poseOf } from "../../src/engine/physics/creature";
import { codesOf } from "../level/support";
import { cave, explore, times } from "./support";

const [AIR, FLOOR] = [".".repeat(40), "#".repeat(40)];
const row = (text, from) => AIR.slice(0, from) + text + AIR.slice(from + text.length);
const hall = (objects, rows = 10) => cave([...times(rows, AIR), row("p", 10), FLOOR], objects);
const placeAt = (game, tick) => {
  const { x, y } = poseOf(game.world.creatures.all[0], { tick, guards: [] });
  return [x, y];
};
const shows = (game, text) => game.screen().some((line) => line.includes(text));

describe("a bat", () => {
  const bat = {
    prefab: "bat",
    at: [8, 12],
    path: [
      [16, 12],
      [16, 20],
      [24, 20],
    ],
  };

  test("flies from its place through each waypoint, and from the last back to the first", () => {
    const game = explore(hall([bat]));
    expect([0, 30, 60, 120, 180, 265, 325].map((tick) => placeAt(game, tick))).toEqual([
      [8, 12],
      [12, 12],
      [16, 12],
      [16, 20],
      [24, 20],
      [16, 12],
      [16, 20],
    ]);
  });

  test("flaps", () => {
    const game = explore(hall([bat]));
    expect([shows(game, "\\,,/"), shows(game.hold("", 15), "_,,_")]).toEqual([true, true]);
  });

  test("carries a player who has hooked it", () => {
    const game = explore(hall([bat]))
      .throwHook()
      .hold("up", 15)
      .hold("", ({ tick }) => tick === 180);
    expect(game.at[0]).toBeCloseTo(25.5, 0);
    expect(game.at[1]).toBeGreaterThan(12);
  });
});

describe("a fish", () => {
  const pool = cave([
    row("p", 10),
    ...["#~~~~~~F~~~~~~~~~~~~~~~~#", ...times(7, `#${"~".repeat(23)}#`)].map((it) => row(it, 0)),
    FLOOR,
  ]);

  test("swims as far as there is water, and is mirrored on the way back", () => {
    const game = explore(pool);
    const xs = Array.from({ length: 700 }, (_, tick) => placeAt(game, tick)[0]);
    expect([Math.min(...xs), Math.max(...xs)]).toEqual([1, 17]);
    expect([shows(game.hold("", 90), '}<(((">'), shows(game.hold("", 20), '<")))>{')]).toEqual([true, true]);
  });

  test("is the lift out of the water", () => {
    const game = explore(pool).hold("", 180).throwHook();
    expect([game.at[1], game.state.hook.state]).toEqual([2, "hooked"]);
    expect(game.hold("up", ({ hook }) => hook.state !== "hooked").hold("left", 30).at[1]).toBeGreaterThan(18);
  });
});

describe("a spider", () => {
  const web = (gap) =>
    cave(
      [...times(12, row("|", 12)), ...times(gap, AIR), row(gap ? "p" : "p.|", gap ? 12 : 10), FLOOR],
      [{ prefab: "spider", at: [10, 26 + 2 * gap] }],
    );
  const heightOf = ({ state }) => state.guards[0];

  test("waits at the top, drops fast toward a player on the web, and climbs back slowly", () => {
    const game = explore(web(0)).hold("", 60);
    expect([heightOf(game), shows(game, "//O\\\\")]).toEqual([26, true]);
    expect(heightOf(game.hold("right", 9).hold("", 60))).toBeCloseTo(4);
    expect(heightOf(game.hold("left", 10).hold("", 60))).toBeCloseTo(8.3, 0);
    expect(heightOf(game.hold("", 400))).toBe(26);
  });

  test("pushes the player off the bottom", () => {
    const game = explore(web(1)).hold("jump", 2).hold("up", 200);
    const top = Math.max(...game.states.map(({ bottom }) => bottom));
    expect([top > 8, top < 20, game.at[1]]).toEqual([true, true, 2]);
  });

  test("can be lured down and jumped around", () => {
    const game = explore(web(0))
      .hold("right", 9)
      .hold("", 60)
      .hold("left", 5)
      .hold("jump", 12)
      .hold("right up", ({ isClimbing }) => isClimbing);
    expect(game.hold("up", 100).at[1]).toBe(28);
  });
});

test("a diamond splashes three particles that spread as they rise, and leaves no hole in the water", () => {
  const game = explore(cave([row("d", 39 - 1), ...times(6, AIR), row("p.d", 10), FLOOR]))
    .hold("right", 8)
    .hold("left", 10);
  const specks = () =>
    game
      .screen()
      .slice(0, -1)
      .flatMap((line, y) => [...line.matchAll(/[⠁-⣿]/g)].map(({ index }) => [index, y]))
      .sort((a, b) => a[0] - b[0]);
  const [early, late] = [specks(), (game.hold("", 16), specks())];
  expect([early.length, late.length, game.state.score]).toEqual([3, 3, 1]);
  expect(late[2][0] - late[0][0]).toBeGreaterThan(early[2][0] - early[0][0]);
  expect(late[1][1]).toBeLessThan(early[1][1]);

  const wet = {
    mode: "explorer",
    player: { at: [0, 2] },
    layers: [{ legend: { D: "diamond" }, rows: ["~~~D~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~D~", FLOOR] }],
  };
  expect(explore(wet).hold("right", 100).screen().at(-2).slice(0, 10)).toMatch(/^[⠁-⣿]{10}$/);
});

test("a waterfall falls as far as there is room, with highlights that run down, also from out of view", () => {
  const level = cave(
    [...times(30, AIR), row("#", 20), AIR, AIR, row("p", 10), FLOOR],
    [{ prefab: "waterfall", at: [20, 60] }],
  );
  const game = explore(level);
  const column = () =>
    game
      .screen()
      .map((line) => line[20] ?? " ")
      .join("");
  const before = column();
  expect(before).toMatch(/^[⠿⣿]{10} {3}⣿$/);
  game.hold("", 8);
  expect(column().slice(1, 9)).toBe(before.slice(0, 8));
  expect(column()).not.toBe(before);
});

test("scenery is never collided with, and is drawn behind the player", () => {
  const game = explore(
    hall([
      { prefab: "tree", at: [12, 2] },
      { prefab: "plant", at: [20, 2] },
    ]),
  );
  expect(game.hold("right", 47).hold("", 20).screen().at(-2)).toMatch(/\| +\\p\//);
});

test("a new creature is made of parts alone", () => {
  const moth = {
    size: [2, 2],
    hookable: true,
    motion: { type: "fly", speed: 4 },
    trigger: { on: "touch", do: [{ type: "collect", score: 5 }] },
    look: { type: "glyphs", frames: [["}{"]] },
  };
  const game = explore({
    ...hall([
      { prefab: "moth", at: [20, 2], path: [[0, 2]] },
      { prefab: "diamond", at: [30, 8] },
    ]),
    prefabs: { moth },
  });
  expect([shows(game.hold("", 60), "}{"), game.state.score]).toEqual([true, 0]);
  expect([shows(game.hold("", 700), "}{"), game.state.score]).toEqual([false, 5]);
});

test("the camera stands still in the dead zone, follows beyond it, and stops at the edges", () => {
  const level = cave([".".repeat(60) + "p", "#".repeat(120)], [{ prefab: "plant", at: [50, 2] }]);
  const game = explore(level);
  const columnOf = (text) => game.screen().at(-2).indexOf(text);
  const plant = columnOf("\\|/");
  expect((game.hold("right", 15), columnOf("\\|/"))).toBe(plant);
  expect((game.hold("right", 20), columnOf("\\|/"))).toBeLessThan(plant);
  const edge = columnOf("p");
  for (let tick = 0; tick < 12; tick++) expect((game.hold("right", 1), columnOf("p"))).toBe(edge);
  expect([(game.hold("right", 300), columnOf("p")), (game.hold("left", 600), columnOf("p"))]).toEqual([39, 0]);
});

test("view gives the classic window", () => {
  const screen = explore(cave(["#".repeat(99), "p", ...times(30, "#".repeat(99))], [], { view: [40, 14] })).screen(
    100,
    30,
  );
  const drawn = screen.filter((line) => line.trim());
  expect(drawn.length).toBeLessThanOrEqual(14);
  expect(drawn.at(-1)).toMatch(/^ {30}[⠁-⣿]{40} *$/);
});

test.each([
  [{ prefab: "fish", at: [20, 2] }, "out-of-water"],
  [{ prefab: "spider", at: [20, 8] }, "no-web"],
  [{ prefab: "diamond", at: [20, 0] }, "buried"],
  [{ prefab: "portal-fast", at: [20, 2] }, "no-effect"],
])("%j is warned of", (object, code) => {
  expect(codesOf(hall([object, { prefab: "diamond", at: [3, 2] }]))).toEqual([code]);
});

describe("what has been collected is gone for good", () => {
  const taken = { trigger: { on: "touch", do: [{ type: "collect" }] } };
  const room = (object) => explore(cave([...times(8, "#......#"), "#.p...e#", "########"], [{ ...object, ...taken }]));

  test("a web can't be climbed", () => {
    expect(room({ prefab: "web", at: [2, 2], size: [1, 12] }).hold("up", 30).at).toEqual([2, 2]);
  });

  test("a creature drops the player who hangs from it, and can't be hooked again", () => {
    const game = room({ prefab: "bat", at: [0.5, 12] }).throwHook();
    expect(game.state.hook.state).toBe("hooked");
    game.hold("up", ({ score }) => score > 0).hold("", 120);
    expect([game.at[1], game.throwHook().state.hook.state]).toEqual([2, "retracting"]);
  });
});

test("an object that removes itself leaves the picture, and is no diamond", () => {
  const plant = { prefab: "plant", at: [4, 2], trigger: { on: "touch", do: [{ type: "remove" }] } };
  const game = explore(cave(["#p............d#", "################"], [plant]));
  expect(game.screen().join("")).toContain("\\|/");
  game.hold("right", ({ centre }) => centre > 9);
  expect(game.screen().join("")).not.toContain("\\|/");
  expect(game.state).toMatchObject({ outcome: "running", score: 0, collected: 0 });
  expect(game.hold("right", 60).state.outcome).toBe("won");
});
