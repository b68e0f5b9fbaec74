// The laws that "impossible" rests on where the hook holds.
import { expect, test } from "vitest";
import { boundsAt, grow } from "../../src/engine/base/geometry";
import { isClear, middleOf, startExplorer } from "../../src/engine/games/platformer/explorer";
import { stepExplorer } from "../../src/engine/games/platformer/step";
import { KEY } from "../../src/engine/games/shared/keys";
import { boxOf } from "../../src/engine/physics/body";
import { workOut } from "../../src/engine/solve/core/work";
import { covers, HAIR, stillIn } from "../../src/engine/solve/platformer/reach/box";
import { Chain, SLICES } from "../../src/engine/solve/platformer/reach/hook/chain";
import { Flights } from "../../src/engine/solve/platformer/reach/hook/flights";
import { Momentum } from "../../src/engine/solve/platformer/reach/hook/momentum";
import { cutByDrift } from "../../src/engine/solve/platformer/reach/hook/pace";
import { Swings } from "../../src/engine/solve/platformer/reach/hook/swings";
import { Overflow } from "../../src/engine/solve/platformer/reach/level/chart";
import { PRECISIONS } from "../../src/engine/solve/platformer/reach/setting";
import { coverOf, graphOf, ROUNDING } from "../platformer/cover";
import { Dice } from "../platformer/dice";
import { copy } from "../platformer/oracles";
import { LONG, RUNS, seeds } from "../platformer/support";
import { worldOf } from "../support/play";
import { hookedLevel } from "./hooked-level";
import { tiledCave } from "./tiled-cave";

const isIn = (value, [least, most]) => value >= least - ROUNDING && value <= most + ROUNDING;
const sliceOf = (lean) => SLICES.findIndex((slice) => lean <= slice[1]);
const anyKeys = (dice) => dice.pick(0, KEY.left, KEY.right) | dice.pick(0, KEY.up, KEY.down);
const anyOf = (dice, least, most) => dice.pick(least, most, least + (dice.whole(0, 1e6) / 1e6) * (most - least));
const inWords = ({ centre, bottom, drift, velocity, hook }) =>
  JSON.stringify({ centre, bottom, drift, velocity, hook });

function pointOf({ centre, bottom, drift, velocity }, condition, by = 0) {
  const speeds = { leastDrift: drift - by, mostDrift: drift + by, leastSpeed: velocity - by, mostSpeed: velocity + by };
  return { ...stillIn(grow(boundsAt(centre, bottom, 0, 0), by), condition), ...speeds };
}

/** A player in flight, unless there is no room for one. */
function flierAt(world, terrain, fields) {
  const state = { ...startExplorer(world.level), tick: 1, ...fields };
  return isClear(world, terrain, grow(boxOf(state), 0.002), state) && terrain.space.isHome(middleOf(state)) && state;
}

test("a swing is no faster, and turns no more slowly, than its chain allows", LONG, () => {
  const lacks = [];
  let [fast, nearest] = [0, 0];
  for (const seed of seeds(300)) {
    const dice = new Dice(seed);
    const gravity = dice.pick(90, 90, 50, 20, 2000);
    const ground = [{ from: -100, to: 100, top: -100 }];
    const world = worldOf({ mode: "explorer", physics: { gravity }, player: { at: [0, 0] }, ground });
    const [rest, usual] = [1.5 * Math.sqrt(gravity), 4 * Math.sqrt(gravity)];
    const lean = dice.pick(anyOf(dice, -0.99, 0.99), anyOf(dice, -0.9, 0.5), 10 ** -dice.whole(2, 15) - 1);
    const [length, speed] = [dice.pick(0.2, 1.5, anyOf(dice, 1, 6), anyOf(dice, 2, 45)), anyOf(dice, 0, 5 * usual)];
    const swing = { side: 1, slice: sliceOf(lean), lean: [lean, lean], length: [length, length], speed: [0, speed] };
    const chain = new Chain(gravity, rest);
    const laters = chain.laterOf(swing, usual);
    const hold = { state: "hooked", x: 0, y: 0, top: 0, length, lean, swing: speed, safe: [0, 0] };
    const state = { ...startExplorer(world.level), hook: hold };
    const [lift, care] = [dice.pick(KEY.down, KEY.down, KEY.up, 0), dice.pick(1, 0.9, 0.3)];
    let hasRested = speed <= rest;
    while (state.tick < 300) {
      const pump = state.hook.swing < 0 ? KEY.left : KEY.right;
      stepExplorer(world, state, dice.chance(care) ? pump | lift : anyKeys(dice));
      const { hook, tick } = state;
      if (hook.state !== "hooked") break;
      hasRested ||= hook.swing <= rest;
      const most = hasRested ? chain.fastestAfterRest(swing) : chain.fastestOf(swing);
      const holdsIt = (later) =>
        isIn(hook.lean, later.lean) &&
        isIn(hook.length, later.length) &&
        isIn(hook.swing, later.speed) &&
        tick <= later.ticks &&
        hook.lean * hook.length >= lean * length + later.onward;
      const isFast = !hasRested && hook.swing > usual;
      if (Math.abs(hook.swing) > most || (isFast && !laters.some(holdsIt))) lacks.push(`seed ${seed}, tick ${tick}`);
      fast += Number(isFast);
      if (hasRested) nearest = Math.max(nearest, Math.abs(hook.swing) / most);
    }
  }
  expect(lacks).toEqual([]);
  expect(fast).toBeGreaterThan(500 * RUNS);
  expect(nearest).toBeGreaterThan(0.9);
});

/** Whether the proof takes such a level on. */
function isFollowed(survey) {
  try {
    return new Swings(survey, { longest: 0, speeds: [] }).flags.length > 0;
  } catch (error) {
    if (error instanceof Overflow) return false;
    throw error;
  }
}

test("the step that keeps the fast apart allows each tick of a fast player, with its very speeds", LONG, () => {
  const lacks = [];
  let disturbed = 0;
  for (const seed of seeds(12)) {
    const level = seed % 2 ? hookedLevel(seed) : tiledCave(seed);
    const world = worldOf({ ...level, player: { ...level.player, hook: true } });
    const { survey, places } = graphOf(world, PRECISIONS[0], 0);
    if (!isFollowed(survey)) continue;
    const [dice, flights, { condition }] = [new Dice(seed), new Flights(survey), places[0]];
    const { left, right, bottom } = survey.terrain.bounds;
    for (let run = 0; run < 60; run++) {
      const place = { centre: dice.between(left, right), bottom: dice.between(bottom, 14) };
      const state = flierAt(world, survey.terrain, { ...place, drift: dice.between(-200, 200), velocity: dice.between(-60, 150) }); // prettier-ignore
      for (let tick = 0; state && tick < 8; tick++) {
        const before = copy(state);
        stepExplorer(world, state, anyKeys(dice) | dice.pick(0, 0, KEY.jump, KEY.dash));
        const isSentBack =
          state.drift === 0 && Math.abs(state.centre - (state.respawn?.[0] ?? places[0].area.left)) < 1;
        if (state.outcome !== "running" || isSentBack) break;
        const footing = before.isClimbing ? "ladder" : before.grounded ? "floor" : "none";
        const grace = footing === "none" ? before.grace : survey.terrain.character.graceTicks;
        const from = { ...pointOf(before, condition, HAIR), footing, grace, isJumping: true };
        // A tick overflows if it has done too much since the last pause.
        void survey.effort.isPauseDue;
        const ends = flights.after(from, (box) => cutByDrift(box, 25));
        const isHeld = ends.some((end) => covers(widened(end), pointOf(state, condition)));
        if (!isHeld) lacks.push(`seed ${seed}: ${inWords(before)} to ${inWords(state)}`);
        disturbed += Number(state.drift === 0 || state.velocity === 0);
      }
    }
  }
  expect(lacks).toEqual([]);
  expect(disturbed).toBeGreaterThan(300 * RUNS);
});

const widened = (box) => ({
  ...grow(box, ROUNDING),
  leastDrift: box.leastDrift - ROUNDING,
  mostDrift: box.mostDrift + ROUNDING,
  leastSpeed: box.leastSpeed - ROUNDING,
  mostSpeed: box.mostSpeed + ROUNDING,
});

/** Nothing, where they aren't found within `steps`. */
function limitsOf(survey, steps) {
  const momentum = new Momentum(survey);
  let limits;
  function* work() {
    limits = yield* momentum.limits();
  }
  try {
    workOut(work(), survey.effort, steps);
  } catch (error) {
    if (!(error instanceof Overflow)) throw error;
  }
  return limits && { momentum, limits };
}

function has({ flying: { sky }, pace, cells }, byCell, point) {
  const box = { ...point, bottom: Math.min(point.bottom, sky), top: Math.min(point.top, sky) };
  const holdsIt = (wild) => covers(wild.box, box) && pace.mayHave(box, wild.cap);
  return cells.in(box, 0).some((cell) => byCell.get(cell)?.some(holdsIt));
}

/** A tame player, from whom a throw to `side` on the next tick passes near the level's hold. */
function aimedAt(dice, { level }, pace, side) {
  const { x, y, kind } = level.objects[1];
  const drift = dice.pick(anyOf(dice, -pace.swing, pace.swing), anyOf(dice, -pace.run, pace.run));
  const velocity = anyOf(dice, -level.physics.fastestFall, pace.mostSpeedAt(Math.abs(drift), pace.swing) - 2 * HAIR);
  const rise = dice.between(0, dice.pick(1, 2, 4, 12));
  const middle = y + kind.size[1] - dice.between(0, 2) - rise;
  const [width, height] = level.player.kind.size;
  const struck = side === 0 ? x + dice.between(0, 1) * kind.size[0] : side > 0 ? x : x + kind.size[0];
  const centre = struck - side * Math.max(rise / 2 + 0.3, width / 2 + 0.01) - drift / 60;
  return { centre, bottom: Math.max(0.01, middle - height / 2 - velocity / 60), drift, velocity };
}

/** Any state that the proof allows, though no run may get to it. */
function anyIn(dice, pace, { box, cap }) {
  const [centre, bottom] = [anyOf(dice, box.left, box.right), anyOf(dice, box.bottom, box.top)];
  const [drift, velocity] = [anyOf(dice, box.leastDrift, box.mostDrift), anyOf(dice, box.leastSpeed, box.mostSpeed)];
  return velocity < pace.mostSpeedAt(Math.abs(drift), cap) - 2 * HAIR && { centre, bottom, drift, velocity };
}

/** Throws at once, pumps for a moment, lets go and throws again. */
function keysOfChain(dice, { hook, held }) {
  if (hook.state !== "hooked") return anyKeys(dice) | (held & KEY.hook ? 0 : KEY.hook) | dice.pick(0, 0, KEY.jump);
  const pump = (hook.swing < 0 ? KEY.left : KEY.right) | dice.pick(KEY.down, KEY.down, KEY.up, 0);
  return pump | (dice.chance(dice.pick(0.02, 0.5)) ? dice.pick(KEY.jump, KEY.hook) : 0);
}

test("chains of swings stay within the limits, from the fastest that is tame, and within the graph", LONG, () => {
  const lacks = [];
  const counts = { levels: 0, graphs: 0, catches: 0, wild: 0 };
  for (const seed of seeds(2).map((index) => 4 * index + 1)) {
    const world = worldOf(hookedLevel(seed));
    const { survey, places } = graphOf(world, PRECISIONS[0], 0);
    const { momentum, limits } = (isFollowed(survey) && limitsOf(survey, RUNS > 1 ? 1_000_000 : 150_000)) || {};
    if (!limits) continue;
    counts.levels++;
    const [dice, { pace }] = [new Dice(seed), momentum];
    const all = [...momentum.flying.all.values()].flat();
    const byCell = new Map(all.map(({ cell }) => [cell, []]));
    for (const entry of all) byCell.get(entry.cell).push(entry);
    const known = all.filter(({ cell, box }) => cell.size <= 2 && box.footing === "none");
    const wild = [];
    for (let run = 0; run < (RUNS > 1 ? 10_000 : 2000); run++) {
      const [side, choice] = [dice.pick(-1, 0, 1), dice.whole(0, 3)];
      const fields = choice === 0 && known.length > 0 ? anyIn(dice, pace, known[dice.whole(0, known.length - 1)]) : aimedAt(dice, world, pace, side); // prettier-ignore
      const isAgain = choice === 1 && wild.length > 0;
      const state = isAgain ? copy(dice.pick(...wild.slice(-200))) : fields && flierAt(world, survey.terrain, fields);
      for (let tick = 0; state && state.outcome === "running" && tick < 25; tick++) {
        const wasHooked = state.hook.state === "hooked";
        const aim = KEY.hook | [KEY.left, 0, KEY.right][side + 1];
        stepExplorer(world, state, tick === 0 ? aim : keysOfChain(dice, state));
        const { hook } = state;
        const point = pointOf(state, places[0].condition);
        const isWild = hook.state !== "hooked" && !wasHooked && state.outcome === "running" && !pace.isTame(point);
        const speed = limits.speeds[sliceOf(hook.swing < 0 ? -hook.lean : hook.lean)];
        const isBeyond = hook.state === "hooked" && (Math.abs(hook.swing) > speed || hook.length > Math.max(22, limits.longest)); // prettier-ignore
        if (isBeyond || (isWild && !has(momentum, byCell, point))) lacks.push(`seed ${seed}: ${inWords(state)}`);
        if (isWild) wild.push(copy(state));
        counts.catches += Number(hook.state === "hooked" && !wasHooked);
      }
    }
    counts.wild += wild.length;
    const cover = coverOf(world, PRECISIONS[0], { budget: RUNS > 1 ? 300_000 : 100_000, steps: 8000, limits });
    if (cover?.lack) lacks.push(`seed ${seed} lacks ${cover.lack}: ${inWords(cover.states.at(-1))}`);
    counts.graphs += Number(cover !== undefined);
  }
  if (RUNS > 1) console.log(counts);
  expect(lacks.slice(0, 10)).toEqual([]);
  expect(Math.min(counts.levels, counts.graphs)).toBeGreaterThanOrEqual(RUNS > 1 ? RUNS / 2 : 2);
  expect(Math.min(counts.catches, counts.wild)).toBeGreaterThan(100 * RUNS);
});
