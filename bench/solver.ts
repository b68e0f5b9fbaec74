// The proofs of runners and caves.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "jsonc-parser";
import { bundle } from "../scripts/bundle.ts";
import { ROOT } from "../scripts/paths.ts";
import { type Figure, repeat } from "./figure.ts";
import { crowdedLevel, mazeCave } from "./levels.ts";
import { Bench, firstTimeTo, isFinal, peakMemory } from "./prover.ts";

interface Data {
  readonly ground: readonly object[];
  readonly objects: readonly object[];
}

const endOf = ({ ground }: Data): number => Math.max(...ground.map((strip) => (strip as { to: number }).to));

const walled = (level: Data): Data => ({
  ...level,
  objects: [...level.objects, { prefab: "block", at: [endOf(level) - 3, -1], size: [1, 30] }],
});

/** A field of orbs at odd speeds, in which the states grow without end. */
function hostileLevel(): object {
  const objects = Array.from({ length: 600 }, (_, index) => ({
    at: [4 + (index >> 2) * 1.3, (index % 4) * 2.1],
    size: [1.5, 1.5],
    trigger: { on: "jump", do: [{ type: "launch", speed: 7 + index * 0.00713 }] },
  }));
  return { ground: [{ from: -4, to: 220 }], objects: [...objects, { prefab: "block", at: [210, 0], size: [1, 99] }] };
}

export async function* measure(): AsyncGenerator<Figure> {
  const level = crowdedLevel(1500);
  const playing = (endOf(level) / 6) * 1000;
  const figure = (work: string, value: number, most: number, peerValue = playing): Figure => {
    const target = `under ${Math.round(most).toLocaleString("en")} ms`;
    return { work, value, unit: "ms", peer: "playing it", peerValue, target, isMet: value < most };
  };
  await bundle();
  yield figure("First verdict", await repeat(5, () => firstTimeTo(level, "beatable")), playing / 300);

  const edited = (round: number, fields: object): Data => ({
    ...level,
    objects: level.objects.with(50 * round, { prefab: "spike", at: [12 * round + 13, 0], ...fields }),
  });
  const afterEdit = async (verdict: string, fields: object): Promise<number> => {
    await using bench = new Bench();
    return await repeat(29, async (round) => {
      await bench.timeTo(level, "beatable");
      return bench.timeTo(edited(round, fields), verdict);
    });
  };
  yield figure("Verdict after moving a spike", await afterEdit("beatable", {}), 20);
  yield figure("Verdict after an edit that blocks the way", await afterEdit("impossible", { size: [4, 3] }), 20);
  yield figure("All windows", await repeat(5, () => firstTimeTo(level, "beatable", isFinal)), 2000);
  yield figure("Proof of a wall at the end", await repeat(5, () => firstTimeTo(walled(level), "impossible")), 2000);

  let slowest = { time: 0, end: 0 };
  for (const name of readdirSync(path.join(ROOT, "levels")).filter((name) => name.endsWith(".level.json"))) {
    const data = parse(readFileSync(path.join(ROOT, "levels", name), "utf8")) as Data;
    const time = "ground" in data ? await repeat(3, () => firstTimeTo(walled(data), "impossible")) : 0;
    if (time > slowest.time) slowest = { time, end: endOf(data) };
  }
  yield figure("The same, in the slowest of levels/", slowest.time, 2000, (slowest.end / 6) * 1000);

  const answer = await repeat(3, () => firstTimeTo(mazeCave(200, 100), "beatable", isFinal));
  const peer = await repeat(3, () => firstTimeTo(mazeCave(50, 25), "beatable", isFinal));
  yield { ...figure("A cave of 200×100 cells, with its pits", answer, 5000, peer), peer: "one of 50×25" };

  const [value, peerValue] = [await peakMemory(hostileLevel(), 1), await peakMemory(level, 0)];
  const work = "Peak memory of `solve`, 30 s in a field of 600 orbs";
  yield {
    work,
    value,
    unit: "MB",
    peer: "the one-minute level",
    peerValue,
    target: "under 500 MB",
    isMet: value < 500,
  };
}
