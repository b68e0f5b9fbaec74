// Caves that a person wins at once, and that whole moves alone would not.
import { describe, expect, test } from "vitest";
import { CAVE } from "../../src/engine/games/platformer/game";
import { replay } from "../../src/engine/games/shared/game";
import { routeOf } from "../../src/engine/games/shared/keys";
import { generateCave } from "../../src/engine/generate/cave/generate";
import { workOut } from "../../src/engine/solve/core/work";
import { searchProof } from "../../src/engine/solve/service/proof-search";
import { faultOf, rapier, worldOf } from "../support/play";
import { cave, times } from "./support";

const row = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const floor = (to, objects, more = {}) => ({ mode: "explorer", ground: [{ from: 0, to }], objects, ...more });
const firing = (on, ...effects) => ({ trigger: { on, do: effects } });
const flying = (speed, ...path) => ({ motion: { type: "fly", speed }, path });

const [COLLECT, FINISH, KILL] = [{ type: "collect" }, { type: "finish" }, { type: "kill" }];
const launch = (speed) => ({ type: "launch", speed });
const diamond = (x, y, more = {}) => ({ prefab: "diamond", at: [x, y], ...more });
const exit = (x, y, more = {}) => ({ prefab: "exit", at: [x, y], ...more });
const orb = (x, y, more = {}) => ({ at: [x, y], size: [2, 2], ...firing("jump", launch(36)), ...more });
const pad = (x, y, speed, more = {}) => ({ at: [x, y], size: [2, 1], ...firing("touch", launch(speed)), ...more });
const lava = (from, to) => ({ at: [from, 0], size: [to - from, 1], ...firing("touch", KILL) });

/** Of the budget of `check`. */
const SHARE = 1_500_000;

function proven(source, steps = SHARE) {
  const world = worldOf(source);
  const proofSearch = searchProof(world, "{}", 0);
  const { solver, stages, effort } = proofSearch;
  for (const work of stages) if (solver.verdict === "undecided") workOut(work, effort, steps);
  const { verdict, inputs, ticks } = solver.proof;
  return { verdict, outcome: replay(CAVE, world, routeOf(inputs), ticks).outcome };
}

const WON = { verdict: "beatable", outcome: "won" };

// prettier-ignore
test.each([
  ["a diamond that comes down", faultOf("cave-moving-diamond")],
  ["an orb", faultOf("cave-orb")],
  ["an exit that fires on a jump", faultOf("cave-jump-exit")],
  ["a diamond that takes minutes to come down", floor(4, [diamond(0, 100, flying(0.5, [0, 4]))])],
  ["a diamond that passes once", floor(30, [diamond(20, 60, flying(8, [20, -40], [20, -50]))])],
  ["a fast diamond", floor(20, [diamond(10, 300, flying(100, [10, 6]))])],
  ["five diamonds, each at its own pace", floor(30, row(5, (index) => diamond(6 * index, 40, flying(3 + index, [6 * index, 6]))))],
  ["an exit that moves", floor(10, [exit(5, 60, flying(8, [5, 7]))])],
  ["an exit that moves, and fires on a jump", floor(10, [exit(5, 60, { ...flying(8, [5, 5]), ...firing("jump", FINISH) })])],
  ["an exit in the air that is run into", floor(10, [exit(5, 7, { size: [1, 1], ...firing("side", FINISH) })])],
  ["a diamond to run into, at the start", floor(10, [diamond(0, 0, firing("side", COLLECT))])],
  ["diamonds that are taken by a jump", floor(60, row(12, (index) => diamond(5 * index, 2 * (index % 4), firing("jump", COLLECT))))],
  ["a tiny diamond under a low roof, taken by a jump", cave("########\n#......#\n#p.....#\n########", [diamond(5, 5.6, { size: [0.2, 0.2], ...firing("jump", COLLECT) })])],
  ["a tower of 24 orbs", floor(12, [...row(24, (index) => orb(4 + 3 * (index % 2), 6 + 6 * index)), diamond(5, 151)])],
  ["24 orbs over lava", floor(260, [lava(6, 250), ...row(24, (index) => orb(12 + 10 * index, 4)), exit(255, 0)])],
  ["orbs that are used up", floor(8, [...row(4, (index) => orb(3, 6 + 6 * index, firing("jump", COLLECT, launch(36)))), diamond(3, 31)])],
  ["an orb that moves", floor(30, [orb(0, 7, flying(6, [28, 7])), diamond(20, 15)])],
  ["two orbs that move", floor(30, [orb(0, 7, flying(6, [28, 7])), orb(28, 13, flying(5, [0, 13])), diamond(15, 20)])],
  ["a pad to steer from", floor(40, [pad(5, 0, 80), diamond(16, 33)])],
  ["pads in the air", floor(60, [pad(5, 0, 55), pad(15, 12, 55), pad(6, 24, 55), diamond(14, 40)])],
  ["a start on a pad that throws it 2,000 units up", floor(16, [pad(0, 0, 600), diamond(8, 9)])],
  ["a pad that moves", floor(30, [pad(0, 50, 70, flying(10, [20, 3])), diamond(24, 32)])],
  ["a pad that is run into", floor(20, [pad(10, 6, 60, firing("side", launch(60))), diamond(12, 25)])],
  ["gates that kill", floor(60, [...row(4, (index) => ({ at: [10 + 10 * index, 0], size: [3, 30], ...flying(7 + index, [10 + 10 * index, 8]), ...firing("touch", KILL) })), exit(55, 0)])],
  ["a kill as the way out of each pit", cave([".....p....", ...times(18, "##...##...##"), "##d..##d..##", "#".repeat(12)], [4, 9].map((x) => ({ at: [x, 2], ...firing("touch", KILL) })))],
  ["an orb as the way out of each pit", cave([".....p....", ...times(6, "##...##...##"), "##d..##d..##", "#".repeat(12)], [orb(2, 8), orb(7, 8)], { prefabs: { rock: { prefab: "rock", hookable: false } } })],
  ["a diamond on the way down from the start", floor(40, [diamond(14, 70), diamond(6, 30)], { player: { at: [5, 100] } })],
  ["no gravity", floor(20, [pad(10, 0, 5), diamond(3, 20), diamond(16, 30)], { physics: { gravity: 0 } })],
  ["low gravity", floor(60, [orb(20, 50), diamond(40, 110)], { physics: { gravity: 10 } })],
  ["no jump", floor(20, [{ prefab: "rock", at: [0, 14], size: [6, 1] }, diamond(14, 9)], { physics: { jump: 0 } })],
  ["a tiny player, and a slit", floor(12, [{ solid: true, at: [6, 0], size: [0.3, 4.37] }, { solid: true, at: [6, 4.67], size: [0.3, 80] }, diamond(9, 0)], { player: { size: [0.2, 0.2] } })],
  ["a large, fast player", floor(200, [lava(20, 60), orb(100, 10), diamond(110, 18)], { player: { size: [4, 5], speed: 60 } })],
  ["a slow player", floor(20, [lava(8, 8.4), diamond(15, 6)], { player: { speed: 2 } })],
  ["a steep slope, on which the player can rest anywhere", floor(16, [{ solid: true, shape: "ramp", at: [3, 0], size: [3, 9] }, orb(10, 12), diamond(10, 20)], { player: { speed: 5 } })],
  ["a floor of 20 million units", floor(1e7, [diamond(3000, 0), diamond(40, 7)], { ground: [{ from: -1e7, to: 1e7 }] })],
  ["a field of 500 diamonds", floor(1100, row(500, (index) => diamond(5 + 2 * index, 0)))],
])("%s", (_, level) => {
  expect(proven(level)).toEqual(WON);
});

describe("a generated cave", () => {
  const [width, height] = [90, 36];
  const text = generateCave({ seed: 3, width, height }, rapier, () => undefined);

  test("is won at a price for each cell that leaves room for ten times the usual area", () => {
    expect(proven(text, 50 * width * height)).toEqual(WON);
  });

  test("is won with a diamond that moves, and one that is taken by a jump", () => {
    const level = JSON.parse(text);
    const [x, y] = level.player.at;
    const high = { size: [1, 1], ...flying(20, [x, y + 4]) };
    level.objects.push(diamond(x, y + 200, high), diamond(x, y + 4, firing("jump", COLLECT)));
    expect(proven(level)).toEqual(WON);
  });
});

test("what only an orb leads to is neither out of reach nor a pit", () => {
  const drawing = ["p.....e...", ...times(6, "##...#####"), "#".repeat(10)];
  const level = cave(drawing, [orb(2, 8), orb(0, 21), diamond(0, 28)], {
    prefabs: { rock: { prefab: "rock", hookable: false } },
  });
  const proofSearch = searchProof(worldOf(level), "{}", 0);
  for (const work of proofSearch.stages) workOut(work, proofSearch.effort);
  expect(proofSearch.report(true)).toMatchObject({ summary: "Beatable", problems: [] });
});
