// npm test: runs every check, also after one has failed, and says how each went.
import { execa } from "execa";
import { ROOT } from "./paths.ts";

const STEPS = ["lint", "typecheck", "test:levels", "test:unit", "test:vscode", "test:api"];

const verdicts: string[] = [];
for (const step of STEPS) {
  const { failed, durationMs } = await execa("npm", ["run", step], { cwd: ROOT, stdio: "inherit", reject: false });
  verdicts.push(`${failed ? "FAILED" : "passed"}  ${step} (${Math.round(durationMs / 1000)} s)`);
  if (failed) process.exitCode = 1;
}
console.log(`\n${verdicts.join("\n")}`);
