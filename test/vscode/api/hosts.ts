// The two kinds of VS Code in which an `extensionTestsPath` suite can run.
import { runTests } from "@vscode/test-electron";
import { openBrowser } from "../../../scripts/editor/browser.ts";
import { profileArguments } from "../../../scripts/editor/profile.ts";
import { startServer, windowUrl } from "../../../scripts/editor/server.ts";
import { getCodeServer } from "../../../scripts/programs/code-server.ts";
import { downloadDesktop } from "../../../scripts/programs/desktop.ts";
import { until } from "../../../scripts/until.ts";
import { NO_EDITOR } from "../support/window.ts";

export interface Run {
  profile: string;
  workspace: string;
  paths: { extensionDevelopmentPath: string; extensionTestsPath: string };
}

export async function runSuite({ profile, workspace, paths }: Run): Promise<void> {
  const desktop = await downloadDesktop();
  console.log(`Running the API suite in ${desktop ? "desktop VS Code" : "code-server"}.`);
  if (!desktop) return runInCodeServer({ profile, workspace, paths });
  await runTests({
    ...paths,
    vscodeExecutablePath: desktop.executable,
    launchArgs: [workspace, ...profileArguments(profile)],
    // VS Code sets this for the programs that it starts, and it would turn the editor into a plain Node.
    extensionTestsEnv: { ELECTRON_RUN_AS_NODE: undefined },
  });
}

async function runInCodeServer({ profile, workspace, paths }: Run): Promise<void> {
  const codeServer = await getCodeServer();
  if (!codeServer) throw new Error(NO_EDITOR);
  const server = await startServer(codeServer, profile);
  try {
    const opened = await openBrowser(server);
    await using browser = opened.browser;
    const { page } = opened;
    const log: string[] = [];
    let status: number | undefined;
    // The hooks through which VS Code in a browser reports on a suite.
    await page.exposeFunction("codeAutomationLog", (_level: string, words: unknown[]) => log.push(words.join(" ")));
    await page.exposeFunction("codeAutomationExit", (code: number) => (status = code));
    await page.goto(windowUrl(server, workspace, paths), { timeout: 120_000 });
    await until(() => status !== undefined || !browser.isConnected(), "the API suite to end", 300_000);
    if (status !== 0) throw new Error(`The API suite did not run to its end.\n${log.join("\n")}`);
  } finally {
    await server.stop();
  }
}
