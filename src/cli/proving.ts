// The search for a win, as `check` and `solve` both run it.
import type { Level } from "../engine/level";
import { loadRapier, World } from "../engine/physics";
import { LEAST_WINDOW, type ProofSearch, searchProof } from "../engine/solve";
import { type Values, wholeNumber } from "./command";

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
  wantsMargin = false,
): Promise<ProofSearch> {
  const proofSearch = searchProof(new World(level, await loadRapier()), text, leastWindow);
  const { stages, margin } = proofSearch;
  for (const work of wantsMargin && margin ? [...stages, margin] : stages)
    while (!work.next().done) if (isOver(proofSearch.effort.steps)) return proofSearch;
  return proofSearch;
}
