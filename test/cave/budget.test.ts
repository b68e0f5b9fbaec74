// The budget of a search is in steps, and must stand for all of its work. That is counted here by V8, as the blocks of
// code that are run, so that a loop which the search forgets to count is still seen.
import { Session } from "node:inspector/promises";
import { afterAll, expect, test } from "vitest";

const session = new Session();
session.connect();
await session.post("Profiler.enable");
await session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
afterAll(() => session.disconnect());

// Only what is loaded from here on has counters.
const { MOST_UNPAUSED } = await import("../../src/engine/solve/cave/playthrough");
const { searchProof } = await import("../../src/engine/solve/service/proof-search");
const { worldOf } = await import("../support/play");
const { roundOf } = await import("../support/shapes");

async function blocksSinceLast() {
  const { result } = await session.post("Profiler.takePreciseCoverage");
  return result
    .filter(({ url }) => url.includes("/src/engine/"))
    .flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges))
    .reduce((sum, { count }) => sum + count, 0);
}

const row = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const flying = (speed, ...path) => ({ motion: { type: "fly", speed }, path });
const firing = (on, speed, count = 1) => ({ trigger: { on, do: row(count, () => ({ type: "launch", speed })) } });

/** With a diamond that is out of reach, so that the search goes on. */
const floor = (to, objects, more = {}) => ({
  mode: "explorer",
  ground: [{ from: 0, to }],
  objects: [...objects, { prefab: "diamond", at: [2, 900] }],
  ...more,
});

const BUDGET = 40_000;

/** A step of a plain cave runs about 200. */
const MOST_BLOCKS_IN_A_STEP = 500;

// prettier-ignore
test.each([
  ["a plain floor", floor(300, [])],
  ["polygons of 240 corners", floor(60, row(20, (x) => ({ at: [2 + 3 * x, -2], size: [4, 4], shape: roundOf(240), solid: true })))],
  ["a diamond that takes an hour to come", { ...floor(9, []), objects: [{ prefab: "diamond", at: [2, 100], ...flying(0.03, [2, 0]) }] }],
  ["a long ride through rock", floor(9, [{ prefab: "rock", at: [9, 0], size: [140, 100] }, { prefab: "bat", at: [0, 10], ...flying(8, [160, 10]) }])],
  ["a path of 5,000 waypoints", floor(9, [{ prefab: "bat", at: [0, 10], ...flying(8, ...row(5000, (x) => [x % 7, 8 + (x % 5)])) }])],
  ["a swarm of bats", floor(9, row(1000, (x) => ({ prefab: "bat", at: [x % 5, 8 + x / 500], ...flying(8, [5, 10]) })))],
  ["a swarm of triggers", floor(9, row(1000, (x) => ({ at: [x % 5, 8], ...flying(1 + x / 500, [5, 2]), ...firing("touch", 20) })))],
  ["a web full of spiders", floor(9, [{ prefab: "web", at: [5, 0], size: [1, 40] }, ...row(300, (y) => ({ prefab: "spider", at: [3, 38 - y / 10] }))])],
  ["a large player among fine scenery", floor(60, [], { player: { size: [9, 9] }, layers: [{ cell: [0.25, 0.25], legend: { g: "grass" }, rows: row(60, () => "g".repeat(240)) }] })],
  ["500 layers", floor(60, [], { player: { size: [4, 4] }, layers: row(500, () => ({ at: [0, -8], rows: ["#"] })) })],
  ["a pool full of plants", floor(400, [], { layers: [{ legend: { g: "grass" }, rows: row(20, () => "~g".repeat(200)) }] })],
  ["a floor of 20 million units", floor(1e7, [], { player: { speed: 600 } })],
  ["a pile of diamonds", floor(9, row(3000, (x) => ({ prefab: "diamond", at: [5 + x / 1e4, 2] })))],
  ["a tour of 1,000 diamonds", { ...floor(40, []), objects: row(1000, (x) => ({ prefab: "diamond", at: [2 + x / 30, x % 7] })) }],
  ["a trigger of 5,000 effects", floor(9, [{ at: [0, 0], size: [9, 10], ...firing("jump", 1, 5000) }])],
])("%s", async (_, level) => {
  const { stages, effort } = searchProof(worldOf(level), "{}", 0);
  await blocksSinceLast();
  for (const work of stages) while (effort.steps < BUDGET) if (work.next().done) break;
  const blocks = await blocksSinceLast();
  expect(effort.steps).toBeGreaterThanOrEqual(BUDGET);
  expect(effort.steps).toBeLessThan(BUDGET + 1.2 * MOST_UNPAUSED);
  expect(blocks / effort.steps).toBeGreaterThan(1);
  expect(blocks / effort.steps).toBeLessThan(MOST_BLOCKS_IN_A_STEP);
});
