import { execa } from "execa";
import { ROOT } from "../scripts/paths.ts";

/** The time in milliseconds and the peak memory in MB of a whole process, as GNU time sees them. */
export async function costOf(
  program: string,
  args: readonly string[],
  exitCode = 0,
): Promise<{ time: number; memory: number }> {
  const env = { QT_QPA_PLATFORM: "offscreen" };
  const result = await execa("time", ["-f", "%M", program, ...args], { cwd: ROOT, env, reject: false });
  const memory = Number(result.stderr.split("\n").at(-1)) / 1024;
  if (result.exitCode !== exitCode || !memory)
    throw new Error(`This bench needs GNU time, and ${program}: ${result.stderr || result.shortMessage}`);
  return { time: result.durationMs, memory };
}
