// What stops the player of a platformer or a cave, and a quick try of each change there.
import { union } from "../../base/geometry";
import { PLATFORMER } from "../../games/platformer/game";
import { replay } from "../../games/shared/game";
import { routeOf } from "../../games/shared/keys";
import { isSameValue } from "../../json/values";
import { boundsOfThing } from "../../level/things";
import { boxOf } from "../../physics/body";
import { World } from "../../physics/world";
import { inputsIn } from "../../solve/core/log";
import type { Work } from "../../solve/core/work";
import { given } from "../budget";
import { areasOf, type Change, inOrder } from "../change";
import type { Candidate, Finding, Hurdle, Passage, Workshop } from "../finding";
import { previewOf } from "../preview";
import { candidatesOf } from "../screening";
import type { Version } from "../version";
import { changesFor } from "./changes";
import { WALL } from "./chart";
import { type Front, Frontier } from "./frontier";
import { boxAround, pavings } from "./paving";
import type { Target } from "./quest";
import type { Reach } from "./reach";
import { isThrough, Scout } from "./scout";

/** In steps: what a try has, and how much more for each cell of the stretch and of the change. */
const [TRY, FOR_A_CELL, FOR_SIZE] = [3000, 150, 300];

/** With `needsRock`, there is none unless the shortest way begins by digging. */
export function* hurdleOf(
  workshop: Workshop,
  version: Version,
  reach: Reach,
  needsRock = false,
): Work<Hurdle | undefined> {
  const world = new World(version.level, workshop.rapier);
  const frontier = new Frontier(world, workshop.budget, reach);
  const quests = frontier.quests();
  const [direct] = quests;
  if (needsRock && !direct?.stretch.some((node) => (direct.chart.contents[node] ?? 0) & WALL)) return undefined;
  const candidatesAt = (front: Front): Candidate[] =>
    candidatesOf(changesFor(version, front.quest), (change) => screen(workshop, version, front, change));
  const fronts = yield* frontier.fronts(quests);
  const quest = fronts[0]?.quest ?? direct;
  return {
    place: quest ? boxAround(quest.chart, quest.stretch) : boundsOfThing(version.level.player),
    candidates: fronts.flatMap(candidatesAt),
    // A way that only the scout finds gives no verdict, so it is made easier where the solver is stuck, or all along.
    *lastResorts() {
      const stuck = yield* new Frontier(world, workshop.budget, reach).frontsOfSolver();
      const wholeWays = stuck.flatMap(({ quest: { chart, way } }) => pavings(version, chart, way));
      return [
        ...stuck.flatMap((front) => fewSmall(inOrder(candidatesAt(front)))),
        ...wholeWays.map((change) => ({ ...change, isUnscreened: true, screen: () => given(undefined) })),
      ].map((candidate) => ({ ...candidate, needsSolver: true }));
    },
  };
}

/** Each costs a search of the level, so they are two of each size. */
const fewSmall = (candidates: readonly Candidate[]): Candidate[] =>
  candidates.filter(({ size }, index) => size !== candidates[index - 2]?.size);

function isStuckAgain({ quest, collected }: Front, { moves }: Finding): boolean {
  if (!moves) return false;
  if (collected !== undefined) return moves.most <= collected;
  const isTaken = ({ area }: Target): boolean => moves.taken.some((taken) => isSameValue(taken, area));
  return !quest.targets.some(isTaken) && !moves.states.some((state) => isThrough(quest, state));
}

function* screen(
  { rapier, budget }: Workshop,
  { level }: Version,
  front: Front,
  change: Change,
): Work<Passage | undefined> {
  const { quest, starts } = front;
  const { gone, come } = areasOf(change);
  const world = new World(previewOf(level, change), rapier);
  budget.countLooks(10 * quest.chart.kinds.length);
  const free = starts.filter(({ state }) => !world.isInsideSolid(boxOf(state), state));
  const steps = TRY + FOR_A_CELL * quest.stretch.length + FOR_SIZE * change.size;
  const through = yield* new Scout(world, budget, quest, free, union(gone, come)).search(steps);
  if (!through) return undefined;
  const [inputs, ticks] = [inputsIn(through.log), through.state.tick];
  return {
    inputs,
    ticks,
    // A cave's step is the platformer's.
    holdsIn: (edited) => isThrough(quest, replay(PLATFORMER, edited, routeOf(inputs), ticks)),
    isTight: () => given(false),
    isStuckAgain: (next) => through.state.outcome === "won" || isStuckAgain(front, next),
  };
}
