// The search of a level of either game, as the editor and `check` drive it.
import type { Mode } from "../../level/schema/schema";
import type { World } from "../../physics/world";
import type { ProofReport } from "../core/report";
import type { Effort, Work } from "../core/work";
import { reportOfCave } from "../cave/describe";
import { CaveSolver } from "../cave/solver";
import type { SolverCache } from "../runner/cache";
import { reportOf } from "../runner/describe";
import { Solver } from "../runner/solver";

export interface ProofSearch {
  readonly solver: Solver | CaveSolver;
  readonly effort: Effort;
  /** The verdict comes first, and then all else that there is to know. */
  readonly stages: readonly Work[];
  /** Makes the search of the level's next version quicker. */
  readonly preparation?: Work;
  report(isFinal: boolean): ProofReport;
}

type Starter = (world: World, text: string, leastWindow: number, cache?: SolverCache) => ProofSearch;

const STARTERS: Record<Mode, Starter> = {
  runner(world, text, leastWindow, cache) {
    const solver = new Solver(world, cache);
    return {
      solver,
      effort: solver.space.effort,
      stages: [solver.decide(), solver.findWindows(), solver.findLostCoins()],
      preparation: solver.prepareForEdits(),
      report: (isFinal) => reportOf(solver.proof, text, leastWindow, isFinal),
    };
  },
  explorer: searchCave,
  platformer: searchCave,
};

function searchCave(world: World, text: string): ProofSearch {
  const solver = new CaveSolver(world);
  const report = (isFinal: boolean): ProofReport => reportOfCave(solver.proof, world.level, text, isFinal);
  return { solver, effort: solver.effort, stages: [solver.decide(), solver.survey(), solver.persist()], report };
}

export const searchProof: Starter = (world, ...rest) => STARTERS[world.level.mode](world, ...rest);
