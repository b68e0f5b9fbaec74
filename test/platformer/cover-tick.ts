// The same law for one tick: the step for boxes, from just one real state, allows all that the real step did from it.
import { boundsOf, grow, overlaps } from "../../src/engine/base/geometry";
import { middleOf, startBody } from "../../src/engine/games/platformer/explorer";
import { boxOf } from "../../src/engine/physics/body";
import { GRAZE } from "../../src/engine/physics/contact";
import { mustBeFollowable } from "../../src/engine/solve/platformer/reach/cave/returns";
import { Traces } from "../../src/engine/solve/platformer/reach/traces";
import { isSpent } from "../../src/engine/physics/moment";
import { Overflow } from "../../src/engine/solve/platformer/reach/level/chart";
import { copyOf, HAIR, stillIn } from "../../src/engine/solve/platformer/reach/box";
import { BoxStep } from "../../src/engine/solve/platformer/reach/box-step";
import { feetOf } from "../../src/engine/solve/platformer/reach/conditions";
import { conditionOf, graphOf, holds, ROUNDING } from "./cover";
import { copy, randomPlay } from "./oracles";

/** A fast lift makes thousands of footholds for each tick, so a level is given up after this much work. */
const MOST_STEPS = 40_000;

const hasFooting = ({ grounded, isClimbing }) => grounded || isClimbing;
const isAt = (area, state) => holds(area, state.centre, feetOf(state.bottom, state));
const isWithin = (value, least, most) => value >= least - ROUNDING && value <= most + ROUNDING;

function boxOfState({ conditions, features, footholds, terrain }, state) {
  const { centre, drift, airJumps, hasDashed, dashing, isJumping, grace, gravity, velocity, isClimbing } = state;
  const spent = features.all.flatMap(({ promise, id }) =>
    promise?.spentFlag && isSpent(state, id) ? promise.spentFlag : [],
  );
  const [condition, feet, speed] = [
    conditions.of(state, [...state.flags, ...spent].sort()),
    feetOf(state.bottom, state),
    -gravity * velocity,
  ];
  const box = stillIn({ left: centre - HAIR, bottom: feet - HAIR, right: centre + HAIR, top: feet + HAIR }, condition);
  const run = hasFooting(state) ? footholds.topSpeed(condition) : -Infinity;
  return Object.assign(
    box,
    { leastDrift: Math.min(drift, -run), mostDrift: Math.max(drift, run), leastSpeed: speed, mostSpeed: speed },
    { dashing, isJumping },
    hasFooting(state)
      ? { footing: isClimbing ? "ladder" : "floor", grace: terrain.character.graceTicks }
      : { airJumps, hasDashed, grace: Math.max(0, grace - 1) },
  );
}

/** Each narrows the boxes down that may stand for a state. */
const DEMANDS = {
  place: isAt,
  condition: ({ condition }, state) =>
    conditionOf(condition) === conditionOf(state) && condition.factor >= state.factor - ROUNDING,
  footing: ({ footing }, { grounded, isClimbing }) => !grounded || isClimbing || footing !== "none",
  speed: (box, state) => hasFooting(state) || isWithin(-state.gravity * state.velocity, box.leastSpeed, box.mostSpeed),
  drift: (box, state) => hasFooting(state) || isWithin(state.drift, box.leastDrift, box.mostDrift),
  skills: (box, state) =>
    hasFooting(state) ||
    (box.grace >= state.grace - 1 && box.airJumps <= state.airJumps && box.hasDashed <= state.hasDashed),
};

function backAt({ terrain }, { respawn }, { condition, mostSpeed }) {
  const { centre, bottom } = startBody(terrain.level);
  const area = grow(boundsOf([respawn ?? [centre, bottom]]), HAIR);
  return { ...stillIn(area, condition), mostSpeed };
}

function lackOf(survey, before, after) {
  const [boxes, footholds] = [[], new Set()];
  let hasWon = survey.terrain.quota < Infinity;
  const traces = new Traces(survey);
  const step = new BoxStep(survey, {
    traces,
    add: (box) => boxes.push(copyOf(box)),
    reach: (found) => found.forEach((foothold) => footholds.add(foothold)),
    take: (_item, wins) => (hasWon ||= wins),
  });
  const from = boxOfState(survey, before);
  step.step(from, 0);
  // A tick that begins at a wall, on a ladder or caught by a lift is played from its foothold.
  for (const { type, box, wall } of [...footholds]) {
    if (survey.effort.steps > MOST_STEPS) throw new Overflow();
    if ((wall !== 0 || type === "ladder" || type === "rough") && isAt(box, before))
      step.step({ ...box, condition: from.condition }, wall);
  }
  // In a cave a death leads to the last checkpoint. After a crush, the rest of the tick is played from there.
  for (const { type, box } of [...footholds]) {
    if (type === "death" && box.condition === from.condition && survey.features.mostSlack > 0)
      step.step(backAt(survey, before, box), 0);
  }
  for (const { type, box } of footholds) if (type === "shove") step.finish(box);
  if (after.outcome === "won") return hasWon ? undefined : "win";
  for (const { type, box, wall } of footholds) {
    if (type === "death") boxes.push(backAt(survey, before, box));
    else if (wall === 0 && type !== "shove") boxes.push(box);
  }
  const [x, y] = after.respawn ?? [];
  const isNew = String(after.respawn) !== String(before.respawn) && !isAt(backAt(survey, before, from), after);
  if (isNew && !traces.checkpoints.some((area) => holds(area, x, y))) return "checkpoint";
  const { hook } = after;
  const isThrown = hook.state === "outbound" && before.hook.state !== "outbound";
  if (isThrown && after.height === before.height && [...footholds].every(({ type }) => type !== "shove")) {
    if (!traces.origins.some((area) => holds(area, ...middleOf(after)))) return "origin of a throw";
  }
  let fitting = boxes;
  return Object.keys(DEMANDS).find(
    (name) => (fitting = fitting.filter((box) => DEMANDS[name](box, after))).length === 0,
  );
}

/** The graph overflows there. */
const isBackInSolid = (world, state) =>
  world.level.mode === "explorer" &&
  [
    state,
    { ...startBody(world.level), ...(state.respawn && { centre: state.respawn[0], bottom: state.respawn[1] }) },
  ].some((body) =>
    world.surroundings
      .near(boxOf(body), state.flags)
      .solids.some(({ oneWay, outline, x, y }) => !oneWay && overlaps(grow(boxOf(body), -2 * GRAZE), outline, x, y)),
  );

/** Most ticks are a run or a flight that meets nothing. */
function isPlain(before, after) {
  const rise = after.grounded ? 0 : (before.velocity + after.velocity) / 120;
  const off = Math.abs(after.centre - before.centre - after.drift / 60) + Math.abs(after.bottom - before.bottom - rise);
  const lasting = ["outcome", "grounded", "isClimbing", "flags", "gravity", "height", "factor", "airJumps", "dashing"];
  return off < 1e-7 && !after.slope && lasting.every((name) => before[name] === after[name]);
}

/** What the first such tick of random play lacks, with the states on both sides of it, and how many ticks were checked. */
export function tickCoverOf(world, precision, steps) {
  const { survey, places } = graphOf(world, precision, 0);
  const result = { lack: undefined, states: [], ticks: 0 };
  let [last, before] = [];
  const watch = (state) => {
    if (result.lack || survey.effort.steps > MOST_STEPS) return;
    // The graph doesn't follow a swing.
    if (state.hook.state === "hooked") state.outcome = "died";
    const isNext = state === last && state.outcome !== "died";
    if (isNext && !isBackInSolid(world, before) && (state.tick % 16 === 0 || !isPlain(before, state))) {
      Object.assign(result, { lack: lackOf(survey, before, state), states: [before, copy(state)] });
      result.ticks++;
    }
    [last, before] = [state, copy(state)];
  };
  try {
    if (survey.terrain.character.isCave) mustBeFollowable(survey, places[0]);
    randomPlay(world, { steps, watch });
  } catch (error) {
    if (!(error instanceof Overflow)) throw error;
  }
  return result;
}
