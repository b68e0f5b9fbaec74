import { rangeOf } from "../../games/platformer/terrain";
import { World } from "../../physics/world";
import { CaveSolver } from "../../solve/cave/solver";
import { Effort, type Work } from "../../solve/core/work";
import { Decision } from "../../solve/platformer/decision";
import { Memory } from "../../solve/platformer/memory";
import type { Finding, Hurdle, Inquiry, Workshop } from "../finding";
import type { Version } from "../version";
import { hurdleOf } from "./hurdle";
import { joined, reachOfGraph, reachOfMoves } from "./reach";

export function* examinePlatformer(workshop: Workshop, version: Version, inquiry: Inquiry): Work<Finding> {
  const { rapier, budget, cache } = workshop;
  const memory = inquiry.isFresh ? new Memory() : cache.platformer;
  const decision = new Decision(new World(version.level, rapier), new Effort(), memory);
  // The search starts from the landings of what it takes for the last win.
  const last = memory.win;
  memory.win ??= inquiry.lead;
  yield* budget.follow(decision.effort, inquiry.steps, decision.decide());
  const { verdict, win } = decision;
  if (!win) memory.win = last;
  return {
    version,
    verdict,
    win: win && { inputs: win.inputs, ticks: win.end.tick },
    *hurdle() {
      return yield* hurdleOf(workshop, version, yield* reachOfGraph(budget, decision));
    },
  };
}

/** In steps: the first look around a cave that was denied with no search, and the longest. */
const [FIRST_LOOK, LAST_LOOK] = [100_000, 5_000_000];

export function* examineCave(workshop: Workshop, version: Version, { steps, isFresh }: Inquiry): Work<Finding> {
  const { rapier, budget, cache } = workshop;
  const solver = new CaveSolver(new World(version.level, rapier), [], isFresh ? undefined : cache.platformer);
  const { effort, winSearch, argument } = solver;
  for (const work of isFresh ? [solver.decide(), solver.survey(), solver.persist()] : [solver.decide()])
    if (solver.verdict === "undecided") yield* budget.follow(effort, steps - effort.steps, work);
  const { verdict } = solver;
  const { inputs = [], ticks = 0 } = winSearch.run ?? {};
  return {
    version,
    verdict,
    win: verdict === "beatable" ? { inputs, ticks } : undefined,
    moves: verdict === "beatable" || solver.seal.obstacle || argument?.hasKit ? undefined : movesOf(solver),
    *hurdle(): Work<Hurdle | undefined> {
      const kit = argument?.hasKit ? yield* reachOfGraph(budget, argument.decision) : undefined;
      const moves = winSearch.byMoves();
      for (let look = FIRST_LOOK; ; look *= 1.4) {
        const isDone = (yield* budget.follow(effort, look, moves)) !== undefined || look > LAST_LOOK;
        const own = reachOfMoves(budget, solver);
        // Until all moves have been tried, only rock is sure to be in the way.
        const hurdle = yield* hurdleOf(workshop, version, kit ? joined(own, kit) : own, !isDone);
        if (hurdle ?? isDone) return hurdle;
      }
    },
  };
}

function movesOf({ graph, winSearch }: CaveSolver): Finding["moves"] {
  const { diamonds } = graph.searchSpace.terrain;
  return {
    states: graph.places.map(({ state }) => state),
    taken: diamonds.filter(({ id }) => graph.taken.has(id)).map(rangeOf),
    most: winSearch.run?.taken.size ?? 0,
  };
}
