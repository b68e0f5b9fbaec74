// `check` on a game of many levels, as a whole process, with every core and with one.
import { mkdir, rm, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import path from "node:path";
import { bundle } from "../scripts/bundle.ts";
import { ROOT } from "../scripts/paths.ts";
import { runJob } from "../src/node/jobs/run.ts";
import type { Figure } from "./figure.ts";
import { type Cost, costOf } from "./process.ts";

const FOLDER = path.join(ROOT, ".cache/bench/many");

/** To generate a level takes longer than to check it, so each is there four times. A check learns nothing from another. */
const [LEVELS, SEEDS] = [200, 50];

/** The two take turns, and the pair with the median ratio counts. */
const PAIRS = 5;

const ORDERS = [
  { game: "runner", width: 150 },
  { game: "platformer", width: 60, height: 16 },
  { game: "cave", width: 48, height: 24 },
] as const;

export async function* measure(): AsyncGenerator<Figure> {
  await rm(FOLDER, { recursive: true, force: true });
  await Promise.all([bundle(), mkdir(FOLDER, { recursive: true })]);
  for (let seed = 0; seed < SEEDS; seed++) {
    const { text } = await runJob({ type: "generate", seed, ...ORDERS[seed % ORDERS.length]! }, () => undefined);
    for (let number = seed; number < LEVELS; number += SEEDS)
      await writeFile(path.join(FOLDER, `${number}.level.json`), text);
  }
  const checking = (...options: string[]): Promise<Cost> =>
    costOf(process.execPath, ["dist/cli.cjs", "check", FOLDER, ...options]);
  const pairs: [Cost, Cost][] = [];
  for (let round = 0; round < PAIRS; round++) pairs.push([await checking("--jobs", "1"), await checking()]);
  const [one, all] = pairs.sort(([a, b], [c, d]) => a.time / b.time - c.time / d.time)[PAIRS >> 1]!;
  const peer = `${availableParallelism()} cores`;
  yield {
    work: `\`check --jobs 1\`, ${LEVELS} generated levels of the three modes`,
    value: one.time,
    unit: "ms",
    peer,
    peerValue: all.time,
    target: "ratio of 1.6 or more",
    isMet: one.time >= 1.6 * all.time,
  };
  yield { work: "Its peak memory", value: one.memory, unit: "MB", peer, peerValue: all.memory };
}
