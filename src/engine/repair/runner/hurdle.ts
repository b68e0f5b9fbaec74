// Where a runner's best attempt ends, and what it takes to be past that.
import { boxOf } from "../../physics/body";
import { colliderBounds } from "../../level/things";
import { thingsThat } from "../../level/triggers";
import { strideOf } from "../../games/runner/runner";
import { TICKS_PER_SECOND } from "../../base/time";
import { World } from "../../physics/world";
import { inputsIn } from "../../solve/core/log";
import type { Work } from "../../solve/core/work";
import { flies } from "../../solve/forms/space";
import { leftOf } from "../../solve/runner/furthest";
import type { Run } from "../../solve/runner/search-space";
import { given } from "../budget";
import { areasOf, type Change } from "../change";
import type { Candidate, Hurdle, Passage, Play, Workshop } from "../finding";
import { previewOf } from "../preview";
import { candidatesOf } from "../screening";
import type { Version } from "../version";
import { changesAt } from "./changes";
import { diveIn, jumpTicksOf, playedIn, tightSpotsBetween } from "./excerpt";
import { lanesFrom } from "./lanes";
import { sceneOf } from "./scene";

/** In seconds: how long a flight must go on past the place, and how soon a new end is still the old one. */
const [FLOWN_ON, SOON] = [0.4, 0.5];

export function* hurdleOf(workshop: Workshop, version: Version, best: Play): Work<Hurdle> {
  const { level } = version;
  const played = playedIn(new World(level, workshop.rapier), best).states;
  workshop.budget.steps += played.length;
  yield;
  // With no end, a run that has passed the last finish has missed it.
  const finishes = level.end ? [] : thingsThat(level, "finish").map((finish) => colliderBounds(finish).right);
  const missed = finishes.length > 0 ? finishes.reduce((a, b) => Math.max(a, b)) : Infinity;
  const states = played.filter((run) => run.tick === 0 || leftOf(run) <= missed);
  const scene = sceneOf(level, states);
  const stuck = states.length < played.length ? Infinity : boxOf(scene.end).right;
  const candidateOf = (change: Change, mark: number): Candidate => ({
    ...change,
    screen: () => screen(workshop, version, states, mark, change),
  });
  const lanes = lanesFrom(version, states);
  return {
    place: scene.culprit?.bounds ?? boxOf(scene.end),
    candidates: [
      ...candidatesOf(changesAt(version, scene), (change) => screen(workshop, version, states, stuck, change)),
      // A lane that leads out again is better than many that each dig a little further.
      ...lanes.map((lane) => candidateOf(lane, Math.max(stuck, areasOf(lane).gone.right))),
    ],
    lastResorts: () => given(lanes.map((lane) => candidateOf(lane, stuck))),
  };
}

function* screen(
  workshop: Workshop,
  { level }: Version,
  states: readonly Run[],
  stuck: number,
  change: Change,
): Work<Passage | undefined> {
  const { gone, come } = areasOf(change);
  const end = states.at(-1) as Run;
  const stride = strideOf(level, end);
  const second = stride * TICKS_PER_SECOND;
  // To stand on what has been added is not to be past anything.
  const mark = Math.max(stuck + end.width / 4, come.right);
  const isPast = (run: Run): boolean =>
    run.outcome === "won" ||
    (run.outcome === "running" &&
      (flies(run) ? leftOf(run) > mark + FLOWN_ON * second : run.grounded && leftOf(run) > mark));
  const untouched = Math.min(gone.left, come.left, end.centre) - end.width;
  const last = Math.max(
    0,
    states.findLastIndex(({ centre, outcome }) => centre < untouched && outcome === "running"),
  );
  const runUp = states.slice(Math.max(0, last - Math.round((flies(end) ? 2 : 1.3) * jumpTicksOf(level))), last + 1);
  const preview = previewOf(level, change);
  const ticks = (Math.max(end.centre, come.right, change.isDrastic ? gone.right : -Infinity) - untouched) / stride;
  const past = yield* diveIn(workshop, preview, runUp, ticks, isPast);
  if (!past) return undefined;
  const play = { inputs: inputsIn(past.log), ticks: past.tick };
  return {
    ...play,
    holdsIn: (world) => isPast(playedIn(world, play).end),
    isStuckAgain: ({ furthest = Infinity }) => furthest < past.centre + SOON * second,
    *isTight() {
      if (workshop.leastWindow <= 1) return false;
      const spots = yield* tightSpotsBetween(workshop, preview, runUp[0] as Run, past);
      return spots === undefined || spots.length > 0;
    },
  };
}
