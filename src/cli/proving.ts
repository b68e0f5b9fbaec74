// The search for a win, as `check` and `solve` both run it.
import type { Level } from "../engine/level/level";
import type { Problem } from "../engine/level/problems";
import { loadRapier } from "../engine/physics/rapier";
import { World } from "../engine/physics/world";
import { LEAST_WINDOW, problemsOf } from "../engine/solve/problems";
import { Solver, type Proof } from "../engine/solve/solver";
import { wholeNumber, type Values } from "./command";

export const WINDOW_OPTIONS = {
  "least-window": { value: "TICKS", help: `Warns of a press with a shorter window. The default is ${LEAST_WINDOW}.` },
} as const;

export function leastWindowOf({ "least-window": ticks }: Values<typeof WINDOW_OPTIONS>): number {
  return ticks === undefined ? LEAST_WINDOW : wholeNumber("least-window", ticks, 0, 600);
}

export async function prove(
  level: Level,
  text: string,
  leastWindow: number,
  isOver: (steps: number) => boolean,
): Promise<{ proof: Proof; problems: Problem[] }> {
  const world = new World(level, await loadRapier());
  const solver = new Solver(world);
  for (const work = solver.solve(); !work.next().done;) if (isOver(solver.course.effort.steps)) break;
  const { proof } = solver;
  return { proof, problems: problemsOf(proof, text, leastWindow, true) };
}
