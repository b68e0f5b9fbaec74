import * as z from "zod";

export interface Best {
  /** From 0 to 1, which is a win. */
  readonly progress: number;
  /** The highest score of a win. */
  readonly score: number;
}

export const NO_BEST: Best = { progress: 0, score: 0 };

export const storedBest = z.object({ progress: z.number().min(0).max(1), score: z.number() });

export function better(one: Best, other: Best): Best {
  return { progress: Math.max(one.progress, other.progress), score: Math.max(one.score, other.score) };
}
