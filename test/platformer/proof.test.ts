// What the proof says of small levels whose answers a designer can work out.
import { expect, test } from "vitest";
import { workOut } from "../../src/engine/solve/core/work";
import { Memory } from "../../src/engine/solve/platformer/memory";
import { PlatformerSolver } from "../../src/engine/solve/platformer/solver";
import { worldOf } from "../support/play";

const LEGEND = { G: "goal", K: "key", D: "door", o: "coin", S: "spring", W: "walker", "/": "ramp" };

/** `p` is the start, and a dot is empty. */
function drawn(drawing, { player, ...more } = {}) {
  const rows = drawing.trim().split(/\n\s*/);
  const row = rows.findIndex((line) => line.includes("p"));
  const layers = [{ legend: LEGEND, rows: rows.map((line) => line.replace(/[p.]/g, " ")) }];
  return {
    mode: "platformer",
    player: { at: [rows[row].indexOf("p"), rows.length - 1 - row], ...player },
    layers,
    ...more,
  };
}

const gap = (width, more = {}) => ({
  mode: "platformer",
  ground: [
    { from: -6, to: 6 },
    { from: 6 + width, to: 12 + width },
  ],
  ...more,
  objects: [{ prefab: "goal", at: [10 + width, 0] }, ...(more.objects ?? [])],
});

function prove(level, { margin = false } = {}) {
  const solver = new PlatformerSolver(worldOf(level));
  for (const work of [solver.decide(), solver.survey(), ...(margin ? [solver.findMargin()] : [])])
    workOut(work, solver.effort, 3_000_000);
  return solver.proof;
}

const shaft = (height) => `G.....#\n${"##....#\n".repeat(height)}##.p..#\n#######`;
const tower = (height) => `.......G\n${"......##\n".repeat(height)}..p...##\n########`;
const lift = (at, to) => ({ prefab: "lift", at, path: [to] });
const LOW_SPIKES = [{ prefab: "spike-hanging", at: [0, 2], size: [20, 0.5], shape: "box" }];

// prettier-ignore
test.each([
  ["a gap of 7", "beatable", gap(7)],
  ["a gap of 7.1", "beatable", gap(7.1)],
  ["a gap of 7.16", "impossible", gap(7.16)],
  ["a gap of 7 with no grace", "impossible", gap(7, { physics: { grace: 0 } })],
  ["a gap of 12 with a jump in the air", "beatable", gap(12, { player: { airJumps: 1 } })],
  ["a gap of 14 with one", "impossible", gap(14, { player: { airJumps: 1 } })],
  ["a gap of 10 with a dash of 3", "beatable", gap(10, { player: { dash: 3 } })],
  ["a gap of 13 with one", "impossible", gap(13, { player: { dash: 3 } })],
  ["a gap of 4 under low spikes", "beatable", gap(4, { objects: LOW_SPIKES })],
  ["a gap of 6 under them", "impossible", gap(6, { objects: LOW_SPIKES })],
  ["a gap of 20 with a lift", "beatable", gap(20, { objects: [lift([7, 0], [21, 0])] })],
  ["the same with a lift that turns too soon", "impossible", gap(20, { objects: [lift([7, 0], [14, 0])] })],
  ["the same with a lift that is too high", "impossible", gap(20, { objects: [lift([7, 3.2], [21, 3.2])] })],
  ["a gap of 10 with a walker to bounce off", "beatable", gap(10, { objects: [{ prefab: "walker", at: [10, 0], motion: { type: "fly", speed: 1 }, path: [[12, 0]] }] })],
  ["a wall of 3", "beatable", drawn(tower(2))],
  ["a wall of 4", "impossible", drawn(tower(3))],
  ["a key on a pillar of 4", "impossible", drawn(`...K....D.\n${"...#....D.\n".repeat(3)}p..#....DG\n##########`)],
  ["one wall, with full control", "beatable", drawn(tower(9), { player: { wallJump: true } })],
  ["one wall, with little", "impossible", drawn(tower(9), { player: { wallJump: true }, physics: { airControl: 0.2 } })],
  ["two walls, with little", "beatable", drawn(shaft(12), { player: { wallJump: true }, physics: { airControl: 0.2 } })],
  ["a wall with spikes on top", "impossible", drawn(`...^^^^^^^^.\n...########.\n...########.\np..########G\n############`)],
  ["a ladder", "beatable", drawn(`.....G\n${"....H#\n".repeat(7)}p...H#\n######`)],
  ["a spring", "beatable", drawn(`.....G\n${".....#\n".repeat(5)}p..S.#\n######`)],
  ["a spring that is too weak", "impossible", drawn(`.....G\n${".....#\n".repeat(8)}p..S.#\n######`)],
  ["a pool that is too deep", "impossible", drawn(`.p...G\n#~~~##\n#~~~##\n#~~~##\n######`, { player: { at: [2, 1] } })],
  ["a ramp", "beatable", drawn(`......G\n...../#\n..../##\n.../###\n../####\np/#####\n#######`)],
  ["a slope that is too steep", "impossible", { ...gap(0), objects: [{ prefab: "ramp", at: [3, 0], size: [3, 9] }, { prefab: "goal", at: [9, 0] }] }],
  ["a walker in the open", "beatable", drawn(`p....W...W..G\n#############`)],
  ["a key behind its door", "impossible", drawn(`#########\np..D.K.G#\n#########`)],
  ["two coins in two pits", "impossible", drawn(`...p...\n${"#.###.#\n".repeat(5)}#o###o#\n#######`)],
  ["two coins in one pit", "beatable", drawn(`.p.....\n${"##.....\n".repeat(5)}##o..o.\n#######`)],
  ["five spikes in a row", "beatable", drawn(`p...^^^^^...G\n#############`)],
  ["six spikes", "impossible", drawn(`p...^^^^^^..G\n#############`)],
  ["one coin in a pit, and one outside", "beatable", drawn(`...p..o\n${"#.#####\n".repeat(5)}#o#####\n#######`)],
])("%s is %s", (_, verdict, level) => {
  expect(prove(level).verdict).toBe(verdict);
});

test.each([
  [gap(8), "this gap is 8 wide, and the jump crosses 7.1", [5.25, 0]],
  [gap(13, { player: { dash: 3 } }), "this gap is 13 wide, and the jump and the dash cross 10.1", [5.25, 0]],
  [drawn(tower(3)), "this wall is 4 high, and the jump rises 3.25", [5.25, 1]],
  [drawn(`p...^^^^^^^..G\n##############`), "this row of spikes is 7 wide, and the jump crosses 5.8", [3, 1]],
  [
    drawn(`#########\np..D.K.G#\n#########`),
    "this door stays shut: the key at [5, 1], which opens it, can't be reached",
    [2.25, 1],
  ],
  [gap(20, { objects: [lift([7, 3.2], [21, 3.2])] }), "this lift is 3.7 high, and the jump rises 3.25", [5.25, 0]],
])("an obstacle is named with its figures, and the best attempt stands before it: %#", (level, message, stuck) => {
  const { obstacle, run } = prove(level);
  expect([obstacle.message, obstacle.stuck]).toEqual([message, stuck]);
  expect(run.end.grounded).toBe(true);
  expect(Math.abs(run.end.centre - 0.375 - stuck[0])).toBeLessThan(0.2);
});

test("a pit with a floor is a trap, and one with spikes is none", () => {
  const { traps } = prove(drawn(`p..........G\n${"###..##..###\n".repeat(4)}###..##^^###\n############`));
  expect(traps.map(({ at: [x, y] }) => [x >= 3 && x <= 4.25, y])).toEqual([[true, 1]]);
});

test("a drop past the key is a softlock, though the same floor is fine with it", () => {
  const { verdict, traps } = prove(
    drawn(
      `K.p.....#..\n####....#..\n${"####....#..\n".repeat(4)}####....D.G\n###########`.replace(
        /^/,
        "........#..\n".repeat(5),
      ),
    ),
  );
  expect([verdict, traps.map(({ at, isByChoice }) => [at[1], isByChoice])]).toEqual(["beatable", [[1, true]]]);
});

test("a coin is out of reach only if no jump touches it", () => {
  const coins = [4, 4.2].map((y, index) => ({ prefab: "coin", at: [2 * index, y] }));
  expect(prove(gap(2, { objects: coins })).unreachable.map(({ x, y }) => [x, y])).toEqual([[2, 4.2]]);
});

test("the margin is what a wall's height leaves, or lacks", () => {
  const marginOf = (height) =>
    prove(gap(0, { objects: [{ prefab: "block", at: [4, 0], size: [1, height] }] }), { margin: true }).margin;
  // 3.25 × 0.61 is 1.98, 3.25 × 1.24 is 4.03, and twice 3.25 is under 7.
  expect([2, 4, 7].map(marginOf)).toEqual([38, -24, undefined]);
});

test("an edit far from a jump costs only a part of the first proof", () => {
  const [memory, spikes] = [
    new Memory(),
    Array.from({ length: 30 }, (_, index) => ({ prefab: "spike", at: [-10 - 8 * index, 0] })),
  ];
  const level = (more) =>
    gap(9, {
      ground: [
        { from: -260, to: 6 },
        { from: 15, to: 21 },
      ],
      objects: [...spikes, ...more],
    });
  const stepsFor = (more) => {
    const solver = new PlatformerSolver(worldOf(level(more)), memory);
    workOut(solver.decide(), solver.effort);
    expect(solver.verdict).toBe("impossible");
    return solver.effort.steps;
  };
  const first = stepsFor([]);
  expect(stepsFor([{ prefab: "spike", at: [-101, 0] }])).toBeLessThan(first / 4);
});

test("thousands of springs and lifts in one place stay within the budget", () => {
  for (const prefab of ["spring", "lift"]) {
    const objects = Array.from({ length: 4000 }, (_, index) => ({ prefab, at: [2 + index * 1e-4, 2] }));
    const solver = new PlatformerSolver(worldOf(gap(30, { objects })));
    workOut(solver.decide(), solver.effort, 100_000);
    expect(solver.effort.steps).toBeLessThan(400_000);
  }
});
