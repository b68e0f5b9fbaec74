import { isError, type Problem } from "../level/problems";
import type { Level } from "../level/level";
import type { Reading } from "./read";

export interface Refusal {
  readonly reason: string;
  readonly problem?: Problem;
}

/** The level to play, or why there is none. */
export function levelToPlay({ level, problems }: Reading): Level | Refusal {
  const problem = problems.find(isError);
  if (problem || !level) return { reason: problem?.message ?? "this is not a level", problem };
  return level;
}
