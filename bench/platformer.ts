// The proof of a platformer with three keys and five lifts.
import { bundle } from "../scripts/bundle.ts";
import { course, type Course } from "./course.ts";
import { repeat, type Figure } from "./figure.ts";
import { Bench, firstTimeTo, isFinal, peakMemory } from "./prover.ts";

const EDITS = 21;

export async function* measure(): AsyncGenerator<Figure> {
  await bundle();
  const { level, stops } = course(200, 50);
  const withBlock = (round: number, height: number): Course => {
    const at = stops[Math.floor(((round + 0.5) * stops.length) / EDITS)];
    return { ...level, objects: [...level.objects, { prefab: "block", at, size: [1, height] }] };
  };
  const small = await repeat(5, () => firstTimeTo(course(100, 25).level, "beatable"));
  const figure = (work: string, value: number, most: number, peer: string, peerValue: number): Figure => {
    return {
      work,
      value,
      unit: "ms",
      peer,
      peerValue,
      target: `under ${most.toLocaleString("en")} ms`,
      isMet: value < most,
    };
  };
  const first = await repeat(5, () => firstTimeTo(level, "beatable"));
  yield figure("First verdict, 200×50 cells", first, 1000, "100×25 cells", small);
  const denial = await repeat(5, () => firstTimeTo(withBlock(EDITS - 1, 10), "impossible"));
  yield figure("The same, with a wall near the end", denial, 1000, "without it", first);

  const afterEdit = async (verdict: string, height: number): Promise<number> => {
    await using bench = new Bench();
    return await repeat(EDITS, async (round) => {
      await bench.timeTo(level, "beatable");
      return bench.timeTo(withBlock(round, height), verdict);
    });
  };
  yield figure("Verdict after a block is put on the route", await afterEdit("beatable", 1), 100, "the first", first);
  yield figure("Verdict after a wall is put across it", await afterEdit("impossible", 10), 100, "the first", first);
  const all = await repeat(3, () => firstTimeTo(level, "beatable", isFinal));
  yield { work: "With its traps and its margin", value: all, unit: "ms", peer: "the verdict", peerValue: first };

  const large = course(2000, 50).level;
  const value = await repeat(3, () => firstTimeTo(large, "beatable"));
  const beside = { peer: "200×50 cells", peerValue: first, target: "ratio under 12", isMet: value < 12 * first };
  yield { work: "First verdict, 2,000×50 cells", value, unit: "ms", ...beside };
  const [memory, peerValue] = [await peakMemory(large, 0), await peakMemory(level, 0)];
  const work = "Peak memory of `solve` on that, with its margin";
  yield {
    work,
    value: memory,
    unit: "MB",
    peer: "200×50 cells",
    peerValue,
    target: "under 500 MB",
    isMet: memory < 500,
  };
}
