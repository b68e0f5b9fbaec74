// npm test: runs every check, also after one has failed, and says how each went.
import { constants, setPriority } from "node:os";
import { execa } from "execa";
import { ROOT } from "./paths.ts";

/** These build and drive real programs, and spend half of their time waiting for them. The last evens the two lists out. */
const IN_FRONT = [["test:cli"], ["test:vscode"], ["test:api"], ["test:levels"], ["typecheck"]];
/** These only compute, so they take the time that is left over. */
const BEHIND = [["lint"], ["test:unit", "--", "--maxWorkers=1"]];

async function runInTurn(steps: readonly string[][], isBehind: boolean): Promise<string[]> {
  const verdicts: string[] = [];
  for (const step of steps) {
    const stdio = isBehind ? "pipe" : "inherit";
    const running = execa("npm", ["run", ...step], { cwd: ROOT, stdio, all: true, reject: false });
    if (isBehind && running.pid) setPriority(running.pid, constants.priority.PRIORITY_LOW);
    const { failed, durationMs, all } = await running;
    if (isBehind) console.log(all);
    verdicts.push(`${failed ? "FAILED" : "passed"}  ${step[0] ?? ""} (${Math.round(durationMs / 1000)} s)`);
    if (failed) process.exitCode = 1;
  }
  return verdicts;
}

const verdicts = await Promise.all([runInTurn(BEHIND, true), runInTurn(IN_FRONT, false)]);
console.log(`\n${verdicts.flat().join("\n")}`);
