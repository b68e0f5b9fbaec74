import { generateCave } from "../src/engine/generate/cave/generate.ts";
import { loadRapier } from "../src/engine/physics/rapier.ts";
import { repeat, timed, type Figure } from "./figure.ts";

export async function* measure(): AsyncGenerator<Figure> {
  const rapier = await loadRapier();
  const timeOf = (width: number, height: number, seeds: number): Promise<number> =>
    repeat(seeds, (seed) => timed(() => generateCave({ seed, width, height }, rapier, () => undefined)));
  const [usual, small, large] = [await timeOf(120, 60, 9), await timeOf(38, 19, 9), await timeOf(380, 190, 5)];
  const work = "A cave of 120×60, with its proof";
  yield {
    work,
    value: usual,
    unit: "ms",
    peer: "one of 38×19",
    peerValue: small,
    target: "under 5,000 ms",
    isMet: usual < 5000,
  };
  const growth = { peer: "one of 120×60", peerValue: usual, target: "ratio under 15", isMet: large < 15 * usual };
  yield { work: "One of ten times the area", value: large, unit: "ms", ...growth };
}
