import fc from "fast-check";
import { expect, test } from "vitest";
import { grow } from "../../src/engine/base/geometry";
import { Random } from "../../src/engine/base/random";
import { Terrain } from "../../src/engine/games/platformer/terrain";
import { middleOf, startExplorer } from "../../src/engine/games/platformer/explorer";
import { CAVE } from "../../src/engine/games/platformer/game";
import { stepExplorer } from "../../src/engine/games/platformer/step";
import { replay } from "../../src/engine/games/shared/game";
import { KEY, routeOf } from "../../src/engine/games/shared/keys";
import { isFixed } from "../../src/engine/level/things";
import { boxOf } from "../../src/engine/physics/body";
import { SKIN } from "../../src/engine/physics/contact";
import { workOut } from "../../src/engine/solve/core/work";
import { copyExplorer } from "../../src/engine/solve/cave/playthrough";
import { searchProof } from "../../src/engine/solve/service/proof-search";
import { spentIds } from "../solve/support";
import { worldOf } from "../support/play";
import { anyCave } from "./any-cave";

const RUNS = Number(process.env.RUNS ?? 1);

/** In steps. The solver has a glance at each cave, and the budget of `check` at one that is known to have a win. */
const [SEARCHED, PLAYED, GLANCE, BUDGET] = [3000, 9000, 10_000, 10_000_000];

const CHOICES = [0, KEY.left, KEY.right].flatMap((side) =>
  [0, KEY.jump, KEY.hook | KEY.up | KEY.dash].map((key) => side | key),
);

const keyOf = ({ hook, spent, slope, ...rest }) =>
  [Object.values(rest), Object.values(hook), spentIds(spent), slope?.normalX].join(" ");

/** Every choice of keys for each `stride` ticks, breadth first. Only states that are the same in every field merge. */
function winsBySearch(world, step, stride) {
  const states = [startExplorer(world.level)];
  const seen = new Set();
  for (const from of states) {
    if (seen.size * stride > SEARCHED) break;
    for (const keys of CHOICES) {
      const state = copyExplorer(from);
      for (let tick = 0; tick < stride; tick++) if (step(state, keys)) return true;
      const key = keyOf(state);
      if (!seen.has(key)) states.push(state);
      seen.add(key);
    }
  }
  return false;
}

/** It plays on after a win, as the other laws still hold. */
function winsByChance(world, step, random) {
  let hasWon = false;
  for (let run = 0; run < 3; run++) {
    const state = startExplorer(world.level);
    while (state.tick < PLAYED / 3) {
      const keys = random.whole(0, 127) & (random.chance(0.5) ? ~KEY.hook : ~0);
      for (let ticks = random.whole(1, 30); ticks > 0; ticks--) hasWon = step(state, keys) || hasWon;
    }
  }
  return hasWon;
}

/** Tells whether the cave is won. */
function lawfulStep(world, state, keys) {
  stepExplorer(world, state, keys);
  // One who leaves by the side that wins is out of the level, and one who is sent back may be put into a door or a lift.
  const { level, creatures } = world;
  const mayBeShutIn = creatures.hasLifts || level.objects.some(({ kind }) => kind.solid && !isFixed(kind));
  if (state.hook.state !== "hooked" && !level.finish) {
    if (!Terrain.of(world.level).space.isHome(middleOf(state)))
      throw new Error(`Out of its space at ${middleOf(state)}.`);
    if (!mayBeShutIn && world.isInsideSolid(grow(boxOf(state), -SKIN), state))
      throw new Error(`In rock at ${middleOf(state)}.`);
  }
  return state.outcome === "won";
}

test(
  "the player stays in its space, what any play wins is beatable, and what is beatable replays",
  { timeout: 300_000 * RUNS },
  () => {
    const counts = {};
    const missed = [];
    fc.assert(
      fc.property(anyCave, fc.integer({ min: 2, max: 16 }), fc.nat(), (level, stride, seed) => {
        const world = worldOf(level);
        const taken = new Set();
        const step = (state, keys) => {
          const hasWon = lawfulStep(world, state, keys);
          if (state.spent) taken.add(state.spent.sensor.id);
          return hasWon;
        };
        const isWon = [winsBySearch(world, step, stride), winsByChance(world, step, new Random(seed))].includes(true);
        const { solver, stages, effort } = searchProof(world, "", 0);
        for (const work of stages) {
          if (solver.verdict === "undecided") workOut(work, effort, isWon ? BUDGET : GLANCE);
        }
        const { verdict, inputs, ticks, denied } = solver.proof;
        expect([...taken].filter((id) => denied.has(id))).toEqual([]);
        const name = `${verdict}, ${isWon ? "won" : "not won"} by brute force`;
        counts[name] = (counts[name] ?? 0) + 1;
        if (isWon) expect(verdict).not.toBe("impossible");
        if (isWon && verdict === "undecided") missed.push(JSON.stringify(level));
        expect(replay(CAVE, world, routeOf(inputs), ticks).outcome === "won").toBe(verdict === "beatable");
      }),
      { numRuns: 30 * RUNS, unbiased: true },
    );
    if (RUNS > 1) console.log(counts, missed.join("\n"));
    expect(Object.keys(counts)).toEqual(
      expect.arrayContaining(["beatable, won by brute force", "impossible, not won by brute force"]),
    );
    // The search may miss a win that takes luck, but seldom.
    expect(missed.slice(Math.floor(RUNS / 8))).toEqual([]);
  },
);
