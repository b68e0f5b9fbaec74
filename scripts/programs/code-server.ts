import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { fromCondaForge, onPath } from "./install.ts";

export const CODE_SERVER_VERSION = "4.114.0";

/** A program, and the arguments that always come first. */
export type Command = readonly [program: string, ...args: string[]];

export async function getCodeServer(): Promise<Command | undefined> {
  const program = (await onPath("code-server")) ?? (await fromCondaForge("code-server", CODE_SERVER_VERSION));
  return program === undefined ? undefined : withoutCondaWrapper(program);
}

/** conda's wrapper splits paths at their spaces, and runs whichever Node is on PATH instead of the one it needs. */
function withoutCondaWrapper(program: string): Command {
  const bin = path.dirname(realpathSync(program));
  const entry = path.join(bin, "../share/code-server/out/node/entry.js");
  const node = path.join(bin, "node");
  return existsSync(entry) && existsSync(node) ? [node, entry] : [program];
}
