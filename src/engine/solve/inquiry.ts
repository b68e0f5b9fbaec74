// The search of a level of either game, as the editor and `check` drive it.
import type { Mode } from "../level/schema";
import type { World } from "../physics/world";
import { reportOfCave } from "./cave/describe";
import { CaveSolver } from "./cave/solver";
import { reportOf } from "./describe";
import type { Experience } from "./experience";
import type { ProofReport } from "./report";
import { Solver } from "./solver";
import type { Effort, Work } from "./work";

export interface Inquiry {
  readonly solver: Solver | CaveSolver;
  readonly effort: Effort;
  /** The verdict comes first, and then all else that there is to know. */
  readonly stages: readonly Work[];
  /** Makes the search of the level's next version quicker. */
  readonly preparation?: Work;
  report(isFinal: boolean): ProofReport;
}

type Inquirer = (world: World, text: string, leastWindow: number, experience?: Experience) => Inquiry;

const INQUIRERS: Record<Mode, Inquirer> = {
  runner(world, text, leastWindow, experience) {
    const solver = new Solver(world, experience);
    return {
      solver,
      effort: solver.course.effort,
      stages: [solver.decide(), solver.findWindows(), solver.findLostCoins()],
      preparation: solver.prepareForEdits(),
      report: (isFinal) => reportOf(solver.proof, text, leastWindow, isFinal),
    };
  },
  explorer(world, text) {
    const solver = new CaveSolver(world);
    const report = (isFinal: boolean): ProofReport => reportOfCave(solver.proof, world.level, text, isFinal);
    return { solver, effort: solver.effort, stages: [solver.decide(), solver.survey(), solver.persist()], report };
  },
};

export const inquire: Inquirer = (world, ...rest) => INQUIRERS[world.level.mode](world, ...rest);
