// What the proof says of small levels whose answers a designer can work out.
import { expect, test } from "vitest";
import { workOut } from "../../src/engine/solve/core/work";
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

function prove(level, { margin = false, memory } = {}) {
  const solver = new PlatformerSolver(worldOf(level), memory);
  for (const work of [solver.decide(), solver.survey(), ...(margin ? [solver.findMargin()] : [])])
    workOut(work, solver.effort, 3_000_000);
  return { ...solver.proof, steps: solver.effort.steps };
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
  ["one coin in a pit, and one outside", "beatable", drawn(`...p..o\n${"#.#####\n".repeat(5)}#o#####\n#######`)],
])("%s is %s", (_, verdict, level) => {
  const proof = prove(level);
  if (process.env.SHOW) console.log(_, proof.verdict, Math.round(proof.steps), proof.obstacle?.message, proof.obstacle?.stuck, proof.traps.map(({ at }) => at).join(" "));
  expect(proof.verdict).toBe(verdict);
});
