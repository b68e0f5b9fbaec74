import { expect, test } from "vitest";
import { CAVE, PLATFORMER } from "../../src/engine/games/platformer/game";
import { replay } from "../../src/engine/games/shared/game";
import { routeOf } from "../../src/engine/games/shared/keys";
import { workOut } from "../../src/engine/solve/core/work";
import { searchProof } from "../../src/engine/solve/service/proof-search";
import { faultOf, worldOf } from "../support/play";
import { cave, times } from "./support";

function prove(level, budget = 1_000_000) {
  const world = worldOf(level);
  const search = searchProof(world, typeof level === "string" ? level : JSON.stringify(level), 0);
  for (const work of search.stages) workOut(work, search.effort, budget);
  const report = search.report(true);
  const game = world.level.mode === "explorer" ? CAVE : PLATFORMER;
  const play = (inputs, ticks) => replay(game, world, routeOf(inputs), ticks);
  if (report.verdict === "beatable") expect(play(report.inputs, 3000).outcome).toBe("won");
  return { ...report, proof: search.solver.proof, play, codes: report.problems.map(({ code }) => code) };
}

const withPlayer = (level, fields) => ({ ...level, player: { ...level.player, ...fields } });
const onFoot = (level) => withPlayer(level, { hook: false });
const withObjects = (level, ...objects) => ({ ...level, objects: [...level.objects, ...objects] });

const ledge = (rows) => cave(["...d......", "..####....", ...times(rows, "."), ".p........", "##########"]);
const smooth = (level) => ({
  ...level,
  layers: [{ ...level.layers[0], legend: { "#": { prefab: "rock", hookable: false } } }],
});
const bat = (y) =>
  cave(["...d......", ...times(17, "."), ".p........", "##########"], [{ prefab: "bat", at: [1, y], path: [[5, y]] }]);
const pool = (rows) => cave([".d..........", ...times(rows, "####~~~~####"), "####~p~~####", "############"]);
const gap = (width) => {
  const air = ".".repeat(width);
  return onFoot(cave([`.p....${air}..d.`, ...times(8, `######${air}####`), "#".repeat(10 + width)]));
};
const hall = (...objects) =>
  cave(["#".repeat(32), `#${".".repeat(30)}#`, `#.p${".".repeat(25)}d..#`, "#".repeat(32)], objects);
const locked = (x) => hall({ prefab: "door", at: [10, 2], size: [1, 4] }, { prefab: "key", at: [x, 4] });
const spikes = (count) => hall(...Array.from({ length: count }, (_, x) => ({ prefab: "spike", at: [10 + x, 2] })));
const lift = (top) => withObjects(onFoot(ledge(8)), { prefab: "lift", at: [6.5, 2], path: [[6.5, top]] });
const wayOut = (rows) => cave([...times(rows, "......#."), ".p....#.", "########"], [], { finish: "right" });

/** The key lies in a pit, whose only way out is to be sent back. */
const byDeath = (...objects) =>
  onFoot(
    cave(
      ["#".repeat(16), "#.p........d...#", ...times(6, "#####..#########"), "#".repeat(16)],
      [{ prefab: "door", at: [9, 14], size: [1, 2] }, { prefab: "key", at: [5, 2] }, ...objects],
    ),
  );

test.each([
  ["a ledge", ledge(12), ledge(13), /is 30 high, and the jump rises 7\.5; the hook reaches nothing/],
  ["rock that holds no hook", ledge(5), smooth(ledge(5)), /is 14 high/],
  ["a bat", bat(27), bat(31), /diamond is 34 over the player's head/],
  ["a pool", pool(4), pool(16), /is 34 high/],
  ["a gap", gap(13), gap(14), /gap is 14 wide, and the jump crosses 13\.3$/],
  ["a door", locked(6), locked(14), /door stays shut: the key at \[14, 4\], which opens it, can't be reached/],
  ["spikes", spikes(2), spikes(14), /row of spikes is 14 wide/],
  ["a jump in the air", withPlayer(onFoot(ledge(5)), { airJumps: 1 }), onFoot(ledge(5)), /is 14 high/],
  ["a lift", lift(18), lift(6), /high/],
  ["the side that wins", wayOut(2), wayOut(20), /rock/],
  ["a death", byDeath({ prefab: "spike", at: [6, 2] }), byDeath(), /rock|door/],
])("%s decides a cave either way", (_, beatable, impossible, message) => {
  expect(prove(beatable, 300_000).verdict).toBe("beatable");
  const { verdict, problems, proof } = prove(impossible);
  expect([verdict, proof.blame?.stuck.length]).toEqual(["impossible", 2]);
  expect(problems.find(({ code }) => code === "impossible").message).toMatch(message);
});

test("a diamond far above a bare floor is impossible", () => {
  expect(prove(faultOf("cave-too-high"))).toMatchObject({ verdict: "impossible", codes: ["impossible"] });
});

const stepped = (rows, floor = ".p....#...") => cave(["...d......", ...times(rows, "."), floor, "##########"]);

test("where the hook holds, only what no swing could get to is denied", () => {
  expect(prove(stepped(5), 300_000).verdict).toBe("beatable");
  expect(prove(stepped(20), 150_000).verdict).toBe("undecided");
  expect(prove(stepped(60))).toMatchObject({
    verdict: "impossible",
    summary: expect.stringMatching(
      /diamond is 118 over the player's head, .*; no swing on the hook gets there either$/,
    ),
  });
  expect(prove(stepped(60, ".p.e..#..."))).toMatchObject({ verdict: "beatable", codes: ["unreachable-coin"] });
});

test("a gap that no swing crosses is impossible, in a platformer too", () => {
  const level = {
    mode: "platformer",
    player: { at: [0, 0], hook: true, size: [1, 2] },
    objects: [
      { prefab: "block", at: [0, -1], size: [20, 1], hookable: false },
      { prefab: "block", at: [420, -1], size: [4, 1], hookable: false },
      { prefab: "block", at: [3, 0], size: [1, 2] },
      { prefab: "goal", at: [422, 0] },
    ],
  };
  expect(prove(level).summary).toMatch(/^Impossible: this gap is 400 wide, .*; no swing on the hook gets there either/);
});

test("a diamond that is proven out of reach is a warning where a finish wins", () => {
  expect(prove(cave(["...d......", ...times(20, "."), ".p....e...", "##########"]))).toMatchObject({
    verdict: "beatable",
    codes: ["unreachable-coin"],
  });
});

test("a pit is a softlock only where that is proven, and then has a way in", () => {
  const shaft = times(18, "########....########");
  const pit = (bottom) => prove(cave([".....p............d.", ...shaft, bottom, "#".repeat(20)]));
  const { codes, traps, play } = pit("########....########");
  expect(codes).toEqual(["softlock"]);
  expect(play(traps[0].inputs, traps[0].ticks)).toMatchObject({ grounded: true, bottom: expect.closeTo(2) });
  expect(pit("########.#..########")).toMatchObject({ verdict: "beatable", codes: [], traps: [expect.anything()] });
});

test("a platformer with the hook climbs and swings, and is denied what it can't hook", () => {
  const platformer = (...rows) => ({
    mode: "platformer",
    player: { at: [1, 1], hook: true },
    layers: [{ legend: { G: "goal", u: { prefab: "block", hookable: false } }, rows }],
  });
  const levels = [
    ...["###", "uuu"].map((tiles) => platformer("      G", `     ${tiles}`, ...times(13, ""), "##########")),
    platformer("              ##", ...times(9, ""), "G".padStart(32), `######${" ".repeat(22)}######`),
  ];
  expect(levels.map((level) => prove(level, 300_000).verdict)).toEqual(["beatable", "impossible", "beatable"]);
});
