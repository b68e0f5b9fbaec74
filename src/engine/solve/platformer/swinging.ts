// The proof for a level in which the hook holds. The usual graph only guesses where a swing leads, and this one bounds it.
import { CHAIN } from "../../games/platformer/moves/hang";
import type { Terrain } from "../../games/platformer/terrain";
import { isWall } from "../../level/things";
import { does } from "../../level/triggers";
import type { Effort, Work } from "../core/work";
import type { Memory } from "./memory";
import { type Bound, boundOf } from "./prospects";
import type { Graph } from "./reach/graph";
import { SLICES } from "./reach/hook/chain";
import { Momentum } from "./reach/hook/momentum";
import type { Limits } from "./reach/hook/swings";
import { Overflow } from "./reach/level/chart";
import type { Features } from "./reach/level/features";
import { PRECISIONS } from "./reach/setting";

/** In steps: what a first look may cost, and then the limits and the graph. */
const [GLANCE, MOST_STEPS] = [1_000_000, 6_000_000];

/** Nothing, if it would deny nothing, or can't be had. Its steps are counted only while it is driven. */
export function* boundSwings(
  terrain: Terrain,
  features: Features,
  memory: Memory,
  effort: Effort,
): Work<Bound | undefined> {
  const graphOf = (limits?: Limits): Graph =>
    memory.graphOf(terrain, features, PRECISIONS[0], effort, undefined, limits);
  const wanted = features.all.filter(({ thing: { kind } }) => !isWall(kind) && does(kind, "collect"));
  const hasAll = (graph: Graph): boolean => graph.hasGoals && wanted.every(({ key }) => graph.taken.has(key));
  try {
    const momentum = new Momentum(graphOf().survey);
    // The limits are dear, and never less than these. In most levels even these leave nothing out of reach.
    const least = graphOf({ longest: CHAIN.longest, speeds: SLICES.map(() => momentum.pace.swing) });
    yield* within(
      GLANCE,
      effort,
      least.explore(() => hasAll(least)),
    );
    if (hasAll(least) || least.hasOverflowed) return undefined;
    const limits = yield* within(MOST_STEPS, effort, momentum.limits());
    return yield* within(MOST_STEPS, effort, boundOf(graphOf(limits)));
  } catch (error) {
    if (error instanceof Overflow) return undefined;
    throw error;
  }
}

function* within<Result>(steps: number, effort: Effort, work: Work<Result>): Work<Result> {
  for (let spent = 0; spent < steps; yield) {
    const before = effort.steps;
    const next = work.next();
    if (next.done) return next.value;
    spent += effort.steps - before;
  }
  throw new Overflow();
}
