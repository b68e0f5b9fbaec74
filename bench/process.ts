import { execa } from "execa";
import { ROOT } from "../scripts/paths.ts";
import { median } from "./figure.ts";

export interface Cost {
  readonly time: number;
  readonly memory: number;
}

/** The time in milliseconds and the peak memory in MB of a whole process, as GNU time sees them. */
export async function costOf(program: string, args: readonly string[], exitCode = 0): Promise<Cost> {
  const env = { QT_QPA_PLATFORM: "offscreen" };
  const result = await execa("time", ["-f", "%M", program, ...args], { cwd: ROOT, env, reject: false });
  const memory = Number(result.stderr.split("\n").at(-1)) / 1024;
  if (result.exitCode !== exitCode || !memory)
    throw new Error(`This bench needs GNU time, and ${program}: ${result.stderr || result.shortMessage}`);
  return { time: result.durationMs, memory };
}

/** The medians of five runs. */
export async function usualCostOf(program: string, args: readonly string[]): Promise<Cost> {
  const costs: Cost[] = [];
  for (let round = 0; round < 5; round++) costs.push(await costOf(program, args));
  return { time: median(costs.map(({ time }) => time)), memory: median(costs.map(({ memory }) => memory)) };
}
