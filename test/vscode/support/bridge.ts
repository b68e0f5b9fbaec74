import { readFile } from "node:fs/promises";
import path from "node:path";
import { transform } from "esbuild";
import type * as vscode from "vscode";
import { addExtension } from "../../../scripts/editor/profile.ts";

export interface Address {
  port: number;
  token: string;
}

export interface Call {
  source: string;
  argument: unknown;
}

export interface Reply {
  value?: unknown;
  error?: string;
}

/** Runs `task` in the extension host. It travels as text, so it sees only its parameters. JSON in, JSON out. */
export type Host = <Result, Argument = undefined>(
  task: (api: typeof vscode, argument: Argument) => Result,
  argument?: Argument,
) => Promise<Awaited<Result>>;

export async function installBridge(profile: string): Promise<Host> {
  const source = await readFile(new URL("bridge-extension.ts", import.meta.url), "utf8");
  const folder = await addExtension(profile, "bridge", (await transform(source, { loader: "ts", format: "cjs" })).code);

  return async <Result, Argument>(
    task: (api: typeof vscode, argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>> => {
    const { port, token } = JSON.parse(await readFile(path.join(folder, "address.json"), "utf8")) as Address;
    const response = await fetch(`http://127.0.0.1:${port}`, {
      method: "POST",
      // A command that waits for a dialog never ends.
      signal: AbortSignal.timeout(60_000),
      headers: { authorization: token },
      body: JSON.stringify({ source: task.toString(), argument } satisfies Call),
    });
    const { value, error } = (await response.json()) as Reply;
    if (error !== undefined) throw new Error(`In the extension host: ${error}`);
    return value as Awaited<Result>;
  };
}
