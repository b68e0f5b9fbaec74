import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Terrain } from "../../src/engine/games/platformer/terrain";
import { middleOf, startExplorer } from "../../src/engine/games/platformer/explorer";
import { stepExplorer } from "../../src/engine/games/platformer/step";
import { colliderBounds } from "../../src/engine/level/things";
import { boxOf } from "../../src/engine/physics/body";
import { worldOf } from "../support/play";
import { cave, explore, times } from "./support";

const [AIR, FLOOR] = [".".repeat(41), "#".repeat(41)];
const row = (text, from = 18) => AIR.slice(0, from) + text + AIR.slice(from + text.length);
const under = (rows, ...roof) => cave([...roof, ...times(rows - 1, AIR), row("p", 20), FLOOR]);
const LEDGE = row("#####");
const isOff = ({ hook }) => hook.state !== "hooked";

describe("the hook", () => {
  test("goes through its four states, straight up from a player who stands still", () => {
    const game = explore(under(6, LEDGE)).throwHook().hold("", 5).hold("hook", 1).hold("", 30);
    expect(game.states.map(({ hook }) => hook.state).filter((state, index, all) => state !== all[index - 1])).toEqual([
      "carried",
      "outbound",
      "hooked",
      "retracting",
      "carried",
    ]);
    expect(new Set(game.states.flatMap(({ hook }) => hook.x ?? []))).toEqual(new Set([20.5]));
  });

  test.each([
    ["left", -1],
    ["right", 1],
  ])("flies a column to the %s for each row from one who moves", (side, sign) => {
    const { states } = explore(under(20, AIR)).hold(side, 5).hold(`${side} hook`, 8);
    const [a, b] = [states.at(-5).hook, states.at(-1).hook];
    expect((b.x - a.x) / (b.y - a.y)).toBeCloseTo(sign / 2);
  });

  test.each([
    [8, "hooked"],
    [9, "hooked"],
    [11, "retracting"],
    [12, "retracting"],
  ])("under a ledge %i rows up is %s", (rows, state) => {
    expect(explore(under(rows, LEDGE)).throwHook().state.hook.state).toBe(state);
  });

  test("holds on a ledge from the side, but not lower on its wall, nor under rock with rock above", () => {
    const cliff = (rows) => cave([...times(rows - 1, row("#####", 26)), row("p.....#####", 20), FLOOR]);
    const states = [6, 8].map((rows) => explore(cliff(rows)).throwHook("right").state.hook.state);
    expect(states).toEqual(["hooked", "retracting"]);
    expect(explore(under(5, LEDGE, LEDGE)).throwHook().state.hook.state).toBe("retracting");
  });

  test("doesn't hold on what is not hookable", () => {
    const level = under(5, LEDGE);
    level.prefabs = { rock: { prefab: "rock", hookable: false } };
    expect(explore(level).throwHook().state.hook.state).toBe("retracting");
  });
});

describe("on the hook, the player", () => {
  test("climbs up and down, and at the top stands on the ledge", () => {
    const game = explore(under(8, LEDGE)).throwHook().hold("up", 30);
    expect(game.at[1]).toBeCloseTo(11);
    expect(game.hold("down", 10).at[1]).toBeCloseTo(8);
    expect(game.hold("up", isOff).hold("", 10).at).toEqual([20, 20]);
  });

  test("swings, and settles under the hook when idle", () => {
    const game = explore(under(9, LEDGE)).throwHook().hold("up", 20).hold("right", 50);
    expect(game.at[0]).toBeGreaterThan(26);
    expect(game.hold("", 300).at[0]).toBe(20);
  });

  test("jumps further from a swing than at a run", () => {
    const wide = (text) => text + text.at(-1).repeat(60);
    const level = cave([LEDGE, ...times(8, AIR), row("p", 20), FLOOR].map(wide));
    const landing = (game) => game.hold("right jump", 1).hold("right", ({ grounded }) => grounded).at[0] - 20;
    const swung = explore(level)
      .throwHook()
      .hold("left", 70)
      .hold("right", ({ hook }) => hook.lean > 0.4);
    expect(landing(swung)).toBeGreaterThan(2 * landing(explore(level).hold("right", 3)));
  });

  test("ignores walls, and is put out of one when it lets go there", () => {
    const level = cave([LEDGE, ...times(6, AIR), ...times(2, row("###", 23)), row("p..###", 20), FLOOR]);
    const game = explore(level)
      .throwHook()
      .hold("right", ({ centre }) => centre > 24.4);
    expect(game.world.isInsideSolid(boxOf(game.state), game.state)).toBe(true);
    expect(game.hold("jump", 1).state.hook.state).toBe("retracting");
    expect(game.world.isInsideSolid(boxOf(game.state), game.state)).toBe(false);
  });

  test("hangs from a line of Braille", () => {
    const screen = explore(under(8, LEDGE)).throwHook().hold("", 20).hold("right", 40).screen(41, 14);
    const [hook, player] = ["+", "p"].map((glyph) => screen.findIndex((line) => line.includes(glyph)));
    const columns = screen.slice(hook + 1, player).map((line) => line.search(/[⠁-⣿]/));
    expect(columns.length).toBeGreaterThan(4);
    expect(columns).toEqual(columns.toSorted((a, b) => a - b));
    expect([columns[0] >= 20, columns.at(-1) > columns[0] + 3]).toEqual([true, true]);
  });
});

describe("sealed is sealed", () => {
  test("a ledge whose top is in a sealed room can't be hooked, until the room has a door", () => {
    const room = (door) => under(5, row("#####"), row(`#...${door}`), LEDGE);
    expect(["#", "."].map((door) => explore(room(door)).throwHook().state.hook.state)).toEqual([
      "retracting",
      "hooked",
    ]);
  });

  test("a ride lets go before it enters a sealed room, and goes on through a wall to an open one", () => {
    const ride = (roof) => {
      const rows = [row(roof, 28), ...times(7, row("#..........#", 28)), row("p.......#..........#", 20), FLOOR];
      const level = cave(rows, [{ prefab: "bat", at: [18, 12], path: [[33, 12]] }]);
      return explore(level).throwHook().hold("up", 20).hold("", 90).at[0];
    };
    expect(ride("############")).toBeLessThan(28);
    expect(ride("#####..#####")).toBeGreaterThan(29);
  });

  test("whatever the keys, nothing sealed is collected, and the player is never let go in rock or a sealed room", () => {
    const level = cave(
      `
      ##############################
      #...........######...........#
      #...####....#.d..#....###....#
      #...........######...........#
      #..####..............####....#
      #..#d.#....#####.....#d.#....#
      #..####..............####..|.#
      #............p.............|.#
      ####~~~~~~######.#############
      #d.#~F~~~~#..d.#.....d.......#
      ##############################`,
      [
        {
          prefab: "bat",
          at: [2, 16],
          path: [
            [24, 16],
            [12, 2],
            [3, 10],
          ],
        },
      ],
    );
    const world = worldOf(level);
    const { space } = Terrain.of(world.level);
    const seen = new Set();
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(63), fc.integer({ min: 1, max: 40 })), { minLength: 80, maxLength: 80 }),
        (holds) => {
          const state = startExplorer(world.level);
          for (const keys of holds.flatMap(([held, ticks]) => times(ticks, held))) {
            stepExplorer(world, state, keys);
            const isOpen = space.isHome(middleOf(state)) && !world.isInsideSolid(boxOf(state), state);
            if (!isOpen) seen.add(state.hook.state);
          }
          for (let { spent } = state; spent; spent = spent.earlier)
            expect(space.touchesHome(colliderBounds(spent.sensor))).toBe(true);
        },
      ),
      { numRuns: 150 },
    );
    expect(seen).toEqual(new Set(["hooked"]));
  });
});
