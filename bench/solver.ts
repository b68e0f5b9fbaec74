// The solver as the editor's worker runs it: from a level's text to its report.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parse } from "jsonc-parser";
import { bundle } from "../scripts/bundle.ts";
import { ROOT } from "../scripts/paths.ts";
import { loadRapier } from "../src/engine/physics/rapier.ts";
import { Prover } from "../src/engine/solve/prover.ts";
import { isSearching, type ProofReport } from "../src/engine/solve/report.ts";
import { formatLevel } from "../src/engine/text/format.ts";
import { repeat, timed, type Figure } from "./figure.ts";
import { crowdedLevel, mazeCave } from "./levels.ts";
import { costOf } from "./process.ts";

interface Data {
  readonly ground: readonly object[];
  readonly objects: readonly object[];
}

const rapier = await loadRapier();

class Bench {
  private last: ProofReport | undefined;
  private readonly prover = new Prover(
    rapier,
    () => performance.now(),
    ({ report }) => (this.last = report),
  );

  /** In milliseconds. */
  timeTo(level: object, verdict: string, isDone = (report: ProofReport): boolean => !isSearching(report)): number {
    const subject = { text: formatLevel(level), record: { text: [], bytes: [], exists: [] }, leastWindow: 3 };
    this.last = undefined;
    const time = timed(() => {
      this.prover.receive({ type: "prove", level: "", id: 0, subject });
      while (!this.last || !isDone(this.last)) this.prover.workFor(0.1);
    });
    const found = (this.last as ProofReport | undefined)?.verdict;
    if (found !== verdict) throw new Error(`The verdict is ${found}, and not ${verdict}.`);
    return time;
  }

  rest(): void {
    while (this.prover.isBusy) this.prover.workFor(100);
  }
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

/** In MB, of the whole process. */
async function peakMemory(level: object, exitCode: number): Promise<number> {
  const file = path.join(ROOT, ".cache/bench.level.json");
  writeFileSync(file, formatLevel(level));
  return (await costOf(process.execPath, ["dist/cli.cjs", "solve", file, "--seconds", "30"], exitCode)).memory;
}

export async function* measure(): AsyncGenerator<Figure> {
  const level = crowdedLevel(1500);
  const playing = (endOf(level) / 6) * 1000;
  const figure = (work: string, value: number, most: number, peerValue = playing): Figure => {
    const target = `under ${Math.round(most).toLocaleString("en")} ms`;
    return { work, value, unit: "ms", peer: "playing it", peerValue, target, isMet: value < most };
  };
  yield figure("First verdict, with cold code", new Bench().timeTo(level, "beatable"), playing / 300);

  const bench = new Bench();
  const edited = (round: number, fields: object): Data => ({
    ...level,
    objects: level.objects.with(50 * round, { prefab: "spike", at: [12 * round + 13, 0], ...fields }),
  });
  const afterEdit = (verdict: string, fields: object): Promise<number> =>
    repeat(29, (round) => {
      bench.timeTo(level, "beatable");
      bench.rest();
      return bench.timeTo(edited(round, fields), verdict);
    });
  yield figure("Verdict after moving a spike", await afterEdit("beatable", {}), 20);
  yield figure("Verdict after an edit that blocks the way", await afterEdit("impossible", { size: [4, 3] }), 20);
  yield figure(
    "All windows",
    await repeat(5, () => new Bench().timeTo(level, "beatable", ({ isFinal }) => isFinal)),
    2000,
  );
  yield figure(
    "Proof of a wall at the end",
    await repeat(5, () => new Bench().timeTo(walled(level), "impossible")),
    2000,
  );

  const shipped = readdirSync(path.join(ROOT, "levels"))
    .filter((name) => name.endsWith(".level.json"))
    .map((name) => parse(readFileSync(path.join(ROOT, "levels", name), "utf8")) as Data)
    .filter((data) => "ground" in data)
    .map((data) => [new Bench().timeTo(walled(data), "impossible"), (endOf(data) / 6) * 1000] as const)
    .reduce((slowest, each) => (each[0] > slowest[0] ? each : slowest));
  yield figure("The same, in the slowest of levels/", shipped[0], 2000, shipped[1]);

  const cave = mazeCave(200, 100);
  const answer = new Bench().timeTo(cave, "beatable", ({ isFinal }) => isFinal);
  const peer = new Bench().timeTo(mazeCave(50, 25), "beatable", ({ isFinal }) => isFinal);
  yield { ...figure("A cave of 200×100 cells, with its pits", answer, 5000, peer), peer: "one of 50×25" };

  await bundle();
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
