// npm run test:api [NAME]: runs the files of cases in this folder, or those whose name has NAME in it.
import { mkdir, mkdtemp, readdir, readFile, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { build } from "esbuild";
import { createProfile } from "../../../scripts/editor/profile.ts";
import { stageExtension } from "../../../scripts/vsix.ts";
import { TEST_SETTINGS } from "../support/settings.ts";
import { runSuite } from "./hosts.ts";
import type { Outcome } from "./suite.ts";

async function bundleSuite(outfile: string, report: string): Promise<void> {
  const resolveDir = import.meta.dirname;
  const wanted = (name: string): boolean => name.endsWith(".cases.ts") && name.includes(process.argv[2] ?? "");
  const contents = [
    ...(await readdir(resolveDir)).filter(wanted).map((name) => `import "./${name}";`),
    `import { runCases } from "./suite.ts";`,
    `export const run = () => runCases(${JSON.stringify(report)});`,
  ].join("\n");
  const mainFields = ["module", "main"];
  await build({
    stdin: { contents, resolveDir },
    outfile,
    bundle: true,
    platform: "node",
    mainFields,
    external: ["vscode"],
  });
}

async function runIn(scratch: string): Promise<Outcome[]> {
  const inScratch = (name: string): string => path.join(scratch, name);
  // Inside the extension, so that the cases share its instance of the API.
  const paths = {
    extensionDevelopmentPath: inScratch("extension"),
    extensionTestsPath: inScratch("extension/suite.cjs"),
  };
  await stageExtension(paths.extensionDevelopmentPath);
  await bundleSuite(paths.extensionTestsPath, inScratch("report.json"));
  await createProfile(inScratch("profile"), TEST_SETTINGS);
  await mkdir(inScratch("workspace"));
  await runSuite({ profile: inScratch("profile"), workspace: inScratch("workspace"), paths });
  return JSON.parse(await readFile(inScratch("report.json"), "utf8")) as Outcome[];
}

const scratch = await realpath(await mkdtemp(path.join(tmpdir(), "eightdot-")));
const outcomes = await runIn(scratch).finally(() => rm(scratch, { recursive: true, force: true, maxRetries: 5 }));
for (const { name, failure } of outcomes) console.log(failure === undefined ? ` ✓ ${name}` : ` ✗ ${name}\n${failure}`);
const failed = outcomes.filter(({ failure }) => failure !== undefined).length;
console.log(`\nAPI tests: ${outcomes.length - failed} passed, ${failed} failed`);
if (failed > 0 || outcomes.length === 0) process.exitCode = 1;
