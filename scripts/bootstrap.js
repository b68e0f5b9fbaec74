// Runs the script that is named first, after installing the dependencies. It imports none before that.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const root = new URL("..", import.meta.url);
const modified = (file) => statSync(new URL(file, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm writes its copy of the lock when an install is complete.
if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  console.log("Installing the dependencies.");
  execSync("npm install --no-save --include=dev --no-audit --no-fund", { cwd: root, stdio: "inherit" });
}

const [script] = process.argv.splice(2, 1);
const { register } = await import("tsx/esm/api");
register();
await import(new URL(script, root).href);
