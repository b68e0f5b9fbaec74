// An extension for tests only. It runs the functions that bridge.ts sends, and so lends them the extension API.
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import * as vscode from "vscode";
import type { Address, Call, Reply } from "./bridge.ts";

async function run({ source, argument }: Call): Promise<Reply> {
  try {
    // tsx wraps named functions in calls to its helper `__name`.
    const task = new Function("__name", `return ${source}`)((named: unknown) => named);
    return { value: await task(vscode, argument) };
  } catch (error) {
    return { error: error instanceof Error ? error.stack : String(error) };
  }
}

export function activate(context: vscode.ExtensionContext): void {
  const token = randomUUID();
  const server = createServer(async (request, response) => {
    if (request.headers.authorization !== token) return void response.writeHead(403).end();
    const reply = await run((await json(request)) as Call);
    try {
      response.end(JSON.stringify(reply));
    } catch (error) {
      response.end(JSON.stringify({ error: `The result is not JSON. ${error}` } satisfies Reply));
    }
  });
  // A busy client could otherwise reuse a connection just as it is closed for being idle.
  server.keepAliveTimeout = 0;
  server.listen(0, "127.0.0.1", () => {
    const address: Address = { port: (server.address() as AddressInfo).port, token };
    writeFileSync(context.asAbsolutePath("address.json"), JSON.stringify(address), { mode: 0o600 });
  });
  context.subscriptions.push({ dispose: () => server.close() });
}
